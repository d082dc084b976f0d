import type { Id } from '../../log/ids.ts';
import type { Matches, Other } from '../../table/bring.ts';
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
  /** How many List entries would come, for the preview. */
  newEntries?(here: State, other: State): number;
  /** The seats that earlier visits and cards have matched. */
  seats?(here: Other<State>, other: Other<State>): Matches;
}
