import * as v from 'valibot';
import * as field from '../../log/fields.ts';

export const LIMITS = { attributes: 20, columns: 12, rate: 1_000, frames: 100, points: 100_000, price: 100 } as const;

export const column: v.GenericSchema<string> = v.union([
  field.id,
  v.picklist(['primary', 'secondary', 'tertiary', 'reserve']),
]);
export const short: v.GenericSchema<string> = field.text(field.LIMITS.name);
export const rate: v.GenericSchema<number> = field.whole(1, LIMITS.rate);
export const points: v.GenericSchema<number> = field.whole(0, LIMITS.points);
export const price: v.GenericSchema<number> = field.whole(0, LIMITS.price);
export const face: v.GenericSchema<number> = field.whole(1, LIMITS.points);
export const tally: v.GenericSchema<number> = field.whole(0, Number.MAX_SAFE_INTEGER);

/** One spending of a trait. `saw` is the auction that spent it, so that nothing returns a trait spent again since. */
export const spending = { trait: field.effect, saw: field.id };
