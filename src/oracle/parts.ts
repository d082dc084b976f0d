// The people whom an entry names, on their way to being characters.
import type { Entry } from './entry.ts';

/** "the customs officer who takes bribes" is too long to say at every claim. */
export const shortPart = (part: string): string => part.replace(/(?<!\bone)(,| who| whose| that| which) .*/, '');

/** As a trait: "customs officer". */
export const archetypeOf = (part: string): string => shortPart(part).replace(/^(the|an?) /i, '');

export interface Suggested {
  /** Short enough to call across a table. */
  name: string;
  traits: string[];
}

/** By deck. A line is a card, and has "Name: trait, trait" for each of its characters, parted by semicolons. */
export type Suggestions = Record<string, readonly string[]>;

/** `retell` puts a line into the reader's language. */
export function suggestedFor(
  all: Suggestions,
  { table, row, characters }: Entry,
  part: string,
  retell = (line: string): string => line,
): Suggested | undefined {
  const card = Object.hasOwn(all, table) ? all[table]?.[row] : undefined;
  const [name, traits] =
    retell(card ?? '')
      .split('; ')
      [characters.indexOf(part)]?.split(': ') ?? [];
  return name && traits ? { name, traits: traits.split(', ') } : undefined;
}
