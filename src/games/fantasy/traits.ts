import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import type { Action } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { notify } from '../../log/notices.ts';
import { firstVersion, revise } from '../../log/versions.ts';
import type { Change } from './conflict/state.ts';
import { traitText } from './fields.ts';
import { type Character, called, type FantasyState, type Trait, type TraitText } from './state.ts';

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
  apply(state: FantasyState, { character, trait, value, replaces }, { id }): void {
    changeTrait(state, need(state.characters[character]), { trait: trait ?? id, ...value }, id, replaces);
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
  else if (revise(trait, { version: event, value: { name, value, removed } }, seen)) {
    noticeRival(state, character.id, event, 'trait', name);
  }
}

export function noticeRival(
  state: FantasyState,
  character: Id,
  event: Id,
  part: 'name' | 'strives' | 'trait',
  trait = '',
): void {
  notify(state, {
    key: `rival ${event}`,
    text: say('notice.character.rival', { name: called(state, character), part, trait }),
    page: `character/${character}`,
  });
}

export const addTrait =
  (character: Id, name: string, value: number): Action<FantasyState> =>
  () => [TraitWritten.create({ character, trait: null, value: { name, value, removed: false }, replaces: [] })];

/** `replaces` is what the editor showed when it opened (`versionsOf`). */
export const editTrait =
  (character: Id, trait: Id, value: TraitText, replaces: Id[]): Action<FantasyState> =>
  () => [TraitWritten.create({ character, trait, value, replaces })];
