import type { Id } from '../../log/ids.ts';
import { plain } from '../../log/text.ts';
import type { Face } from '../character/record.ts';
import type { TableState } from '../state.ts';
import { COLOURS, type Colour, EMBLEM_GROUPS, EMBLEMS, type Emblem } from './emblems.ts';

export interface Look {
  emblem: Emblem;
  colour: Colour;
}

const SIGNS = Object.keys(EMBLEM_GROUPS.signs) as Emblem[];
const SUGGESTED = new Map(
  Object.entries(EMBLEMS).flatMap(([emblem, words]) => words.split(' ').map((word) => [word, emblem as Emblem])),
);

export const isEmblem = (name: string): name is Emblem => Object.hasOwn(EMBLEMS, name);

/** In "the king's taster" the last word says who it is, and in "captain of the guard" the last before "of". */
function suggestedBy(phrase: string): Emblem | undefined {
  return plain(phrase)
    .split(/ (?:of|who|with|from|in|to|under) |,/)
    .flatMap((clause) => clause.split(/\P{L}+/u).reverse())
    .map((word) => SUGGESTED.get(word) ?? SUGGESTED.get(word.replace(/s$/, '')))
    .find(Boolean);
}

/** The same on every phone, and at any table that the character visits. */
export function defaultLook(character: Id, words: readonly string[]): Look {
  const hash = [...character].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1_000_003, 0);
  return {
    emblem: words.map(suggestedBy).find(Boolean) ?? (SIGNS[Math.floor(hash / COLOURS.length) % SIGNS.length] as Emblem),
    colour: COLOURS[hash % COLOURS.length] as Colour,
  };
}

/** Of a character with a sheet here, or with only a page. */
export const faceOf = (state: TableState, id: Id): Face | undefined =>
  state.characters[id]?.face ?? state.pages[id]?.face;

// Every tap redraws the faces on screen.
const defaults = new WeakMap<readonly string[], Look>();

export function lookOf(state: TableState, character: Id): Look {
  const id = state.merged[character] ?? character;
  const { words = [], emblem, colour } = faceOf(state, id) ?? {};
  const given = defaults.get(words) ?? defaultLook(id, words);
  defaults.set(words, given);
  return {
    emblem: emblem && isEmblem(emblem) ? emblem : given.emblem,
    colour: COLOURS.find((known) => known === colour) ?? given.colour,
  };
}

/** Far round the wheel, and through all of it. */
const STRIDE = 5;

export const colourAfter = (first: Colour, steps: number): Colour =>
  COLOURS[(COLOURS.indexOf(first) + steps * STRIDE) % COLOURS.length] as Colour;
