import { PUBLIC_HOSTS } from '../hosts.ts';
import { backOff, Timer } from '../timer.ts';
import type { World } from '../world.ts';
import { Assembler } from './chunks.ts';
import { isAboutTime, RelayClock } from './clock.ts';
import { Connection } from './connection.ts';
import { type Author, type Frame, MAILBOX_KIND, type RelayEvent, SIGNAL_KIND } from './nostr.ts';
import { type Letter, Outbox, type Pace, type Posting } from './outbox.ts';

export type RelayState = 'connecting' | 'ready' | 'unreachable' | 'rationed' | 'refused' | 'wrong-clock';

/** `live` was sent just now; `kept` waited in the mailbox. */
export type Arrival = 'live' | 'kept' | 'backlog';

export interface RelayOwner {
  world: World;
  author: Author;
  write(slot: 'recent' | 'backlog', relay: Relay): Letter | null;
  received(sealed: Uint8Array, arrival: Arrival): void;
  /** Everything that the relay kept has arrived. */
  caughtUp(relay: Relay, remembersUs: boolean): void;
  changed(): void;
}

// Each replacement is stamped a second after the last, so a burst also bounds how far ahead the stamps run.
const OWN_PACE: Pace = { burst: 40, refillMs: 1000 };
const PUBLIC_PACE: Pace = { burst: 10, refillMs: 5000 };
const ANSWER_MS = 10_000;
/** A relay that answers probes but never ends the subscription's past would be waited on for ever. */
const SUBSCRIBE_MS = 30_000;
const TIME_SAMPLES = 5;

/** One Nostr relay: reads the table's topic, and posts one chunk at a time, as fast as the relay allows. */
export class Relay {
  readonly url: string;
  state: RelayState = 'connecting';
  /** The relay's own words for a refusal. */
  reason = '';
  /** Subscribed, and past what the relay had kept. */
  isListening = false;
  readsBacklog = false;
  readonly #owner: RelayOwner;
  readonly #connection: Connection;
  readonly #outbox: Outbox;
  readonly #clock: RelayClock;
  readonly #assembler = new Assembler();
  readonly #batch: Timer;
  readonly #pause: Timer;
  readonly #unanswered: Timer;
  readonly #unsubscribed: Timer;
  #sending: { id: string; posting: Posting } | null = null;
  #refusals = 0;
  #remembersUs = false;
  #wantsBacklog = false;
  #timeSamples: number[] = [];
  #othersLatest: number | null = null;

  constructor(url: string, owner: RelayOwner) {
    const { world } = owner;
    const isPublic = PUBLIC_HOSTS.relays.includes(url);
    const pump = (): void => this.#pump();
    this.url = url;
    this.#owner = owner;
    this.#clock = new RelayClock(world);
    this.#outbox = new Outbox(world, isPublic ? PUBLIC_PACE : OWN_PACE, (slot) => owner.write(slot, this), pump);
    this.#batch = new Timer(world, () => {
      this.#outbox.wantRecent();
      pump();
    });
    this.#pause = new Timer(world, pump);
    this.#unanswered = new Timer(world, () => this.#refused('rate-limited: no answer'));
    this.#unsubscribed = new Timer(world, () => this.#connection.drop());
    this.#connection = new Connection(url, isPublic, world, {
      opened: () => this.#subscribe(),
      received: (frame) => this.#receive(frame),
      lost: () => this.#lost(),
    });
    // Slow the first time, so it is done while the socket opens.
    new Timer(world, () => void owner.author.pubkey).within(0);
  }

  post(withinMs: number): void {
    if (this.isListening) this.#batch.within(withinMs);
  }

  /** Waits neither for the pace nor for an answer that is due, since the page may be about to stop. */
  postNow(): void {
    this.#batch.clear();
    this.#clock.holds(this.#sending?.posting.createdAt ?? 0);
    this.#sending = null;
    this.#unanswered.clear();
    this.#outbox.hurry();
    this.#pump();
  }

  signal(sealed: Uint8Array): void {
    if (!this.isListening || this.#pause.isSet) return;
    this.#outbox.addSignal(sealed);
    this.#pump();
  }

  /** Backlogs can be large, so they are read only while this phone is behind. */
  readBacklog(isWanted: boolean): void {
    this.#wantsBacklog = isWanted;
    if (this.isListening) this.#subscribeToBacklog();
  }

  wake(): void {
    this.#connection.wake();
  }

  stop(): void {
    this.isListening = false;
    this.#connection.close();
    this.#outbox.stop();
    for (const timer of [this.#batch, this.#pause, this.#unanswered, this.#unsubscribed]) timer.clear();
  }

  // No `since`: this phone's clock may be wrong, and the topic holds only one short letter a device.
  #subscribe(): void {
    this.#remembersUs = false;
    this.#unsubscribed.within(SUBSCRIBE_MS);
    this.#connection.ask(['REQ', 'table', { kinds: [MAILBOX_KIND, SIGNAL_KIND], '#t': [this.#owner.author.topic] }]);
    this.#subscribeToBacklog();
  }

  #subscribeToBacklog(): void {
    if (this.#wantsBacklog === this.readsBacklog) return;
    this.readsBacklog = this.#wantsBacklog;
    const filter = { kinds: [MAILBOX_KIND], '#t': [this.#owner.author.backlogTopic] };
    if (this.readsBacklog) this.#connection.ask(['REQ', 'backlog', filter]);
    else this.#connection.tell(['CLOSE', 'backlog']);
  }

  #lost(): void {
    this.isListening = false;
    this.readsBacklog = false;
    this.#sending = null;
    this.#outbox.clear();
    this.#batch.clear();
    this.#unanswered.clear();
    this.#unsubscribed.clear();
    this.#become('unreachable');
  }

  #receive(frame: Frame): void {
    if (frame[0] === 'OK') this.#answered(frame[1], frame[2], frame[3]);
    else if (frame[0] === 'EVENT') this.#read(frame[1], frame[2]);
    else if (frame[1] === 'time') this.#sampled();
    else if (frame[0] === 'CLOSED' && (frame[1] === 'table' || (frame[1] === 'backlog' && this.readsBacklog))) {
      this.#connection.drop(backOff(this.#refusals++, 5000, 300_000));
      this.#become(frame[2].startsWith('rate-limited') ? 'rationed' : 'refused', frame[2]);
    } else if (frame[1] === 'table' && !this.isListening) {
      this.isListening = true;
      this.#unsubscribed.clear();
      this.#connection.markHealthy();
      this.#become('ready');
      this.#owner.caughtUp(this, this.#remembersUs);
    }
  }

  #read(subscription: string, { pubkey, created_at, content }: RelayEvent): void {
    if (subscription === 'time') {
      if (this.#timeSamples.length < TIME_SAMPLES) this.#timeSamples.push(created_at);
      return;
    }
    const isOurs = pubkey === this.#owner.author.pubkey;
    if (isOurs) this.#clock.holds(created_at);
    else this.#othersLatest = Math.max(this.#othersLatest ?? 0, created_at);
    this.#remembersUs ||= isOurs && subscription === 'table';
    // What this device posted before is read too: it may since have lost it.
    if (isOurs && this.isListening && subscription === 'table') return;
    const sealed = this.#assembler.add(pubkey, content);
    const arrival = this.isListening ? 'live' : 'kept';
    if (sealed) this.#owner.received(sealed, subscription === 'backlog' ? 'backlog' : arrival);
  }

  #pump(): void {
    if (!this.isListening || this.#sending || this.#pause.isSet) return;
    const posting = this.#outbox.next();
    if (!posting) return;
    const { author, world } = this.#owner;
    const { slot, next, chunks } = posting;
    const stamp = this.#clock.stamp(slot !== 'signal');
    posting.createdAt ??= stamp.created_at;
    const topic = ['t', slot === 'backlog' ? author.backlogTopic : author.topic];
    const draft = {
      kind: slot === 'signal' ? SIGNAL_KIND : MAILBOX_KIND,
      created_at: posting.createdAt,
      tags: slot === 'signal' ? [topic] : [['d', `${slot}.${next}`], topic, ...stamp.tags],
      content: chunks[next] ?? '',
    };
    const event = author.sign(draft, world.random);
    // Some relays never answer for an ephemeral event, and a call that is lost is simply made again.
    if (slot === 'signal') {
      this.#connection.tell(['EVENT', event]);
      this.#outbox.accepted(posting);
      this.#pump();
      return;
    }
    this.#sending = { id: event.id, posting };
    this.#unanswered.within(ANSWER_MS);
    this.#connection.ask(['EVENT', event]);
  }

  #answered(id: string, isAccepted: boolean, reason: string): void {
    if (id !== this.#sending?.id) return;
    const { posting } = this.#sending;
    // Every event is new, so "duplicate" can only mean that the relay holds a later one in its place.
    const isOutdated = /^(duplicate|replaced)/.test(reason);
    if (isAccepted || isOutdated) this.#clock.holds((posting.createdAt ?? 0) + (isOutdated ? this.#refusals ** 2 : 0));
    if (!isAccepted || isOutdated) {
      this.#refused(reason, isOutdated);
      return;
    }
    this.#sending = null;
    this.#unanswered.clear();
    this.#refusals = 0;
    this.#outbox.accepted(posting);
    this.#become('ready');
    this.#pump();
  }

  #refused(reason: string, isOutdated = false): void {
    const tries = this.#refusals++;
    this.#sending = null;
    this.#unanswered.clear();
    this.#outbox.refused();
    if (isOutdated) this.#pause.within(backOff(tries, 100, 60_000));
    else if (isAboutTime(reason)) this.#findTime(reason, tries);
    else {
      const isRationed = /^rate-limited|^error/.test(reason);
      this.#pause.within(isRationed ? backOff(tries, 5000, 120_000) : backOff(tries, 60_000, 600_000));
      this.#become(isRationed ? 'rationed' : 'refused', reason);
    }
  }

  /** Our own relay names its time. On another, the newest public notes show it. */
  #findTime(reason: string, tries: number): void {
    const named = /now=(\d{1,12})/.exec(reason)?.[1];
    this.#pause.within(backOff(tries, 5000, 600_000));
    this.#timeSamples = named ? [Number(named)] : [];
    if (named) this.#sampled();
    else this.#connection.ask(['REQ', 'time', { kinds: [1], limit: TIME_SAMPLES }]);
  }

  #sampled(): void {
    this.#connection.tell(['CLOSE', 'time']);
    const fallback = this.#othersLatest === null ? [] : [this.#othersLatest];
    const isCorrected = this.#clock.correct(this.#timeSamples.length > 0 ? this.#timeSamples : fallback);
    if (isCorrected && this.#refusals <= 3) this.#pause.within(0);
    else this.#become('wrong-clock');
  }

  #become(state: RelayState, reason = ''): void {
    this.state = state;
    this.reason = reason.slice(0, 200);
    this.#owner.changed();
  }
}
