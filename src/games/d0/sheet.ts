// Reading a character's sheet.
import { type Action, refuse } from '../../table/gate.ts';
import type { Id } from '../../table/ids.ts';
import { columnOf } from './options.ts';
import type { Character, Column, D0State, Spending, Trait } from './state.ts';
import { traitDoublings } from './value.ts';

export type SpentTrait = Trait & { spent: Spending };

export const nameOf = (state: D0State, character: Id): string => state.characters[character]?.name ?? 'Someone';

/** For a notice: how one thing came to be done twice for them. */
export const twice = ({ merged }: Character): string => (merged ? 'twice' : 'on two phones');

export const traitOf = (character: Character | undefined, id: Id): Trait | undefined =>
  character?.traits[character.aliases[id] ?? id];

export const traitName = (state: D0State, character: Id, trait: Id): string =>
  traitOf(state.characters[character], trait)?.value.name ?? 'a trait';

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

export const NOT_SPENT = refuse('not-spent', 'That trait is not spent.');

export const withCharacter =
  (id: Id, action: (character: Character) => Action<D0State>): Action<D0State> =>
  (state, ...rest) => {
    const character = state.characters[id];
    return character ? action(character)(state, ...rest) : refuse('no-character', 'That character is gone.');
  };
