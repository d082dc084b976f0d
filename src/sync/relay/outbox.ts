import { Timer } from '../timer.ts';
import { choose, RESERVE } from './choice.ts';
import type { RelayContext } from './context.ts';
import type { Mailbox } from './mailbox.ts';
import type { Posting } from './poster.ts';
import { ALLOWANCE } from './ration.ts';

/** Why a letter is due. */
export interface Errand {
  /** It waits for room that nothing more pressing needs. */
  isSpare(): boolean;
  /** Asked again at the last moment, since a link or another phone may have seen to it. */
  stands(circle: readonly Mailbox[]): boolean;
  isHello?: boolean;
}

interface Debt {
  errand: Errand;
  /** The relays of which one must take it. Null for any. */
  circle: readonly Mailbox[] | null;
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
  readonly #waits = new Map<Errand, Timer>();
  #debts: Debt[] = [];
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

  ask(errand: Errand, withinMs: number): void {
    const wait = this.#waits.get(errand) ?? new Timer(this.#context.platform, () => this.#owe(errand));
    this.#waits.set(errand, wait);
    wait.within(withinMs);
  }

  /** Owes a letter to that one relay. */
  askAt(errand: Errand, mailbox: Mailbox): void {
    this.#debts.push({ errand, circle: [mailbox], isOut: false });
    this.pump();
  }

  cancel(errand: Errand): void {
    this.#waits.get(errand)?.clear();
  }

  pump(): void {
    const { audience, reporter } = this.#context;
    const { open } = audience;
    if (!reporter.isReady || this.#tokens < 1 || this.#timers.gap.isSet) return;
    for (const debt of this.#debts.filter(({ isOut }) => !isOut)) {
      const heard = open.filter((one) => debt.circle?.includes(one));
      const circle = heard.length > 0 ? heard : open;
      const patient = this.#timers.patience.isSet ? RESERVE.spare : RESERVE.overdue;
      const mailbox = this.#choose(circle, debt.errand.isSpare() ? patient : RESERVE.none);
      if (!mailbox) continue;
      if (debt.errand.stands(circle)) this.#send(mailbox);
      else this.#debts = this.#debts.filter((other) => other !== debt);
      this.pump();
      return;
    }
  }

  /** Waits neither for the pace nor for an answer that is due, since the page is about to stop. */
  sendNow(): void {
    const sent: Mailbox[] = [];
    for (const circle of this.#context.audience.circles) {
      const anyhow = circle.find(({ relay }) => relay.isWorking && !relay.poster.isPaused) ?? circle[0];
      const mailbox = this.#choose(circle, RESERVE.none) ?? anyhow;
      if (!mailbox || sent.some((one) => circle.includes(one))) continue;
      sent.push(mailbox);
      this.#send(mailbox);
    }
  }

  stop(): void {
    this.#debts = [];
    for (const timer of [...this.#waits.values(), ...Object.values(this.#timers)]) timer.clear();
  }

  #owe(errand: Errand): void {
    const { circles, open } = this.#context.audience;
    if (this.#debts.every(({ isOut }) => isOut)) this.#timers.patience.postpone(OVERDUE_MS);
    this.#debts = this.#debts.filter((debt) => debt.errand !== errand);
    for (const circle of circles)
      this.#debts.push({ errand, circle: circle.length < open.length ? circle : null, isOut: false });
    this.pump();
  }

  /** A relay that has this device's letter is favoured, so that a guest leaves few behind. */
  #choose(circle: readonly Mailbox[], reserve: number | null): Mailbox | undefined {
    const { device } = this.#context;
    return choose(circle, reserve, (mailbox) => {
      const others = this.#debts.filter((debt) => !debt.isOut && debt.circle?.includes(mailbox)).length;
      return others * ALLOWANCE + ([...mailbox.letters.values()].some((letter) => letter.device === device) ? 1.5 : 0);
    });
  }

  #send(mailbox: Mailbox): void {
    const { open } = this.#context.audience;
    const isFor = ({ circle }: Debt): boolean => !circle?.some((one) => open.includes(one)) || circle.includes(mailbox);
    const debts = this.#debts.filter((debt) => !debt.isOut && isFor(debt));
    const isHello = debts.some(({ errand }) => errand.isHello && errand.stands(open));
    const posting = this.#write(mailbox, isHello);
    for (const debt of debts) debt.isOut = true;
    this.#tokens--;
    this.#timers.refill.within(REFILL_MS);
    mailbox.relay.post({
      ...posting,
      accepted: (event) => {
        this.#debts = this.#debts.filter((debt) => !debts.includes(debt));
        posting.accepted?.(event);
        this.#pace();
      },
      failed: () => {
        for (const debt of debts) debt.isOut = false;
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
