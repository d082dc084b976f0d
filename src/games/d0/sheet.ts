// Reading a character's sheet.
import { type Action, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { type Message, say, stored } from '../../log/message.ts';
import { columnOf } from './options.ts';
import type { Character, Column, D0State, Spending, Trait } from './state.ts';
import { traitDoublings } from './value.ts';

export type SpentTrait = Trait & { spent: Spending };

/** What one of the ST's is named until someone thinks of better. */
export const OPPONENT: string = stored('Opponent');

/** As it is stored. A screen goes by `called`. */
export const nameOf = (state: D0State, character: Id): string => state.characters[character]?.name ?? stored('Someone');

/** A typed name as it is, and "Opponent 2" for each phone to word. */
export function called(character: Pick<Character, 'name'> | undefined): Message | string {
  if (!character) return say('d0.someone');
  const [, stem, number = 'none'] = /^(\w+)(?: ([1-9]\d*))?$/.exec(character.name) ?? [];
  return stem === OPPONENT ? say('d0.opponent', { number }) : character.name;
}

export const traitOf = (character: Character | undefined, id: Id): Trait | undefined =>
  character?.traits[character.aliases[id] ?? id];

export const traitsOf = (character: Character): Trait[] =>
  Object.values(character.traits).filter((trait) => !trait.value.removed);

export const doublingsOf = (trait: Trait): number => traitDoublings(trait.value.attributes.length);

export const isAvailable = (trait: Trait): boolean => !trait.spent && !trait.lost && !trait.value.removed;

/** Spent, and able to come back. */
export const isSpent = (trait: Trait | undefined): trait is SpentTrait =>
  !!trait?.spent && !trait.lost && !trait.value.removed;

export const spentTraits = (character: Character): SpentTrait[] => traitsOf(character).filter(isSpent);

export const inColumn = <T extends Trait>(state: D0State, traits: readonly T[], column: Column): T[] =>
  traits.filter((trait) => columnOf(state, trait.value.column).id === column.id);

/** The trait, if it is still spent by that auction. */
export function stillSpent(character: Character, id: Id, auction: Id): SpentTrait | undefined {
  const trait = traitOf(character, id);
  return trait?.spent?.auction === auction ? (trait as SpentTrait) : undefined;
}

export const spendingOf = (trait: SpentTrait): { trait: Id; saw: Id } => ({
  trait: trait.id,
  saw: trait.spent.auction,
});

export const NOT_SPENT = refuse('not-spent', say('d0.not-spent'));

export const withCharacter =
  (id: Id, action: (character: Character) => Action<D0State>): Action<D0State> =>
  (state, ...rest) => {
    const character = state.characters[id];
    return character ? action(character)(state, ...rest) : refuse('no-character', say('d0.no-character'));
  };
