import type { TableEvent } from './event.ts';
import type { Reducer } from './fold.ts';
import type { Id } from './ids.ts';
import type { Kind } from './kind.ts';
import type { History } from './log.ts';
import { isDirective, renamed } from './standing.ts';
import type { LogState } from './state.ts';

/** All that the gate needs of a log, unless an action reads its history. */
export interface Tip<State> {
  state: State;
  /** The latest logical time seen. */
  time: number;
  /** How many events it has. */
  size: number;
}

export class NeedsHistory extends Error {}

/** Stands in for a log that is still loading. It throws `NeedsHistory` at whatever needs more than its tip. */
export class Preview<State extends LogState> implements History<State>, Tip<State> {
  readonly table: Id;
  readonly kinds: ReadonlyMap<string, Kind<State>>;
  state: State;
  time: number;
  size: number;
  readonly #reducer: Reducer<State>;

  constructor(reducer: Reducer<State>, { state, time, size }: Tip<State>) {
    this.#reducer = reducer;
    this.table = reducer.table;
    this.kinds = reducer.kinds;
    this.state = state;
    this.time = time;
    this.size = size;
  }

  get events(): never {
    throw new NeedsHistory();
  }

  get standing(): never {
    throw new NeedsHistory();
  }

  replay(): never {
    throw new NeedsHistory();
  }

  suppose(): never {
    throw new NeedsHistory();
  }

  /** For events that have just passed the gate, and so come last. */
  append(events: readonly TableEvent[]): void {
    if (events.some(isDirective)) throw new NeedsHistory();
    const read = events.map((event) => renamed(event, Object.assign(Object.create(null), this.state.merged)));
    this.state = this.#reducer.after(this.state, read);
    this.time = events.at(-1)?.time ?? this.time;
    this.size += events.length;
  }
}
