// A character who comes by its card keeps its ids, so bringing in the whole of its table later doubles nothing.

import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { defineKind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { plain } from '../../log/text.ts';
import { firstVersion } from '../../log/versions.ts';
import { CharacterMade } from './characters.ts';
import { addMark, markOf } from './marks.ts';
import { rename } from './names.ts';
import { traitOf, traitsOf } from './sheet.ts';
import type { D0State } from './state.ts';
import { rewrite, traitText } from './traits.ts';

/** `version` is the event at home that wrote it, and `saw` the versions that it replaces. */
const carried = { version: field.effect, saw: field.list(field.effect) };

export const CharacterArrived = defineKind({
  type: 'character.arrive',
  label: say('kind.d0.character.arrive'),
  schema: v.object({
    character: field.id,
    isNew: v.boolean(),
    seat: v.nullable(field.id),
    name: v.nullable(v.object({ value: field.name, ...carried })),
    traits: field.list(v.object({ trait: field.effect, value: traitText, ...carried })),
    marks: field.list(
      v.object({ id: field.effect, kind: v.picklist(['consequence', 'sacrifice']), text: field.words }),
    ),
    saw: v.object({ clock: field.id }),
  }),
  scope: ({ character }) => character,
  introduces: ({ character, isNew }) => (isNew ? [character] : []),
  apply(state: D0State, { character: id, seat, name, traits, marks, saw }, event): void {
    if (name && !state.characters[id])
      CharacterMade.apply(state, { name: name.value, seat, traits: [], saw }, { ...event, id, makes: id });
    const sheet = need(state.characters[id]);
    if (name) rename(state, sheet, { version: name.version, value: name.value }, name.saw);
    for (const { trait, value, version, saw } of traits) {
      const held = traitOf(sheet, trait) ?? traitsOf(sheet).find((one) => plain(one.value.name) === plain(value.name));
      if (held && held.id !== trait) sheet.aliases[trait] = held.id;
      if (held) rewrite(state, sheet, held, { version, value }, saw);
      else sheet.traits[trait] = { id: trait, spent: null, uses: 0, lost: false, ...firstVersion(version, value) };
    }
    for (const mark of marks) {
      if (!markOf(sheet, mark.id)) addMark(sheet, { ...mark, auction: null, trait: null, mended: false });
    }
  },
});
