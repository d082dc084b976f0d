import { Timer } from '../timer.ts';
import { choose, RESERVE } from './choice.ts';
import type { RelayContext } from './context.ts';
import type { Mailbox } from './mailbox.ts';
import type { Posting } from './publisher.ts';
import { ALLOWANCE } from './ration.ts';

/** Why a letter is due. */
export interface Trigger {
  /** It waits for room that nothing more pressing needs. */
  isSpare(): boolean;
  /** Asked again at the last moment, since a link or another phone may have seen to it. */
  stands(relaySet: readonly Mailbox[]): boolean;
  isHello?: boolean;
}

interface DueLetter {
  trigger: Trigger;
  /** The relays of which one must take it. Null for any. */
  relaySet: readonly Mailbox[] | null;
  isOut: boolean;
}

// Each replacement is stamped a second after the last, so a burst also bounds how far ahead the stamps run.
const BURST = 40;
const REFILL_MS = 1000;
const OVERDUE_MS = 90_000;

/** Sends this device's letter when one is due, to as few relays as reach everyone. It is written at the last moment. */
export class Outbox {
  readonly #context: RelayContext;
  readonly #write: (mailbox: Mailbox, isHello: boolean) => Posting;
  readonly #timers: Record<'refill' | 'gap' | 'patience', Timer>;
  readonly #waits = new Map<Trigger, Timer>();
  #due: DueLetter[] = [];
  #tokens = BURST;

  constructor(context: RelayContext, write: (mailbox: Mailbox, isHello: boolean) => Posting) {
    const pump = (): void => this.pump();
    this.#context = context;
    this.#write = write;
    const refill = new Timer(context.platform, () => {
      if (++this.#tokens < BURST) refill.within(REFILL_MS);
      pump();
    });
    this.#timers = { refill, gap: new Timer(context.platform, pump), patience: new Timer(context.platform, pump) };
  }

  ask(trigger: Trigger, withinMs: number): void {
    const wait = this.#waits.get(trigger) ?? new Timer(this.#context.platform, () => this.#owe(trigger));
    this.#waits.set(trigger, wait);
    wait.within(withinMs);
  }

  /** Owes a letter to that one relay. */
  askAt(trigger: Trigger, mailbox: Mailbox): void {
    this.#due.push({ trigger, relaySet: [mailbox], isOut: false });
    this.pump();
  }

  cancel(trigger: Trigger): void {
    this.#waits.get(trigger)?.clear();
  }

  pump(): void {
    const { audience, reporter } = this.#context;
    const { open } = audience;
    if (!reporter.isReady || this.#tokens < 1 || this.#timers.gap.isSet) return;
    for (const letter of this.#due.filter(({ isOut }) => !isOut)) {
      const heard = open.filter((one) => letter.relaySet?.includes(one));
      const relaySet = heard.length > 0 ? heard : open;
      const patient = this.#timers.patience.isSet ? RESERVE.spare : RESERVE.overdue;
      const mailbox = this.#choose(relaySet, letter.trigger.isSpare() ? patient : RESERVE.none);
      if (!mailbox) continue;
      if (letter.trigger.stands(relaySet)) this.#send(mailbox);
      else this.#due = this.#due.filter((other) => other !== letter);
      this.pump();
      return;
    }
  }

  /** Waits neither for the pace nor for an answer that is due, since the page is about to stop. */
  sendNow(): void {
    const sent: Mailbox[] = [];
    for (const relaySet of this.#context.audience.relaySets) {
      const anyhow = relaySet.find(({ relay }) => relay.isWorking && !relay.publisher.isPaused) ?? relaySet[0];
      const mailbox = this.#choose(relaySet, RESERVE.none) ?? anyhow;
      if (!mailbox || sent.some((one) => relaySet.includes(one))) continue;
      sent.push(mailbox);
      this.#send(mailbox);
    }
  }

  stop(): void {
    this.#due = [];
    for (const timer of [...this.#waits.values(), ...Object.values(this.#timers)]) timer.clear();
  }

  #owe(trigger: Trigger): void {
    const { relaySets, open } = this.#context.audience;
    if (this.#due.every(({ isOut }) => isOut)) this.#timers.patience.postpone(OVERDUE_MS);
    this.#due = this.#due.filter((letter) => letter.trigger !== trigger);
    for (const relaySet of relaySets)
      this.#due.push({ trigger, relaySet: relaySet.length < open.length ? relaySet : null, isOut: false });
    this.pump();
  }

  /** A relay that has this device's letter is favoured, so that a guest leaves few behind. */
  #choose(relaySet: readonly Mailbox[], reserve: number | null): Mailbox | undefined {
    const { device } = this.#context;
    return choose(relaySet, reserve, (mailbox) => {
      const others = this.#due.filter((letter) => !letter.isOut && letter.relaySet?.includes(mailbox)).length;
      return others * ALLOWANCE + ([...mailbox.letters.values()].some((letter) => letter.device === device) ? 1.5 : 0);
    });
  }

  #send(mailbox: Mailbox): void {
    const { open } = this.#context.audience;
    const isFor = ({ relaySet }: DueLetter): boolean =>
      !relaySet?.some((one) => open.includes(one)) || relaySet.includes(mailbox);
    const due = this.#due.filter((letter) => !letter.isOut && isFor(letter));
    const isHello = due.some(({ trigger }) => trigger.isHello && trigger.stands(open));
    const posting = this.#write(mailbox, isHello);
    for (const letter of due) letter.isOut = true;
    this.#tokens--;
    this.#timers.refill.within(REFILL_MS);
    mailbox.relay.post({
      ...posting,
      accepted: (event) => {
        this.#due = this.#due.filter((letter) => !due.includes(letter));
        posting.accepted?.(event);
        this.#pace();
      },
      failed: () => {
        for (const letter of due) letter.isOut = false;
      },
    });
  }

  /** Quick taps would spend a minute's allowance in seconds, and then nothing would go for the rest of it. */
  #pace(): void {
    const { working } = this.#context.audience;
    if (working.every(({ ration }) => ration.isKnown && !ration.leaves(RESERVE.spare)))
      this.#timers.gap.within(60_000 / ALLOWANCE / Math.max(1, working.length));
  }
}
