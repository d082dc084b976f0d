/** The highest value that is read from the text, so that "Route 66" stays a name. */
const MOST_READ = 12;

/** A trait in a field. The name and the value are always what would be saved. */
export interface TypedTrait {
  name: string;
  value: number;
  /** While the field ends in the value: all of its text, and the value to go back to if the number is rubbed out. */
  typed?: { text: string; before: number };
  /** The name ended in a number before this edit, as "Legion 9" does. Only a second number is then the value. */
  isNumbered?: boolean;
}

export const fieldText = ({ name, typed }: TypedTrait): string => (typed?.text.startsWith(name) ? typed.text : name);

/** People write a trait as they would on paper, with its number: "genie 5", "genie: 5", "genie - 5", "genie (5)". */
const WITH_NUMBER = /^(.*[^\s:,=–—-])[–—-]*[\s:,=][\s:,=–—-]*\(?([1-9]\d?)\)?\s*$/;

export function typeTrait<T extends TypedTrait>(trait: T, text: string): T {
  const before = trait.typed?.before ?? trait.value;
  // A field that is down to one letter has been started afresh.
  const isNumbered = text.length > 1 && (trait.isNumbered ?? WITH_NUMBER.test(trait.name));
  const [, name, number] = WITH_NUMBER.exec(text) ?? [];
  return name !== undefined && Number(number) <= MOST_READ && (!isNumbered || WITH_NUMBER.test(name))
    ? { ...trait, name, value: Number(number), isNumbered, typed: { text, before } }
    : { ...trait, name: text, value: before, isNumbered, typed: undefined };
}

/** A tapped value takes the place of a typed one. */
export const pickValue = <T extends TypedTrait>(trait: T, value: number): T => ({
  ...trait,
  value,
  typed: undefined,
  isNumbered: undefined,
});
