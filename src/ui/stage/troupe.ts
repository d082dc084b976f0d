// What a game tells the stage, the display and the GM's roster. All of it is worked out from the state when shown.
import type { ComponentChildren } from 'preact';
import type { Action } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import type { Entry } from '../../oracle/entry.ts';
import type { Suggested } from '../../oracle/parts.ts';
import { beatsOn } from '../../table/stage/beats.ts';
import type { TableState } from '../../table/state.ts';

/** One of the cast. */
export interface Figure {
  id: Id;
  seat: Id | null;
  isGms: boolean;
  /** In today's story. The rest are folded away. */
  isOn: boolean;
  /** Under the name: an aim, or marks. */
  words: string;
  /** In one line. */
  traits: string;
  /** At the row's end: harm and the List, or what is spent. */
  standing: ComponentChildren;
}

/** A conflict that is over. */
export interface Settled {
  id: Id;
  time: number;
  text: string;
  /** Whom the line is about. */
  face: Id | undefined;
  /** Where it opens. */
  page: string;
}

export interface Troupe<State extends TableState = TableState> {
  /** The session, or the table itself for play outside any. */
  stage: Id;
  figures: Figure[];
  settled: Settled[];
  /** Who was in each conflict, in order. */
  conflicts: Id[][];
  /** The opening's draw, and the twists since. */
  drawn: Entry[];
  /** Whether someone of the draw has become a character. */
  isTaken(part: string): boolean;
  bringOn(part: string, suggested: Suggested): Action<State>;
}

export const twistsOn = (state: TableState, stage: Id): Entry[] =>
  beatsOn(state, stage).flatMap(({ text, card }) => (card ? { text, ...card } : []));
