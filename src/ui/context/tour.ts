import type { Action } from '../../log/gate.ts';
import type { TableState } from '../../table/state.ts';

export interface Hint {
  say: string;
  /** Buttons by their names. The first that is on the screen and not pressed is the one to tap. None ends the tour. */
  taps: string[];
}

/** A game's worked example, played on the real screens. */
export interface Tour<State extends TableState = TableState> {
  /** Run in turn in a new table, to set the scene. */
  stage: Action<State>[];
  /** Read from the state and not counted, so that undo, a reload or a wrong tap cannot lose the thread. */
  hint(state: State): Hint;
}
