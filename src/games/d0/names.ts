// A character's name has versions, as a trait has.

import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { notify } from '../../log/notices.ts';
import { revise, type Version, versionsOf } from '../../log/versions.ts';
import { called } from './sheet.ts';
import type { Character, D0State } from './state.ts';

export function rename(state: D0State, character: Character, next: Version<string>, replaces: Id[]): void {
  const hasRival = revise(character.naming, next, replaces);
  character.name = next.value;
  for (const version of replaces) delete state.notices[`rival ${version}`];
  if (!hasRival) return;
  notify(state, {
    key: `rival ${next.version}`,
    text: say('notice.d0.rival-name', { name: called(character), merged: String(character.merged) }),
    page: `character/${character.id}`,
  });
}

export const CharacterNamed = defineKind({
  type: 'character.name',
  label: say('kind.d0.character.name'),
  schema: v.object({ character: field.id, name: field.name, replaces: field.list(field.id) }),
  scope: ({ character }) => character,
  apply(state: D0State, { character, name, replaces }, { id }): void {
    rename(state, need(state.characters[character]), { version: id, value: name }, replaces);
  },
});

/** Only earlier releases write it. It does not say what it saw, so it replaces every version. */
export const CharacterRenamed = defineKind({
  type: 'character.rename',
  label: say('kind.d0.character.rename'),
  schema: v.object({ character: field.id, name: field.name }),
  scope: ({ character }) => character,
  apply(state: D0State, { character: owner, name }, { id }): void {
    const character = need(state.characters[owner]);
    rename(state, character, { version: id, value: name }, versionsOf(character.naming));
  },
});
