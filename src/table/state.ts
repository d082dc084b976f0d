import type { Id } from '../log/ids.ts';
import { stored } from '../log/message.ts';
import { emptyLogState, type LogState } from '../log/state.ts';
import type { Versioned } from '../log/versions.ts';
import { type Care, emptyCare } from './care/state.ts';
import { type ConventionState, noConvention } from './convention/state.ts';
import type { Ending } from './ending/state.ts';

export interface Session {
  id: Id;
  /** Where it was played. Each table numbers its own, so bringing one in renumbers nothing. */
  table: Id;
  /** The name of that table, if it was brought in. */
  from?: string;
  number: number;
  gm: Id | null;
  /** The GM is among them. */
  present: Id[];
  started: number;
  ended: boolean;
}

export const NOTE_TOPICS = ['person', 'place', 'thing', 'lore'] as const;

export interface NoteText {
  topic: (typeof NOTE_TOPICS)[number];
  title: string;
  text: string;
  removed: boolean;
}

export interface Note extends Versioned<NoteText> {
  id: Id;
  author: Id | null;
}

/** What people have added to the page of a character or note. See world/. */
export interface PageEdits {
  /** A character's. A note has its own. */
  words: Versioned<string> | null;
  /** Other names, given or dropped. */
  names: { name: string; kept: boolean }[];
  /** The passages in which its name means something else. */
  unlinked: Id[];
}

/** What a character's emblem and colour come from. See faces/. */
export interface Face {
  /** Its name, part and traits as they were when it was made. */
  words: string[];
  emblem?: string;
  colour?: string;
}

/** Something told between the mechanics. See stage/. */
export interface Beat {
  id: Id;
  time: number;
  kind: 'scene' | 'line' | 'twist';
  text: string;
  /** The rest of a twist's oracle entry. */
  card?: { table: string; source: string; row: number; characters: string[]; problem?: string };
}

/** What both games share. Each game's state extends it. */
export interface TableState extends LogState {
  name: string;
  game: string;
  /** Phones that have removed the table, and so are no copy of it. */
  left: Record<Id, true>;
  sessions: Record<Id, Session>;
  /** By session. */
  endings: Record<Id, Ending>;
  notes: Record<Id, Note>;
  pages: Record<Id, PageEdits>;
  faces: Record<Id, Face>;
  /** By session, or by table for play outside any. */
  beats: Record<Id, Beat[]>;
  /** In the table's own words. */
  houseRules: string[];
  /** Answers to the ending's questions, by session. See playtest/poll.ts. */
  votes: Record<Id, Record<string, { event: Id; question: string; answer: number }>>;
  care: Care;
  convention: ConventionState;
}

export const emptyTable = (): TableState => ({
  ...emptyLogState(),
  name: '',
  game: '',
  left: {},
  sessions: {},
  endings: {},
  notes: {},
  pages: {},
  faces: {},
  beats: {},
  houseRules: [],
  votes: {},
  care: emptyCare(),
  convention: noConvention(),
});

/** In no language. Screens use the one in ui/context/names.ts. */
export const seatName = (state: TableState, seat: Id | null): string =>
  state.seats[seat ?? '']?.name ?? stored('Someone');
