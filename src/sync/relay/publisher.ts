import type { Platform } from '../platform.ts';
import { backOff, Timer } from '../timer.ts';
import { isAboutTime, RelayClock } from './clock.ts';
import type { Connection } from './connection.ts';
import {
  type Author,
  type Frame,
  KEEP_SECONDS,
  MAILBOX_KIND,
  type RelayEvent,
  SIGNAL_KIND,
  slotOf,
  tagOf,
} from './nostr.ts';
import { ALLOWANCE, type Ration } from './ration.ts';
import type { RelayState } from './relay.ts';

export interface Posting {
  author: Author;
  /** With a `d` tag the event is kept, in that slot. Without one it is only passed on. */
  tags: string[][];
  content: string;
  notBefore?: number;
  /** Stamped a second after what it replaces, so that it cannot replace anything newer. */
  isJustAfter?: boolean;
  /** How long the relay should keep it. */
  seconds?: number;
  accepted?(event: RelayEvent): void;
  /** Refused, or slow enough that another relay should be tried. It may yet be accepted. */
  failed?(): void;
}

/** What empties a slot. Some relays take no event without content. */
export const BLANK = { content: '-', seconds: 3600 };

const SLOW_MS = 2500;
const ANSWER_MS = 10_000;
const TIME_SAMPLES = 5;
const QUICK_TIME_TRIES = 10;
/** A minute's allowance comes back within the minute. A relay that refuses for much longer is left alone more. */
const PATIENT_TRIES = 6;
const MAY_PASS = /^(rate-limited|error)/;
const BARRED_MS = 600_000;
const WELL = { state: 'ready', reason: '' } as const;

/** Signs and posts events to one relay, and deals with its refusals. */
export class Publisher {
  trouble: { state: RelayState; reason: string } = WELL;
  /** It said yes to an event and did not pass it on. */
  isMute = false;
  /** Until it has been offered an event, nothing shows whether it would take one. */
  isTried = false;
  /** Its words for refusing a signal, lately. It may take letters all the same. */
  signalRefusal = '';
  readonly clock: RelayClock;
  readonly #connection: Connection;
  readonly #ration: Ration;
  readonly #platform: Platform;
  readonly #changed: () => void;
  readonly #timers: Record<'pause' | 'slow' | 'unanswered' | 'unechoed' | 'barred', Timer>;
  readonly #sending = new Map<string, { posting: Posting; event: RelayEvent }>();
  /** Accepted events that have yet to come back on a subscription. */
  readonly #unechoed = new Set<string>();
  /** A replacement must be later than what it replaces, in whole seconds. */
  readonly #stamps = new Map<string, number>();
  #refusals = 0;
  #samples: number[] | null = null;
  #othersOffset: number | undefined;

  constructor(connection: Connection, ration: Ration, platform: Platform, changed: () => void) {
    this.#connection = connection;
    this.#ration = ration;
    this.#platform = platform;
    this.#changed = changed;
    this.clock = new RelayClock(platform);
    this.#timers = {
      pause: new Timer(platform, () => this.#resume()),
      slow: new Timer(platform, () => this.#slow()),
      unanswered: new Timer(platform, () => this.#giveUp()),
      barred: new Timer(platform, () => this.#barSignals('')),
      unechoed: new Timer(platform, () => this.#mute()),
    };
  }

  get isSending(): boolean {
    return this.#sending.size > 0;
  }

  get isFree(): boolean {
    return !this.isSending && !this.isPaused;
  }

  get isPaused(): boolean {
    return this.#timers.pause.isSet;
  }

  post(posting: Posting): void {
    const { author, content, notBefore = 0, seconds = KEEP_SECONDS } = posting;
    const { now } = this.clock;
    const slot = slotOf({ pubkey: author.pubkey, tags: posting.tags });
    const earlier = [...this.#sending.values()].filter(({ event }) => slotOf(event) === slot);
    const latest = Math.max(this.#stamps.get(slot ?? '') ?? 0, ...earlier.map(({ event }) => event.created_at));
    const created_at = slot ? Math.max(posting.isJustAfter ? 0 : now, notBefore, latest + 1) : now;
    const tags = slot ? [...posting.tags, ['expiration', String(now + seconds)]] : posting.tags;
    const event = author.sign(
      { kind: slot ? MAILBOX_KIND : SIGNAL_KIND, created_at, tags, content },
      this.#platform.random,
    );
    this.isTried = true;
    this.#sending.set(event.id, { posting, event });
    this.#timers.slow.within(SLOW_MS);
    this.#timers.unanswered.within(ANSWER_MS);
    if (slot) this.#connection.ask(['EVENT', event]);
    else this.#connection.tell(['EVENT', event]);
  }

  /** Notes an event from a subscription. False when it is one that this page has just posted. */
  saw(event: RelayEvent, isLive: boolean): boolean {
    if (this.#sending.has(event.id)) this.#answered(event.id, true, '');
    if (this.#unechoed.delete(event.id)) {
      this.isMute = false;
      return false;
    }
    this.#note(event);
    if (!isLive) return true;
    this.#ration.spend();
    this.#othersOffset = this.clock.offsetOf(event.created_at);
    if (this.trouble.state === 'wrong-clock' && this.clock.adopt([this.#othersOffset])) this.#timers.pause.within(0);
    return true;
  }

  hear(frame: Frame): void {
    if (frame[0] === 'OK' && frame[3].startsWith('unrationed:')) this.#ration.deny();
    if (frame[0] === 'OK') this.#answered(frame[1], frame[2], frame[3]);
    else if (frame[1] === 'later' && frame[0] === 'EVENT') this.#note(frame[2]);
    else if (frame[1] === 'later') this.#connection.tell(['CLOSE', 'later']);
    else if (frame[1] !== 'time' || !this.#samples) return;
    else if (frame[0] !== 'EVENT') this.#sampled(this.#samples);
    else if (this.#samples.length < TIME_SAMPLES) this.#samples.push(frame[2].created_at);
  }

  /** Part of the last minute's spending has lapsed. */
  roomMade(): void {
    if (this.trouble.state === 'rationed' && this.#ration.spent === ALLOWANCE - 1) this.#timers.pause.within(0);
    this.#changed();
  }

  lost(): void {
    const postings = [...this.#sending.values()];
    this.#sending.clear();
    this.#unechoed.clear();
    this.#stamps.clear();
    this.isMute = false;
    for (const name of ['slow', 'unanswered', 'unechoed'] as const) this.#timers[name].clear();
    for (const { posting } of postings) posting.failed?.();
  }

  stop(): void {
    for (const timer of Object.values(this.#timers)) timer.clear();
  }

  #note(event: RelayEvent, ahead = 0): void {
    const slot = slotOf(event);
    if (slot) this.#stamps.set(slot, Math.max(this.#stamps.get(slot) ?? 0, event.created_at + ahead));
  }

  #answered(id: string, isAccepted: boolean, reason: string): void {
    const sent = this.#sending.get(id);
    if (!sent) return;
    this.#sending.delete(id);
    if (this.#sending.size === 0) for (const name of ['slow', 'unanswered'] as const) this.#timers[name].clear();
    // Every event is new, so "duplicate" can only mean that the relay holds a later one in its place.
    const isOutdated = /^(duplicate|replaced)/.test(reason);
    if (isOutdated) this.#findLater(sent.event);
    if (isAccepted && !isOutdated) this.#accepted(sent.posting, sent.event);
    else {
      if (!slotOf(sent.event) && !isAboutTime(reason) && !MAY_PASS.test(reason)) this.#barSignals(reason || 'refused');
      else this.#refused(reason, isOutdated);
      sent.posting.failed?.();
    }
    this.#changed();
  }

  /** What holds the slot may be in no subscription, and stamped years ahead by a wrong clock. */
  #findLater(event: RelayEvent): void {
    this.#note(event, this.#refusals ** 2);
    const filter = { kinds: [MAILBOX_KIND], authors: [event.pubkey], '#d': [tagOf(event, 'd')] };
    this.#connection.tell(['REQ', 'later', filter]);
  }

  #accepted(posting: Posting, event: RelayEvent): void {
    this.#refusals = 0;
    this.trouble = WELL;
    if (!slotOf(event)) this.clock.set(this.clock.now);
    this.#note(event);
    this.#ration.spend();
    this.#unechoed.add(event.id);
    this.#timers.unechoed.postpone(SLOW_MS);
    posting.accepted?.(event);
  }

  #refused(reason: string, isOutdated: boolean): void {
    const tries = this.#refusals++;
    const { pause } = this.#timers;
    if (isOutdated) pause.within(backOff(tries, 100, 60_000));
    else if (isAboutTime(reason)) this.#findTime(reason, tries);
    else {
      const isRationed = reason.startsWith('rate-limited');
      const mayPass = MAY_PASS.test(reason);
      pause.within(
        mayPass ? backOff(tries, 5000, tries < PATIENT_TRIES ? 30_000 : 120_000) : backOff(tries, 60_000, 600_000),
      );
      if (isRationed) this.#ration.tighten(true);
      this.trouble = { state: isRationed ? 'rationed' : 'refused', reason };
    }
  }

  #barSignals(reason: string): void {
    this.signalRefusal = reason;
    if (reason) this.#timers.barred.within(BARRED_MS);
    this.#changed();
  }

  /** Our own relay names its time. On another, other phones' letters or the newest public notes show it. */
  #findTime(reason: string, tries: number): void {
    const named = /now=(\d{1,12})/.exec(reason)?.[1];
    this.#timers.pause.within(backOff(Math.max(0, tries - QUICK_TIME_TRIES), 5000, 600_000));
    this.trouble = { state: this.trouble.state, reason };
    this.#samples = [];
    if (named) this.clock.set(Number(named));
    if (named) this.#retime();
    else this.#connection.ask(['REQ', 'time', { kinds: [1], limit: TIME_SAMPLES }]);
  }

  #sampled(samples: number[]): void {
    this.#connection.tell(['CLOSE', 'time']);
    this.#samples = null;
    const middle = samples.sort((a, b) => a - b)[samples.length >> 1];
    const offsets = [middle === undefined ? [] : this.clock.offsetOf(middle), this.#othersOffset ?? []].flat();
    this.clock.correct(this.trouble.reason, offsets);
    this.#retime();
  }

  #retime(): void {
    if (this.#refusals <= QUICK_TIME_TRIES) this.#timers.pause.within(0);
    else this.trouble = { ...this.trouble, state: 'wrong-clock' };
    this.#changed();
  }

  #resume(): void {
    if (this.trouble.state === 'rationed') this.trouble = WELL;
    this.#changed();
  }

  // Some relays never answer for an event that they do not keep.
  #slow(): void {
    for (const [id, { posting, event }] of [...this.#sending])
      if (slotOf(event)) posting.failed?.();
      else this.#answered(id, true, '');
    this.#changed();
  }

  #giveUp(): void {
    for (const id of [...this.#sending.keys()]) this.#answered(id, false, 'error: no answer');
  }

  #mute(): void {
    this.isMute ||= this.#unechoed.size > 0;
    this.#unechoed.clear();
    this.#changed();
  }
}
