// The people whom an entry names, on their way to being characters.
import { plain } from '../log/text.ts';
import type { DeckTrait } from '../table/character/record.ts';
import { storedKey } from '../words/catalogue.ts';
import type { Entry } from './entry.ts';

/** "the customs officer who takes bribes" is too long to say at every claim. */
export const shortPart = (part: string): string => part.replace(/(?<!\bone)(,| who| whose| that| which) .*/, '');

/** As a trait: "customs officer". */
export const archetypeOf = (part: string): string => shortPart(part).replace(/^(the|an?) /i, '');

export interface Suggested {
  /** Short enough to call across a table. Someone's own row may leave it empty. */
  name: string;
  /** In English. */
  traits: DeckTrait[];
}

/** A name, and then traits. What is in brackets belongs to one trait. */
const castOn = (line: string, at: number): string[] =>
  (line.split(';')[at] ?? '').split(/[:,](?![^(]*\))/).map((words) => words.trim());

/** `retell` puts a line into the reader's language. A name is the one that its maker read, on every phone. */
export function suggestedFor(
  { characters, cast = '', emblems }: Entry,
  part: string,
  retell = (line: string): string => line,
): Suggested | undefined {
  const at = characters.indexOf(part);
  const [[name = ''], [, ...written]] = [castOn(retell(cast), at), castOn(cast, at)];
  const emblem = emblems?.[at];
  const traits = written.flatMap((trait, place) =>
    trait ? { name: trait, id: `${storedKey(cast)}.${at}.${place + 1}`, ...(emblem && place === 0 && { emblem }) } : [],
  );
  return name || traits.length > 0 ? { name, traits } : undefined;
}

/** What they are in the draw comes first. Someone's own oracle has no translation, so its id finds none. */
export function traitsOfPart(part: string, { traits }: Suggested): { traits: string[]; deck: DeckTrait[] } {
  const all = [{ name: archetypeOf(part), id: storedKey(part) }, ...traits];
  const deck = all.filter(({ name }, at) => all.findIndex((other) => plain(other.name) === plain(name)) === at);
  return { traits: deck.map(({ name }) => name), deck };
}

/** `find` gives the translation of the line or part that an id begins with. */
export function retoldTrait({ name, id }: DeckTrait, find: (key: string) => string | undefined): string {
  const [key = '', at, place] = id.split('.');
  const told = find(key);
  return (told && (at ? castOn(told, Number(at))[Number(place)] : archetypeOf(told))) || name;
}
