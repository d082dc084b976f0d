/** The highest value that is read from the text, so that "Route 66" stays a name. */
const MOST_READ = 12;

/** A trait in a field. The name and the value are always what would be saved. */
export interface TypedTrait {
  name: string;
  value: number;
  /** While the field ends in the value: all of its text, and the value to go back to if the number is rubbed out. */
  typed?: { text: string; before: number };
}

export const fieldText = ({ name, typed }: TypedTrait): string => (typed?.text.startsWith(name) ? typed.text : name);

/** People write a trait as they would on paper, with its number: "genie 5", "genie: 5", "genie (5)". */
export function typeTrait<T extends TypedTrait>(trait: T, text: string): T {
  const before = trait.typed?.before ?? trait.value;
  const [, name, number] = /^(.*[^\s:,])[\s:,]+\(?([1-9]\d?)\)?\s*$/.exec(text) ?? [];
  return name !== undefined && Number(number) <= MOST_READ
    ? { ...trait, name, value: Number(number), typed: { text, before } }
    : { ...trait, name: text, value: before, typed: undefined };
}

/** A tapped value takes the place of a typed one. */
export const pickValue = <T extends TypedTrait>(trait: T, value: number): T => ({ ...trait, value, typed: undefined });
