// Reading a character's sheet.

import { type Action, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { say } from '../../log/message.ts';
import { GONE } from '../../table/character/events.ts';
import { traitsOf } from '../../table/character/record.ts';
import { columnOf } from './options.ts';
import type { Character, Column, D0State, Spending, Trait } from './state.ts';
import { traitDoublings } from './value.ts';

export type SpentTrait = Trait & { spent: Spending };

export function traitOf(character: Character | undefined, id: Id): Trait | undefined {
  const own = character?.aliases[id] ?? id;
  return character?.traits.find((trait) => trait.id === own);
}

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
    return character ? action(character)(state, ...rest) : GONE;
  };
