import { create } from 'mutative';
import type { TableEvent } from './event.ts';
import type { Id } from './ids.ts';
import { CauseGone, isPermanent, type Kind, type Ruleset } from './kind.ts';
import { say } from './message.ts';
import { notify } from './notices.ts';
import { type LogState, seatCalled } from './state.ts';

/** Earlier states are kept this far back, and this far apart. Undo and late events nearly always land among them. */
const RECENT = 400;
const STRIDE = 20;
/** How many events a long job takes between pauses. */
export const SLICE = 500;

export type Visit<State> = (event: TableEvent, state: State) => void;

/** Is shown the state just before an event, and says whether to apply it. */
export type Admit<State> = (event: TableEvent, state: State) => boolean;

/** The state after the first `count` events. */
interface KeptState<State> {
  readonly count: number;
  readonly state: State;
}

/** Applies events by a game's rules. */
export class Reducer<State extends LogState> {
  readonly rules: Ruleset<State>;
  readonly kinds: ReadonlyMap<string, Kind<State>>;
  readonly table: Id;
  readonly #report: (error: unknown) => void;

  constructor(table: Id, rules: Ruleset<State>, report: (error: unknown) => void) {
    this.table = table;
    this.rules = rules;
    this.kinds = new Map(rules.kinds.map((kind) => [kind.type, kind]));
    this.#report = report;
  }

  /** A new state, which shares with the old one all that the events left alone. */
  after(state: State, events: readonly TableEvent[]): State {
    return create(state, (draft) => {
      for (const event of events) this.apply(draft as State, event);
    }) as State;
  }

  /** In place. */
  apply(state: State, event: TableEvent): void {
    const kind = this.kinds.get(event.type);
    if (!kind || (kind.homeOnly && event.table !== this.table)) return;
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

/** The state after a run of events, kept up by folding as few of them as it can. No state that it gives out changes. */
export class Fold<State extends LogState> {
  state: State;
  readonly #reducer: Reducer<State>;
  /** Oldest first. The last is of the current state. */
  #states: KeptState<State>[] = [];

  constructor(reducer: Reducer<State>) {
    this.#reducer = reducer;
    this.state = reducer.rules.initial();
  }

  /** From this many events on, the fold can be repeated cheaply. */
  get recentFrom(): number {
    return this.#states[0]?.count ?? 0;
  }

  /** `same` is how many events at the start are the ones folded before. It pauses now and then. */
  *update(events: readonly TableEvent[], same: number): Generator<void> {
    const states = this.#states.filter(({ count }) => count <= same);
    const recent = Math.max(0, Math.floor((events.length - RECENT) / STRIDE) * STRIDE);
    let { count, state } = states.at(-1) ?? { count: 0, state: this.#reducer.rules.initial() };
    if (recent - count > count / 4) {
      // In place is several times faster, so a long way is folded from the start, on a state that nobody has seen.
      [count, state] = [0, this.#reducer.rules.initial()];
      for (const event of events.slice(0, recent)) {
        this.#reducer.apply(state, event);
        if (++count % SLICE === 0) yield;
      }
    }
    if (states.at(-1)?.count !== count) states.push({ count, state });
    while (count < events.length) {
      const next = Math.min(events.length, count - (count % STRIDE) + STRIDE);
      state = this.#reducer.after(state, events.slice(count, next));
      count = next;
      states.push({ count, state });
      if (count % (5 * STRIDE) === 0) yield;
    }
    this.#states = states.filter((kept) => kept.count === count || (kept.count >= recent && kept.count % STRIDE === 0));
    this.state = state;
  }

  /** Starts from another fold's states, of the first `same` events. */
  adopt(other: Fold<State>, same: number): void {
    this.#states = other.#states.filter(({ count }) => count <= same);
  }

  /** Each event after the first `same`, with the state that it leaves, which is reused between steps. */
  *replay(events: readonly TableEvent[], same: number, admit?: Admit<State>): Generator<[TableEvent, State]> {
    const start = this.#states.findLast(({ count }) => count > 0 && count <= same);
    const state = start ? (create(start.state)[0] as State) : this.#reducer.rules.initial();
    let count = start?.count ?? 0;
    for (const event of events.slice(count)) {
      if (count < same || admit?.(event, state) !== false) this.#reducer.apply(state, event);
      if (count++ >= same) yield [event, state];
    }
  }
}
