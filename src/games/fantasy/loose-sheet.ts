import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import type { Refusal } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { effectId, idFromBytes, idToBytes } from '../../log/ids.ts';
import type { Card } from '../../table/card/card.ts';
import { faultOf } from '../../table/character/events.ts';
import { defaultLook } from '../../table/faces/face.ts';
import { traitName, traitValue } from './fields.ts';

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
  return checked.success ? checked.output : faultOf(checked.issues[0]);
}

/** It may be an old copy of a table's character, so it goes by an id of its own. */
export function looseCard({ id: kept, name, strives, traits }: LooseSheet & { id: Id }): Card {
  const id = idFromBytes(idToBytes(kept).reverse());
  const character = {
    id,
    name: { version: id, value: name.slice(0, field.LIMITS.name) },
    aim: { version: id, value: strives },
    traits: traits.map((trait, at) => ({ id: effectId(id, at), version: id, value: { ...trait, removed: false } })),
    outdated: '',
    look: defaultLook(kept, [name, ...traits.map((trait) => trait.name)]),
  };
  return { game: 'fantasy', time: 0, character, items: [] };
}
