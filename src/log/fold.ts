import type { TableEvent } from './event.ts';
import type { Id } from './ids.ts';
import { CauseGone, isPermanent, type Kind, type Ruleset } from './kind.ts';
import { say } from './message.ts';
import { notify } from './notices.ts';
import { type LogState, seatCalled } from './state.ts';
import { Step } from './step.ts';

/** How many of the latest events can be taken back. Undo and late events nearly always land among them. */
const STEPS = 400;

export type Visit<State> = (event: TableEvent, state: State) => void;

/** The state after a run of events, kept up by folding as few of them as it can. */
export class Fold<State extends LogState> {
  state: State;
  readonly #rules: Ruleset<State>;
  readonly #kinds: ReadonlyMap<string, Kind<State>>;
  readonly #table: Id;
  readonly #report: (error: unknown) => void;
  #done = 0;
  /** Those of the latest events folded. */
  #steps: Step[] = [];

  constructor(
    rules: Ruleset<State>,
    kinds: ReadonlyMap<string, Kind<State>>,
    table: Id,
    report: (error: unknown) => void,
  ) {
    this.#report = report;
    this.#rules = rules;
    this.#kinds = kinds;
    this.#table = table;
    this.state = rules.initial();
  }

  /** `same` is how many events at the start are the ones folded before. */
  update(events: readonly TableEvent[], same: number): void {
    if (!this.#reaches(same)) {
      this.state = this.#rules.initial();
      this.#steps = [];
      this.#done = 0;
    }
    for (; this.#done > same; this.#done--) this.#steps.pop()?.takeBack();
    const unnoted = events.slice(this.#done, Math.max(0, events.length - STEPS));
    for (const event of unnoted) this.apply(this.state, event);
    if (unnoted.length > 0) this.#steps = [];
    for (const event of events.slice(this.#done + unnoted.length)) this.#steps.push(this.#step(event));
    this.#steps.splice(0, Math.max(0, this.#steps.length - STEPS));
    this.#done = events.length;
  }

  /** Visits each event after the first `same`, with the state that it would leave, and changes nothing. */
  suppose(events: readonly TableEvent[], same: number, visit: Visit<State>): void {
    if (!this.#reaches(same)) {
      const state = this.#rules.initial();
      for (const [at, event] of events.entries()) {
        this.apply(state, event);
        if (at >= same) visit(event, state);
      }
      return;
    }
    const real = this.#steps.slice(this.#steps.length - (this.#done - same));
    const supposed: Step[] = [];
    for (const step of real.toReversed()) step.takeBack();
    try {
      for (const event of events.slice(same)) {
        supposed.push(this.#step(event));
        visit(event, this.state);
      }
    } finally {
      for (const step of supposed.reverse()) step.takeBack();
      for (const step of real) step.retake();
    }
  }

  #reaches(same: number): boolean {
    return same >= this.#done - this.#steps.length;
  }

  #step(event: TableEvent): Step {
    return Step.take(this.state, (state) => this.apply(state, event));
  }

  apply(state: State, event: TableEvent): void {
    const kind = this.#kinds.get(event.type);
    if (!kind || (kind.homeOnly && event.table !== this.#table)) return;
    try {
      kind.apply(state, event.body, event);
    } catch (error) {
      // One event must never keep a table from opening.
      const gone = error instanceof CauseGone;
      if (!gone) this.#report(error);
      else if (isPermanent(kind, event)) return;
      const [who, what] = [seatCalled(state, event.seat), kind.label];
      notify(state, {
        key: `${gone ? 'orphan' : 'fault'} ${kind.scope?.(event.body) ?? event.id}`,
        text: gone ? say('notice.orphan', { who, what }) : say('notice.unapplied', { who, what }),
        page: 'history',
      });
    }
  }
}
