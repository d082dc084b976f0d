import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { type Refusal, refuse } from '../../log/gate.ts';
import { faultOf, traitName, traitValue } from './fields.ts';

export const looseSheet = v.object({
  name: field.name,
  strives: field.words,
  traits: field.list(v.object({ name: traitName, value: traitValue })),
});

/** A sheet that belongs to no table. */
export type LooseSheet = v.InferOutput<typeof looseSheet>;

/** By a table's own limits, so that whatever is kept can be brought to one. */
export function checkSheet(sheet: LooseSheet): Refusal | LooseSheet {
  const checked = v.safeParse(looseSheet, sheet);
  return checked.success ? checked.output : refuse('invalid', faultOf(checked.issues[0]));
}
