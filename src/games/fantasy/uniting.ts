import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { defineKind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { notify } from '../../log/notices.ts';
import { plain } from '../../log/text.ts';
import { called } from '../../table/character/record.ts';
import { uniteClaims } from './conflict/claims.ts';
import type { Character, FantasyState, Trait } from './state.ts';

/** Traits of one name become the first of them. Gives those that are left with more than one value. */
function unite(sheet: Character): Trait[] {
  const firsts = new Map<string, Trait>();
  const differing = new Set<Trait>();
  for (const trait of sheet.traits) {
    const { version, value, copied, sameAs } = trait;
    if (sameAs || (value.removed && copied !== version)) continue;
    const kept = firsts.get(plain(value.name));
    if (!kept) {
      if (!value.removed) firsts.set(plain(value.name), trait);
      continue;
    }
    for (const other of [{ version, value: { ...value, removed: false } }, ...trait.rivals]) {
      if ([kept, ...kept.rivals].some((held) => held.value.value === other.value.value)) continue;
      kept.rivals.push(other);
      differing.add(kept);
    }
    Object.assign(trait, { value: { ...value, removed: true }, rivals: [], sameAs: kept.id });
  }
  return [...differing];
}

/** A merge reads both sheets as one from their beginnings. This compares their traits as they have become since. */
export const TraitsUnited = defineKind({
  type: 'character.unite',
  label: say('kind.character.unite'),
  schema: v.object({ character: field.id }),
  scope: ({ character }) => character,
  afterMerge: (state: FantasyState, into) => (state.characters[into] ? { character: into } : null),
  apply(state: FantasyState, { character }, { id }): void {
    const differing = unite(need(state.characters[character])).map(({ value }) =>
      say('trait.quoted', { name: value.name }),
    );
    uniteClaims(state);
    if (differing.length === 0) return;
    notify(state, {
      key: `values ${id}`,
      text: say('notice.character.values', { name: called(state, character), traits: differing }),
      page: `character/${character}`,
    });
  },
});
