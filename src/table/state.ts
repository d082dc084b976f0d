import { type Care, emptyCare } from './care/state.ts';
import { type ConventionState, noConvention } from './convention/state.ts';
import type { Ending } from './ending/state.ts';
import type { Id } from './ids.ts';
import { type Said, say, stored } from './said.ts';
import type { Versioned } from './versions.ts';

export interface Seat {
  id: Id;
  name: string;
}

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

/** Something that a merge settled, and that people should hear of once. */
export interface Notice {
  key: string;
  text: Said;
  /** Where to look at it, as a path inside the table: "character/<id>". */
  page?: string;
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
export interface TableState {
  name: string;
  game: string;
  seats: Record<Id, Seat>;
  /** The seat that each phone last took. A seat that is not among the values has no phone. */
  phones: Record<Id, Id>;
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
  notices: Record<string, Notice>;
  dismissed: Record<string, true>;
  /** What each merged seat, session or character became. */
  merged: Record<Id, Id>;
}

export const emptyTable = (): TableState => ({
  name: '',
  game: '',
  seats: {},
  phones: {},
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
  notices: {},
  dismissed: {},
  merged: {},
});

/** In no language. Screens use the one in ui/at-table/names.ts. */
export const seatName = (state: TableState, seat: Id | null): string =>
  state.seats[seat ?? '']?.name ?? stored('Someone');

/** `seatName`, as an argument of `say`. */
export const seatSaid = (state: TableState, seat: Id | null): Said | string =>
  state.seats[seat ?? '']?.name ?? say('seat.someone');
