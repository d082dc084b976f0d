import { covers, NOTHING } from '../../replica/vector.ts';
import type { RouteInfo } from '../reporter.ts';
import { Timer } from '../timer.ts';
import { toChunks } from './chunks.ts';
import { jitter, type RelayContext } from './context.ts';
import type { LetterPlan } from './letter-planner.ts';
import type { Mailbox } from './mailbox.ts';
import { Outbox, type Trigger } from './outbox.ts';
import type { Posting } from './publisher.ts';

/** How long each kind of news may wait for company, in milliseconds. */
const WAIT = {
  change: 20,
  answer: 50,
  alone: 200,
  pause: 500,
  ack: 1000,
  speaker: 2000,
  idleAck: 3000,
  run: 5000,
  backstop: 75_000,
};
/** While a change is on several phones that are awake, the mailbox need not be quite up to date. */
const REST_MS = 20_000;
/** Past this many, a letter has no room to name every writer. */
export const LETTER_WRITERS = 128;

const never = (): boolean => false;
const always = (): boolean => true;

/** Decides when this device's letter is due, and writes it. A relay carries only what no link has. */
export class Letters {
  readonly #context: RelayContext;
  readonly #routeInfo: () => RouteInfo;
  readonly #outbox: Outbox;
  readonly #triggers: Record<'hello' | 'search' | 'rollCall' | 'change' | 'answer' | 'ack' | 'keep', Trigger>;
  readonly #lull: Timer;
  readonly #rest: Timer;
  /** Set for a moment after this page has made a change. */
  readonly #lately: Timer;
  /** Set while this page's changes follow each other closely, as a handful of dice does. */
  readonly #tapping: Timer;
  /** A phone that may be asleep has yet to learn what this one has stored. */
  #owesAck = false;
  #saidGoodbye = false;

  constructor(context: RelayContext, routeInfo: () => RouteInfo) {
    const { audience, platform, reporter } = context;
    this.#context = context;
    this.#routeInfo = routeInfo;
    this.#outbox = new Outbox(context, (mailbox, isHello) => this.#write(mailbox, isHello));
    this.#lull = new Timer(platform, () => this.#outbox.ask(this.#triggers.ack, 0));
    this.#rest = new Timer(platform, () => this.review());
    this.#lately = new Timer(platform, () => {});
    this.#tapping = new Timer(platform, () => this.review());
    const isHeard = (): boolean => audience.isElected && audience.outsiders.length > 0;
    const isUnknown = (): boolean => audience.candidates.length === 0 || this.#saidGoodbye || isHeard();
    // The newest outsider is the one that asked. One answer is enough for it to find a link.
    const isSecond = (): boolean => audience.outsiders.slice(0, -1).some(({ page }) => page < reporter.page);
    this.#triggers = {
      hello: { isHello: true, isSpare: never, stands: isUnknown },
      search: { isHello: true, isSpare: never, stands: () => audience.isElected },
      rollCall: { isHello: true, isSpare: always, stands: always },
      change: { isSpare: never, stands: always },
      answer: { isSpare: isSecond, stands: isHeard },
      ack: { isSpare: always, stands: () => isHeard() || (this.#owesAck && audience.isElected) },
      keep: { isSpare: never, stands: (relaySet) => this.#isLacking(relaySet) },
    };
  }

  /** `hello`: this page has arrived or woken. `search`: someone else may have. Either asks who is awake to answer. */
  greet(trigger: 'hello' | 'search', withinMs: number): void {
    this.#outbox.ask(this.#triggers[trigger], withinMs);
  }

  /** Finds out who is awake, and whether the relays that this page has not used yet would take its letters. */
  rollCall(): void {
    for (const mailbox of this.#context.audience.open.filter(({ relay }) => !relay.publisher.isTried))
      this.#outbox.askAt({ isSpare: always, stands: () => !mailbox.relay.publisher.isTried }, mailbox);
    this.#outbox.ask(this.#triggers.rollCall, 0);
  }

  answer(): void {
    const wait = this.#triggers.answer.isSpare() ? this.#spareWait() : 0;
    this.#outbox.ask(this.#triggers.answer, WAIT.answer + wait);
  }

  /** One acknowledgement does for a whole run of taps. */
  acknowledge(isOwed = false): void {
    this.#owesAck ||= isOwed;
    const isAwaited = this.#context.audience.outsiders.length > 0;
    if (!isAwaited && !this.#owesAck) return;
    this.#lull.postpone((isAwaited ? WAIT.ack : WAIT.idleAck) + this.#spareWait());
    this.#outbox.ask(this.#triggers.ack, WAIT.run);
  }

  /** This page has made a change. */
  change(): void {
    this.#tapping.postpone(WAIT.pause);
    if (this.#context.audience.needsRelay) this.#outbox.ask(this.#triggers.change, WAIT.change);
    else this.#lately.postpone(WAIT.run);
  }

  /** A link has stopped answering, perhaps before this page's change got through. */
  stalled(): void {
    if (this.#lately.isSet && this.#context.audience.needsRelay) this.#outbox.ask(this.#triggers.change, 0);
    this.#lately.clear();
  }

  /** Sees that the mailboxes hold everything, for whoever is asleep or has yet to join. */
  review(): void {
    const { audience, planner, platform, roster } = this.#context;
    this.#outbox.pump();
    const { keep } = this.#triggers;
    if (audience.open.length === 0 || roster.isKeyOld) return;
    if (audience.relaySets.every((relaySet) => planner.serves(relaySet, NOTHING) && planner.announces(relaySet)))
      this.#outbox.cancel(keep);
    else if (!audience.isElected) this.#outbox.ask(keep, WAIT.backstop + jitter(platform, REST_MS));
    else if (audience.outsiders.length > 0) this.#outbox.ask(keep, WAIT.ack + jitter(platform, WAIT.ack));
    // Nobody is waiting for it, so one letter does for a run of taps, and gets in the way of none.
    else if (audience.links.length === 0) this.#outbox.ask(keep, this.#tapping.isSet ? WAIT.run : WAIT.alone);
    else if (!this.#rest.isSet) this.#outbox.ask(keep, WAIT.speaker);
  }

  sayGoodbye(): void {
    const { audience, reporter } = this.#context;
    const isAwaited = audience.outsiders.length > 0 || (this.#owesAck && audience.candidates.length === 0);
    if (reporter.isReady && (isAwaited || audience.relaySets.some((relaySet) => this.#isLacking(relaySet))))
      this.#outbox.sendNow();
  }

  stop(): void {
    this.#outbox.stop();
    for (const timer of [this.#lull, this.#rest, this.#lately, this.#tapping]) timer.clear();
  }

  #spareWait(): number {
    const { audience, platform } = this.#context;
    return audience.mayRation ? 1000 + jitter(platform, 3000) : 0;
  }

  #isLacking(relaySet: readonly Mailbox[]): boolean {
    const { planner, roster } = this.#context;
    if (roster.isKeyOld) return false;
    const isAnnounced = planner.announces(relaySet);
    if (isAnnounced && planner.serves(relaySet, NOTHING)) return false;
    const plans = relaySet.map((mailbox) => planner.plan(mailbox, relaySet, []));
    return plans.every(({ name, helps }) => helps || (name && !isAnnounced));
  }

  #plan(mailbox: Mailbox): LetterPlan {
    const { audience, planner, roster } = this.#context;
    const awake = audience.outsiders.flatMap(({ device }) => roster.get(device)?.vector ?? []);
    return planner.plan(mailbox, audience.viewFrom(mailbox), awake);
  }

  #write(mailbox: Mailbox, hello: boolean): Posting {
    const { author, audience, reporter, roster, presence } = this.#context;
    const { held } = reporter;
    const { slice, name } = this.#plan(mailbox);
    const options = {
      ...this.#routeInfo(),
      slice,
      hello,
      isWhole: held.size <= LETTER_WRITERS && roster.all.some(({ isAsking }) => isAsking),
    };
    const chunks = toChunks(reporter.report(options));
    const [content = ''] = chunks.length > 1 ? toChunks(reporter.report({ ...options, isTerse: true })) : chunks;
    const topic = ['t', author.topic];
    const stored = reporter.stored.vector;
    if (audience.relaySets.length === 1) {
      this.#lull.clear();
      this.#outbox.cancel(this.#triggers.ack);
    }
    this.#saidGoodbye = audience.isAway;
    this.#rest.postpone(REST_MS);
    return {
      author,
      tags: name ? [['d', name], topic] : [topic],
      content,
      accepted: (event) => {
        mailbox.take(event, 'kept');
        if (covers(stored, reporter.held)) this.#owesAck = false;
        for (const { device } of audience.outsiders)
          if (hello || !covers(roster.get(device)?.vector ?? NOTHING, held)) presence.expectAnswer(device);
      },
    };
  }
}
