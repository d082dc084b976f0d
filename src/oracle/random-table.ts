/** The lowest and highest roll that give a row. */
export type Range = [number, number];

export interface OracleRow {
  /** Above zero. A row of weight 3 comes up three times as often as one of weight 1. */
  weight: number;
  /** One line. `[name]` and `[Collection.name]` stand for a draw from another table. */
  text: string;
  /** Whom the row states or implies: "the ferryman", or with a cast, "the ferryman = Osk: strong, silent". */
  characters?: string[];
  /** A face for each of them. Only built-in decks have these. */
  emblems?: string[];
  /** The numbers that a book printed, kept only with `dice`. */
  range?: Range;
}

/** What a file or an editor holds, before it is given an id. */
export interface TableDraft {
  name: string;
  /** The wiki page or file whose tables belong together. References look here first. */
  collection?: string;
  /** Such as "2d6" or "d66". Absent where the weights alone number the rows, from 1 up. */
  dice?: string;
  rows: OracleRow[];
}

export type TableName = Pick<TableDraft, 'name' | 'collection'>;

export interface RandomTable extends TableDraft {
  id: string;
}

/** Rolls one die: a whole number from 1 to `sides`. */
export type Roll = (sides: number) => number;

export const MAX_WEIGHT = 1_000_000;
export const MAX_NAME_LENGTH = 90;
export const MAX_ENTRY_LENGTH = 10_000;

/** A wiki page calls its chief table "main", so that one goes by the name of the page. */
export const titleOf = ({ name, collection }: TableName): string =>
  collection && name.toLowerCase() === 'main' ? collection : name;

export const oneLine = (text: string): string =>
  text
    .replace(/[\s\p{Cc}\u200b]+/gu, ' ')
    .trim()
    .normalize();

/** Short, and without square brackets, so that a reference can name it. */
export const asName = (text: string): string =>
  oneLine(text)
    .slice(0, MAX_NAME_LENGTH)
    .replace(/\p{Cs}$/u, '')
    .replaceAll('[', '(')
    .replaceAll(']', ')')
    .trim();

export const splitCharacters = (list: string): string[] => list.split(';').map(oneLine).filter(Boolean);

/** Who a character is in the entry, and their name and traits if the row gives any. */
export function partAndCast(character: string): [part: string, cast: string] {
  const [part = '', ...cast] = character.split('=');
  return part.trim() ? [part.trim(), cast.join('=').trim()] : [character, ''];
}

export const partsOf = ({ characters = [] }: OracleRow): string[] => characters.map((one) => partAndCast(one)[0]);

/** `line` has "Name: trait, trait" for each of the parts, between semicolons. */
export const withCast = (parts: readonly string[], line?: string): string[] =>
  parts.map((part, at) => [part, line?.split(';')[at]?.trim()].filter(Boolean).join(' = '));
