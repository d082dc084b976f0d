import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { type Action, type Refusal, refuse } from '../../log/gate.ts';
import { effectId, type Id } from '../../log/ids.ts';
import { defineKind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { plain } from '../../log/text.ts';
import { firstVersion, type Version, versionsOf } from '../../log/versions.ts';
import { reviseTrait } from '../../table/character/edits.ts';
import { traitsOf } from '../../table/character/record.ts';
import { noteChange } from '../../table/story/moment.ts';
import * as own from './fields.ts';
import { traitOf, withCharacter } from './sheet.ts';
import type { Character, D0State, Trait, TraitText } from './state.ts';

export const traitText: v.GenericSchema<TraitText> = v.object({
  name: field.name,
  column: own.column,
  attributes: field.list(
    v.object({ says: v.nullable(v.picklist(['how', 'why'])), text: own.short }),
    own.LIMITS.attributes,
  ),
  removed: v.boolean(),
});

export const traitNamed = (character: Character, name: string): Trait | undefined =>
  traitsOf(character).find((trait) => plain(trait.value.name) === plain(name));

const isSame = (a: TraitText, b: TraitText): boolean => plain(JSON.stringify(a)) === plain(JSON.stringify(b));

/** One trait, written on two phones or on two copies of the sheet. Where the two differ, both versions are kept. */
function unite(state: D0State, character: Character, trait: Trait, { version, value }: Version<TraitText>): void {
  reviseTrait(state, character, trait, { version, value: isSame(trait.value, value) ? trait.value : value }, []);
}

/** An edit has given it another trait's name. */
function absorb(state: D0State, character: Character, kept: Trait, gone: Trait): void {
  const { aliases } = character;
  for (const id of Object.keys(aliases)) if (aliases[id] === gone.id) aliases[id] = kept.id;
  aliases[gone.id] = kept.id;
  character.traits = character.traits.filter(({ id }) => id !== gone.id);
  kept.spent ??= gone.spent;
  kept.lost ||= gone.lost;
  kept.rivals.push(...gone.rivals);
  unite(state, character, kept, gone);
}

/** A name that the sheet has already is the same trait. */
export function writeTraits(state: D0State, character: Character, texts: readonly TraitText[], cause: Id): void {
  const held = new Map(traitsOf(character).map((trait) => [plain(trait.value.name), trait]));
  for (const [at, value] of texts.entries()) {
    const id = effectId(cause, at);
    const twin = held.get(plain(value.name));
    if (twin) {
      character.aliases[id] = twin.id;
      unite(state, character, twin, { version: id, value });
    } else {
      character.traits.push({ id, spent: null, uses: 0, lost: false, ...firstVersion(id, value) });
    }
  }
}

export const TraitsAdded = defineKind({
  type: 'trait.add',
  label: say('kind.d0.trait.add'),
  schema: v.object({ character: field.id, traits: field.list(traitText) }),
  scope: ({ character }) => character,
  apply(state: D0State, { character, traits }, event): void {
    const owner = need(state.characters[character]);
    for (const trait of traits) noteChange(state, event, character, traitNamed(owner, trait.name)?.value, trait);
    writeTraits(state, owner, traits, event.id);
  },
});

export const TraitEdited = defineKind({
  type: 'trait.edit',
  label: say('kind.d0.trait.edit'),
  schema: v.object({ character: field.id, trait: field.effect, value: traitText, replaces: field.list(field.effect) }),
  scope: ({ character }) => character,
  apply(state: D0State, { character, trait, value, replaces }, event): void {
    const owner = need(state.characters[character]);
    const edited = need(traitOf(owner, trait));
    noteChange(state, event, character, edited.value, value);
    reviseTrait(state, owner, edited, { version: event.id, value }, replaces);
    const twin = traitsOf(owner).find((other) => other !== edited && plain(other.value.name) === plain(value.name));
    if (twin && !value.removed) absorb(state, owner, twin, edited);
  },
});

const sameName = (name: string): Refusal => refuse('same-name', say('d0.same-trait', { trait: name }));

export function repeatIn(traits: readonly TraitText[]): Refusal | undefined {
  const names = traits.map(({ name }) => plain(name));
  const repeated = traits.find(({ name }, at) => names.indexOf(plain(name)) < at);
  return repeated && sameName(repeated.name);
}

/** Those that the sheet has by name are brought up to date, and stay spent if they were. */
export const addTraits = (id: Id, traits: readonly TraitText[]): Action<D0State> =>
  withCharacter(id, (character) => () => {
    if (traits.length === 0) return refuse('empty', say('d0.no-traits'));
    const fresh = traits.filter(({ name }) => !traitNamed(character, name));
    const edits = traits.flatMap((value) => {
      const held = traitNamed(character, value.name);
      if (!held || JSON.stringify(held.value) === JSON.stringify(value)) return [];
      return TraitEdited.create({ character: id, trait: held.id, value, replaces: versionsOf(held) });
    });
    const added = fresh.length > 0 ? [TraitsAdded.create({ character: id, traits: fresh })] : [];
    return repeatIn(traits) ?? [...added, ...edits];
  });

/** `replaces` is what the editor showed when it opened, so an edit that arrived meanwhile is kept. */
export const editTrait = (id: Id, trait: Id, value: TraitText, replaces: Id[]): Action<D0State> =>
  withCharacter(id, (character) => () => {
    const held = traitOf(character, trait);
    if (!held) return refuse('no-trait', say('d0.no-trait'));
    if (!value.removed && (traitNamed(character, value.name) ?? held) !== held) return sameName(value.name);
    return [TraitEdited.create({ character: id, trait, value, replaces })];
  });

export const addTrait = (id: Id, trait: TraitText): Action<D0State> =>
  withCharacter(id, (character) =>
    traitNamed(character, trait.name) ? () => sameName(trait.name) : addTraits(id, [trait]),
  );
