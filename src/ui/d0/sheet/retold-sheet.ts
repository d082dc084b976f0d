import type { Character, TraitText } from '../../../games/d0/state.ts';
import { attributeWords, traitName, typedTraitName } from '../../context/names.ts';

const reworded = (trait: TraitText, name: string, reword: (text: string) => string): TraitText => ({
  ...trait,
  name,
  attributes: trait.attributes.map(({ says, text }) => ({ says, text: reword(text) })),
});

/** For a text box: with what came from a deck in this phone's language. */
export const retoldSheet = (owner: Character): Character => ({
  ...owner,
  traits: owner.traits.map((trait) => ({
    ...trait,
    value: reworded(trait.value, traitName(owner, trait.value.name), attributeWords),
  })),
});

/** The way back: words that were left as they read are still the deck's. */
export function asRecorded(owner: Character, typed: TraitText): TraitText {
  const held = owner.traits.flatMap(({ value }) => value.attributes.map(({ text }) => text));
  const recorded = (text: string): string => held.find((one) => attributeWords(one) === text) ?? text;
  return reworded(typed, typedTraitName(owner, typed.name), recorded);
}
