// The people whom an entry names, on their way to being characters.
import type { DeckTrait } from '../table/character/record.ts';
import { storedKey } from '../words/catalogue.ts';
import type { Entry } from './entry.ts';

/** "the customs officer who takes bribes" is too long to say at every claim. */
export const shortPart = (part: string): string => part.replace(/(?<!\bone)(,| who| whose| that| which) .*/, '');

/** As a trait: "customs officer". */
export const archetypeOf = (part: string): string => shortPart(part).replace(/^(the|an?) /i, '');

export interface Suggested {
  /** Short enough to call across a table. */
  name: string;
  /** In English. */
  traits: DeckTrait[];
}

/** By deck. A line is a card, and has "Name: trait, trait" for each of its characters, parted by semicolons. */
export type Suggestions = Record<string, readonly string[]>;

const castOn = (line: string, at: number): string[] => line.split('; ')[at]?.split(/: |, /) ?? [];

/** `retell` puts a line into the reader's language. A name is the one that its maker read, on every phone. */
export function suggestedFor(
  all: Suggestions,
  { table, row, characters }: Entry,
  part: string,
  retell = (line: string): string => line,
): Suggested | undefined {
  const line = (Object.hasOwn(all, table) && all[table]?.[row]) || '';
  const at = characters.indexOf(part);
  const [[name], [, ...traits]] = [castOn(retell(line), at), castOn(line, at)];
  if (!name || traits.length === 0) return undefined;
  return { name, traits: traits.map((trait, place) => ({ name: trait, id: `${storedKey(line)}.${at}.${place + 1}` })) };
}

/** What they are in the draw comes first. Someone's own oracle has no translation, so its id finds none. */
export function traitsOfPart(part: string, { traits }: Suggested): { traits: string[]; deck: DeckTrait[] } {
  const deck = [{ name: archetypeOf(part), id: storedKey(part) }, ...traits];
  return { traits: deck.map(({ name }) => name), deck };
}

/** `find` gives the translation of the line or part that an id begins with. */
export function retoldTrait({ name, id }: DeckTrait, find: (key: string) => string | undefined): string {
  const [key = '', at, place] = id.split('.');
  const told = find(key);
  return (told && (at ? castOn(told, Number(at))[Number(place)] : archetypeOf(told))) || name;
}
