import type { TableEvent } from './event.ts';
import type { Id } from './ids.ts';
import { CauseGone, type Kind, type Ruleset } from './kind.ts';
import { notify } from './notices.ts';
import { seatName, type TableState } from './state.ts';

/** How far behind the newest event the mark is set. Undo and late events nearly always land after it. */
const MARK_BEHIND = 200;
const MARK_STALE = 800;

/** The state after a run of events, kept up by folding as few of them as it can. */
export class Fold<State extends TableState> {
  state: State;
  readonly #rules: Ruleset<State>;
  readonly #kinds: ReadonlyMap<string, Kind<State>>;
  readonly #table: Id;
  readonly #report: (error: unknown) => void;
  #done = 0;
  #mark: { done: number; json: string } | null = null;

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
    if (this.#mark && same < this.#mark.done) this.#mark = null;
    const remark = events.length - (this.#mark?.done ?? 0) > MARK_STALE;
    if (same < this.#done || remark) {
      this.state = this.#mark ? (JSON.parse(this.#mark.json) as State) : this.#rules.initial();
      this.#done = this.#mark?.done ?? 0;
    }
    if (remark) {
      this.#advance(events, events.length - MARK_BEHIND);
      this.#mark = { done: this.#done, json: JSON.stringify(this.state) };
    }
    this.#advance(events, events.length);
  }

  #advance(events: readonly TableEvent[], end: number): void {
    for (const event of events.slice(this.#done, end)) this.apply(this.state, event);
    this.#done = end;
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
      else if (kind.permanent) return;
      const why = gone ? 'what it belonged to was undone on another phone' : 'this release could not work it in';
      notify(state, {
        key: `${gone ? 'orphan' : 'fault'} ${kind.scope?.(event.body) ?? event.id}`,
        text: `${seatName(state, event.seat)} recorded ${kind.label}, but ${why}. It is kept in the history.`,
        page: 'history',
      });
    }
  }
}
