import type { Matches, Other } from '../../table/bring.ts';
import type { Action } from '../../table/gate.ts';
import type { Id } from '../../table/ids.ts';
import type { TableState } from '../../table/state.ts';

export interface Guest {
  id: Id;
  name: string;
  seat: Id | null;
}

/** What a game adds to bringing two tables together. */
export interface Meeting<State extends TableState = TableState> {
  /** Those that could be the same as one at another table. */
  characters(state: State): Guest[];
  /** What else would come, for the preview: "4 List entries". */
  extras?(here: State, other: State): string[];
  /** For a game in which one person can come alone. `visitor` is their seat at the other table. */
  visit?: {
    /** The seats that earlier visits have matched. */
    seats(here: Other<State>, other: Other<State>): Matches;
    luggage(here: Other<State>, other: Other<State>, visitor: Id, as: Id | null): string[];
    action(other: Other<State>, visitor: Id, as: Id | null): Action<State>;
  };
}
