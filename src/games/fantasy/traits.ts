import * as v from 'valibot';
import type { TableEvent } from '../../log/event.ts';
import * as field from '../../log/fields.ts';
import type { Action } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { effectId } from '../../log/ids.ts';
import { defineKind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { plain } from '../../log/text.ts';
import { firstVersion } from '../../log/versions.ts';
import { reviseTrait } from '../../table/character/edits.ts';
import { noteChange } from '../../table/story/moment.ts';
import type { Change } from './conflict/state.ts';
import { traitText } from './fields.ts';
import type { Character, FantasyState, Trait, TraitText } from './state.ts';

export const TraitWritten = defineKind({
  type: 'trait.write',
  label: say('kind.trait.write'),
  schema: v.object({
    character: field.id,
    trait: v.nullable(field.effect),
    value: traitText,
    replaces: field.list(field.id),
  }),
  scope: ({ character }) => character,
  apply(state: FantasyState, { character, trait, value, replaces }, event): void {
    const sheet = need(state.characters[character]);
    noteChange(state, event, character, traitOn(sheet, trait ?? event.id)?.value, value);
    changeTrait(state, sheet, { trait: trait ?? event.id, ...value }, event.id, replaces);
  },
});

/** The trait of this id, or the one that it has been merged into. */
export function traitOn(character: Character | undefined, id: Id): Trait | undefined {
  const trait = character?.traits.find((held) => held.id === id);
  return trait?.sameAs ? traitOn(character, trait.sameAs) : trait;
}

export function changeTrait(
  state: FantasyState,
  character: Character,
  change: Change,
  event: Id,
  replaces: Id[],
): void {
  const { trait: id, name, value, removed } = change;
  const trait = traitOn(character, id);
  // An edit to one copy of a merged trait loses nothing if the other reads as that copy did.
  const copy = character.traits.find((held) => held.id === id && held.sameAs);
  const seen = copy && copy.value.value === trait?.value.value ? [...replaces, trait.version] : replaces;
  if (!trait) character.traits.push({ id, ...firstVersion(event, { name, value, removed }) });
  else reviseTrait(state, character, trait, { version: event, value: { name, value, removed } }, seen);
}

/** Of two merged sheets, the one that stays comes first, and a trait that both have shows once. */
export function addFirstTraits(sheet: Character, texts: readonly TraitText[], { id, makes }: TableEvent): void {
  const made = texts.map((text, at): Trait => ({ id: effectId(id, at), ...firstVersion(makes, { ...text }) }));
  const [kept, others] = id === makes ? [made, sheet.traits] : [sheet.traits, made];
  const hidden = others.map((trait) => {
    const { name, value } = trait.value;
    const isCopy = kept.some((held) => plain(held.value.name) === plain(name) && held.value.value === value);
    return isCopy ? { ...trait, value: { name, value, removed: true }, copied: trait.version } : trait;
  });
  sheet.traits = [...kept, ...hidden];
}

export const addTrait =
  (character: Id, name: string, value: number): Action<FantasyState> =>
  () => [TraitWritten.create({ character, trait: null, value: { name, value, removed: false }, replaces: [] })];

/** `replaces` is what the editor showed when it opened (`versionsOf`). */
export const editTrait =
  (character: Id, trait: Id, value: TraitText, replaces: Id[]): Action<FantasyState> =>
  () => [TraitWritten.create({ character, trait, value, replaces })];
