// What a game tells the stage, the display and the GM's roster. All of it is worked out from the state when shown.

import type { ComponentChildren } from 'preact';
import type { Action } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import type { Entry } from '../../oracle/entry.ts';
import type { Suggested } from '../../oracle/parts.ts';
import type { TableState } from '../../table/state.ts';
import { toldOn } from '../../table/story/moment.ts';

/** What a game shows of one character, besides its record. */
export interface CastRow {
  id: Id;
  /** In today's story. The rest are folded away. */
  isOn: boolean;
  /** Under its traits: an aim, or marks. */
  words: string;
  /** At the row's end: harm and the List, or what is spent. */
  standing: ComponentChildren;
}

export interface StageModel<State extends TableState = TableState> {
  /** The session, or the table itself for play outside any. */
  stage: Id;
  rows: CastRow[];
  /** The opening's draw, and the twists since. */
  drawn: Entry[];
  /** Whether someone of the draw has become a character. */
  isTaken(part: string): boolean;
  bringOn(part: string, suggested: Suggested): Action<State>;
}

export const twistsOn = (state: TableState, stage: Id): Entry[] =>
  toldOn(state, stage).flatMap(({ words, card }) => (card ? { text: words, ...card } : []));
