// Traits to start a sheet from. They are recorded in English, and each phone shows them in its own language.

import { stored } from '../../log/message.ts';
import { plain } from '../../log/text.ts';
import type { Genre } from '../../oracle/decks/decks.ts';
import { archetypeOf, type Suggested, traitsOfPart } from '../../oracle/parts.ts';
import type { Roll } from '../../oracle/random-table.ts';
import type { DeckTrait } from '../../table/character/record.ts';
import { storedKey } from '../../words/catalogue.ts';
import { columnAt } from './options.ts';
import type { D0State, TraitText } from './state.ts';
import { readAttribute, readTrait } from './trait-text.ts';

export type Starter = [name: string, ...attributes: string[]];

const BY_CALLING = stored('why: knows the life');

// biome-ignore format: a line for each genre
const CALLINGS: Record<Genre, string[]> = {
  fantasy: [stored('a knight'), stored('a witch'), stored('a thief'), stored('a hunter'), stored('a bard'), stored('a healer')],
  stars: [stored('a pilot'), stored('an engineer'), stored('an android'), stored('a marine'), stored('a medic'), stored('a scavenger')],
  today: [stored('a detective'), stored('a reporter'), stored('a hacker'), stored('a driver'), stored('a nurse'), stored('a boxer')],
};

/** By column. They suit anyone in any setting. */
const FOR_ANYONE: Starter[][] = [
  [
    [stored('sharp eyes'), stored('how: spots the odd detail'), stored('why: was fooled once')],
    [stored('quick thinking'), stored('how: acts first'), stored('why: often in trouble')],
    [stored('persuasive'), stored('how: face to face'), stored('why: believes every word')],
    [stored('persistent'), stored('how: wears them down'), stored('why: hates to lose')],
  ],
  [
    [stored('the right tool'), stored('how: badly misused'), stored('why: throws nothing away')],
    [stored('hears things'), stored('how: by keeping quiet'), stored('why: easily overlooked')],
    [stored('a way out'), stored('how: round the back'), stored('why: always checks')],
    [stored('tougher than they look'), stored('how: gets up again'), stored('why: has had worse')],
  ],
  [
    [stored('a favour owed'), stored('how: asked in private'), stored('why: once saved a life')],
    [stored('an old friend'), stored('how: no questions asked'), stored('why: partners in crime')],
    [stored('someone’s secret'), stored('how: a hint will do'), stored('why: saw it happen')],
  ],
  [
    [stored('a promise'), stored('how: at any cost'), stored('why: someone is waiting')],
    [stored('sheer luck'), stored('how: at the last moment'), stored('why: long overdue')],
    [stored('an old grudge'), stored('how: served cold'), stored('why: never forgave')],
  ],
];

const BY_CHOICE: Starter[] = [
  [stored('handy in a fight'), stored('how: fights dirty'), stored('why: the youngest of five')],
  [stored('sneaky'), stored('how: in the dark'), stored('why: a misspent youth')],
  [stored('a good liar'), stored('how: keeps it nearly true'), stored('why: daily practice')],
  [stored('frightening'), stored('how: never shouts'), stored('why: there are stories')],
];

/** What someone who builds a sheet is offered, by column. */
export const startersFor = (genre: Genre): Starter[][] =>
  FOR_ANYONE.map((column, at) =>
    at > 0 ? column : [...CALLINGS[genre].map((name): Starter => [name, BY_CALLING]), ...column, ...BY_CHOICE],
  );

export const deckTraitOf = (name: string): DeckTrait => ({ name: archetypeOf(name), id: storedKey(name) });

export interface StartingSheet {
  traits: TraitText[];
  deck: DeckTrait[];
}

export const sheetOfStarters = (state: D0State, columns: readonly Starter[][]): StartingSheet => ({
  traits: columns.flatMap((starters, at) =>
    starters.map(([name, ...attributes]) => ({
      name: archetypeOf(name),
      column: columnAt(state, at).id,
      attributes: attributes.map(readAttribute),
      removed: false,
    })),
  ),
  deck: columns.flat().map(([name]) => deckTraitOf(name)),
});

/** For each column, how many attributes each of its dealt traits has. */
const DEALT = [[0], [1, 0], [1], [2]];

/** What they are in the draw and the traits that it gives them, and then enough in every column to play. */
export function sheetOfPart(state: D0State, part: string, suggested: Suggested, roll: Roll): StartingSheet {
  const { traits: names, deck } = traitsOfPart(part, suggested);
  const column = columnAt(state, 0).id;
  const own = names.map((name, at) =>
    at > 0 ? readTrait(name, column) : { name, column, attributes: [readAttribute(BY_CALLING)], removed: false },
  );
  const isNew = ([name]: Starter): boolean => !own.some((trait) => plain(trait.name) === plain(archetypeOf(name)));
  const dealt = FOR_ANYONE.map((starters, at) => {
    const left = starters.filter(isNew);
    return (DEALT[at] ?? []).flatMap((attributes) =>
      left.splice(roll(left.length || 1) - 1, 1).map((starter) => starter.slice(0, attributes + 1) as Starter),
    );
  });
  const rest = sheetOfStarters(state, dealt);
  return { traits: [...own, ...rest.traits], deck: [...deck, ...rest.deck] };
}
