import { type Message, say } from '../../log/message.ts';
import type { Dice } from '../dice.ts';
import type { Range } from '../random-table.ts';

/** A line number, or else a table's name or a row of it in a file that has no useful lines. */
export type Place = number | string | Message;

/** Something that the reader should know about an import. The rest of the file still imports. */
export interface Note {
  at?: Place;
  text: Message;
  /** The words of a line that the preview can offer to make a row. */
  line?: string;
}

export interface Line {
  at: number;
  text: string;
}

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
  rows: FoundRow[];
}

export interface Found {
  /** What to call the format in the preview. */
  format: Message;
  /** The main table comes first. */
  tables: FoundTable[];
}

/** What every reader is handed, and writes its notes into. */
export interface Reader {
  notes: Note[];
  /** Whether a grid's text columns make one entry together. */
  joinColumns: boolean;
  /** Set by a reader that met several text columns, so that the preview can offer the choice. */
  sawColumns: boolean;
}

export const linesOf = (text: string): Line[] => text.split('\n').map((line, index) => ({ at: index + 1, text: line }));

export const isBlank = (text: string): boolean => !/\S/.test(text);

export const startsLower = (text: string): boolean => /^\s*\p{Ll}/u.test(text);

export const excerpt = (text: string): string => (text.length > 50 ? `${text.slice(0, 49).trim()}…` : text.trim());

export const rowIn = (table: string | Message, index: number): Message =>
  say('import.rowIn', { table, row: index + 1 });

export const countOf = <Item>(items: readonly Item[], test: (item: Item, index: number) => unknown): number =>
  items.reduce((count, item, index) => count + (test(item, index) ? 1 : 0), 0);

export function leaveOut(reader: Reader, { at, text }: Line): void {
  if (/[\p{L}\d]/u.test(text))
    reader.notes.push({ at, text: say('import.notRow', { text: excerpt(text) }), line: text });
}

export function notRun(reader: Reader, at: Place, feature: string): void {
  reader.notes.push({ at, text: say('import.notRun', { text: excerpt(feature) }) });
}

export function notApplied(reader: Reader, at: Place, feature: string): void {
  reader.notes.push({ at, text: say('import.notApplied', { text: excerpt(feature) }) });
}

export function noWeight(reader: Reader, at: Place): void {
  reader.notes.push({ at, text: say('import.noWeight') });
}

export const mainFirst = (tables: FoundTable[], main: RegExp): FoundTable[] => [
  ...new Set([...tables.filter(({ name = '' }) => main.test(name.trim())), ...tables]),
];

export function noWords(reader: Reader, at: Place): void {
  reader.notes.push({ at, text: say('import.noWords') });
}
