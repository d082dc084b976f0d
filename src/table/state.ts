import type { Id } from '../log/ids.ts';
import { stored } from '../log/message.ts';
import { emptyLogState, type LogState } from '../log/state.ts';
import type { Versioned } from '../log/versions.ts';
import { type Care, emptyCare } from './care/state.ts';
import type { Character, Face } from './character/record.ts';
import { type ConventionState, noConvention } from './convention/state.ts';
import type { Ending } from './ending/state.ts';
import type { PicturesState } from './pictures/picture.ts';
import type { Run } from './scenario/events.ts';
import type { MomentRecord } from './story/moment.ts';
import type { Page } from './world/page.ts';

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
  /** Who has run it, from a logical time on. */
  gms: { seat: Id; time: number }[];
  started: number;
  ended: boolean;
  /** The logical time of its end. */
  endTime?: number;
  /** It was brought in while it ran, and has not been heard to end. */
  isCut?: true;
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
  /** The session that it was written in, or else the table. */
  stage: Id;
  titles: string[];
}

/** What people have added to the page of a character or note. See world/. */
export interface PageEdits {
  /** A character's. A note has its own. */
  words: Versioned<string> | null;
  /** Other names, given or dropped. */
  names: { name: string; kept: boolean }[];
  /** The passages in which its name means something else. */
  unlinked: Id[];
  /** Its names that never link. */
  neverLinked?: string[];
  /** The page as it came from an earlier table, and the face of a character who has no sheet here. */
  past?: Page;
  face?: Face;
}

/** What both games share. Each game's state extends it. */
export interface TableState extends LogState {
  name: string;
  game: string;
  /** Phones that have removed the table, and so are no copy of it. */
  left: Record<Id, true>;
  /** By seat: the table where it was made, and the phone. */
  seatOrigins: Record<Id, { table: Id; device: Id }>;
  sessions: Record<Id, Session>;
  /** By session. */
  endings: Record<Id, Ending>;
  /** When the table means to meet next. */
  nextDate: number | null;
  notes: Record<Id, Note>;
  pages: Record<Id, PageEdits>;
  characters: Record<Id, Character>;
  /** By session, or by table for play outside any. */
  moments: Record<Id, MomentRecord[]>;
  /** Who was brought on or sent off, and when: by session or table, and then by character. */
  placed: Record<Id, Record<Id, { isHere: boolean; time: number }>>;
  /** The scenario that a session runs. */
  runs: Record<Id, Run>;
  /** In the table's own words. */
  houseRules: string[];
  isPlaytesting: boolean;
  /** Answers to the ending's questions, by session. See playtest/poll.ts. */
  votes: Record<Id, Record<string, { event: Id; question: string; answer: number }>>;
  pictures: PicturesState;
  care: Care;
  convention: ConventionState;
}

export const emptyTable = (): TableState => ({
  ...emptyLogState(),
  name: '',
  game: '',
  left: {},
  seatOrigins: {},
  sessions: {},
  endings: {},
  nextDate: null,
  notes: {},
  pages: {},
  characters: {},
  moments: {},
  placed: {},
  runs: {},
  houseRules: [],
  isPlaytesting: false,
  votes: {},
  pictures: { on: {}, shown: [] },
  care: emptyCare(),
  convention: noConvention(),
});

/** In no language. Screens use the one in ui/context/names.ts. */
export const seatName = (state: TableState, seat: Id | null): string =>
  state.seats[seat ?? '']?.name ?? stored('Someone');
