import { type Message, say } from '../../log/message.ts';
import type { Line } from '../../table/pasted.ts';
import type { Part, Roles } from '../../table/roles.ts';
import type { Dice } from '../dice.ts';
import { asName, type Range } from '../random-table.ts';

/** A line number, or else a table's name or a row of it in a file that has no useful lines. */
export type Place = number | string | Message;

/** Something that the reader should know about an import. The rest of the file still imports. */
export interface Note {
  at?: Place;
  text: Message;
  /** The words of a line that the preview can offer to make a row. */
  line?: string;
}

export type { Line };

export const COLUMN_ROLES = ['roll', 'weight', 'text', 'ignore'] as const;

/** What the preview says that a column is. The numbers that lines start with are a column too. */
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** A row as a file gives it. An open range ("19+") has an infinite end. */
export interface FoundRow {
  at: Place;
  text: string;
  range?: Range;
  weight?: number;
  characters?: string[];
}

export interface FoundTable {
  at: Place;
  name?: string;
  /** Empty where the file says that the table belongs to none. */
  collection?: string;
  dice?: Dice;
  columns?: Part<ColumnRole>[];
  rows: FoundRow[];
}

export interface Found {
  /** What to call the format in the preview. */
  format: Message;
  /** The main table comes first. */
  tables: FoundTable[];
}

/** What every reader is handed: the preview's choices, and the notes to write into. */
export class Reader {
  readonly notes: Note[] = [];
  readonly roles: Roles<ColumnRole>;
  /** Whether a grid's text columns make one entry together, and whether one had several, so that the preview can ask. */
  readonly columns: { join: boolean; seen: boolean };

  /** For what has no name of its own, in the phone's language. */
  readonly words: { unnamed: string; link: string };

  constructor({ roles, columns, words }: Pick<Reader, 'roles' | 'columns' | 'words'>) {
    this.words = words;
    this.roles = roles;
    this.columns = columns;
  }

  note(at: Place | undefined, text: Message, line?: string): void {
    this.notes.push({ at, text, line });
  }

  leaveOut({ at, text }: Line): void {
    if (/[\p{L}\d]/u.test(text)) this.note(at, say('import.notRow', { text: excerpt(text) }), text);
  }

  notRun(at: Place, feature: string): void {
    this.note(at, say('import.notRun', { text: excerpt(feature) }));
  }

  notApplied(at: Place, feature: string): void {
    this.note(at, say('import.notApplied', { text: excerpt(feature) }));
  }
}

export const linesOf = (text: string): Line[] => text.split('\n').map((line, index) => ({ at: index + 1, text: line }));

export const isBlank = (text: string): boolean => !/\S/.test(text);

export const startsLower = (text: string): boolean => /^\s*\p{Ll}/u.test(text);

export const excerpt = (text: string): string => (text.length > 50 ? `${text.slice(0, 49).trim()}…` : text.trim());

export const rowIn = (table: string | Message, index: number): Message =>
  say('import.rowIn', { table, row: index + 1 });

export const countOf = <Item>(items: readonly Item[], test: (item: Item, index: number) => unknown): number =>
  items.reduce((count, item, index) => count + (test(item, index) ? 1 : 0), 0);

/** So many draws from one table. */
export const draws = (name: string, times = 1): string =>
  Array<string>(times)
    .fill(`[${asName(name)}]`)
    .join(', ');

export const mainFirst = (tables: FoundTable[], main: RegExp): FoundTable[] => [
  ...new Set([...tables.filter(({ name = '' }) => main.test(name.trim())), ...tables]),
];
