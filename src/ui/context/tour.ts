import type { ComponentType } from 'preact';
import type { TableRecord } from '../../app/runtime/runtime.ts';
import type { Action } from '../../log/gate.ts';
import type { AppGm, AppMove } from '../../table/alone/progress.ts';
import type { TableState } from '../../table/state.ts';

export type TourKind = NonNullable<TableRecord['tour']>;

export interface Hint {
  say: string;
  /** Buttons by their names. The first that is on the screen and not pressed gets a ring. */
  taps?: string[];
  isLast?: true;
}

/** Play on the real screens with a coach, at a table that is listed nowhere. */
export interface Tour<State extends TableState = TableState> {
  /** Read from the state and not counted, so that undo, a reload or a wrong tap cannot lose the thread. */
  hint(state: State): Hint | null;
  /** What the app does next in the GM's seat. */
  move?(state: State): AppMove<State> | null;
  /** Stands in for the game's Play. */
  Play?: ComponentType<{ args: string[] }>;
}

export interface Tours<State extends TableState = TableState> {
  /** The designer's worked example. Its `stage` is run in turn in a new table. */
  example: Tour<State> & { stage: Action<State>[] };
  /** A game for one. Its `Options` are offered beside the faces. */
  alone: Tour<State> & { gm: AppGm; Options?: ComponentType };
}
