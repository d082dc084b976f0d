import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import type { Action } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { notify } from '../../log/notices.ts';
import { plain } from '../../log/text.ts';
import { firstVersion, versionsOf } from '../../log/versions.ts';
import { giveFace } from '../../table/faces/choosing.ts';
import { findTwins, type Twins } from '../../table/twins.ts';
import { clockOf } from './clock.ts';
import * as own from './fields.ts';
import { CharacterNamed } from './names.ts';
import { called, withCharacter } from './sheet.ts';
import type { Character, D0State, TraitText } from './state.ts';
import { repeatIn, traitText, writeTraits } from './traits.ts';

export const CharacterMade = defineKind({
  type: 'character.make',
  label: say('kind.d0.character.make'),
  schema: v.object({
    name: field.name,
    seat: v.nullable(field.id),
    traits: field.list(traitText),
    // Earlier releases neither write nor read it.
    part: v.exactOptional(field.words),
    saw: v.object({ clock: field.id }),
  }),
  apply(state: D0State, { name, seat, traits, part, saw }, { id, makes }): void {
    const merged = makes in state.characters;
    state.characters[makes] ??= {
      id: makes,
      name,
      naming: firstVersion(makes, name),
      merged,
      seat,
      retired: false,
      traits: {},
      aliases: {},
      marks: [],
      points: 0,
      paid: 0,
      played: 0,
      stakes: [],
      staked: false,
      clock: saw.clock,
    };
    const character = state.characters[makes];
    character.merged = merged;
    if (part) character.part ??= part;
    if (id === makes) Object.assign(character, { name, naming: firstVersion(id, name), seat });
    giveFace(state, makes, [name, ...traits.map((trait) => trait.name)], id === makes);
    writeTraits(state, character, traits, id);
  },
});

export const CharacterHanded = defineKind({
  type: 'character.hand',
  label: say('kind.d0.character.hand'),
  schema: v.object({ character: field.id, seat: v.nullable(field.id) }),
  scope: ({ character }) => character,
  apply(state: D0State, { character, seat }): void {
    need(state.characters[character]).seat = seat;
  },
});

export function notePlayedRetired(state: D0State, character: Character): void {
  const { id, played, merged } = character;
  notify(state, {
    key: `retired ${id} ${played}`,
    text: say('notice.d0.played-retired', { name: called(character), merged: String(merged) }),
    page: `character/${id}`,
  });
}

export const CharacterRetired = defineKind({
  type: 'character.retire',
  label: say('kind.d0.character.retire'),
  schema: v.object({ character: field.id, retired: v.boolean(), saw: v.object({ played: own.tally }) }),
  scope: ({ character }) => character,
  effect: ({ character, retired, saw }) => `retire ${character} ${retired} ${saw.played}`,
  apply(state: D0State, { character: id, retired, saw }): void {
    const character = need(state.characters[id]);
    character.retired = retired;
    if (retired && character.played > saw.played) notePlayedRetired(state, character);
  },
});

/** With no seat, it is one of the ST's. */
export const makeCharacter =
  (name: string, seat: Id | null, traits: readonly TraitText[], part?: string): Action<D0State> =>
  (state, actor, { table }) =>
    repeatIn(traits) ?? [
      CharacterMade.create({
        name,
        seat,
        traits: [...traits],
        ...(part && { part }),
        saw: { clock: clockOf(state, actor.seat, table) },
      }),
    ];

/** `replaces` is what the editor showed when it opened, if that may no longer be what the sheet has. */
export const renameCharacter = (character: Id, name: string, replaces?: Id[]): Action<D0State> =>
  withCharacter(character, ({ naming }) => () => [
    CharacterNamed.create({ character, name, replaces: replaces ?? versionsOf(naming) }),
  ]);

export const handCharacter = (character: Id, seat: Id | null): Action<D0State> =>
  withCharacter(character, () => () => [CharacterHanded.create({ character, seat })]);

export const retireCharacter = (character: Id, retired: boolean): Action<D0State> =>
  withCharacter(character, ({ played }) => () => [CharacterRetired.create({ character, retired, saw: { played } })]);

export function twinCharacters(state: D0State): Twins | undefined {
  const inPlay = Object.values(state.characters).filter(({ retired }) => !retired);
  const names = inPlay.map(({ id, name }) => ({ id, name: plain(name) }));
  return findTwins(state, names, (a, b) => a.name === b.name);
}

/** "Thug 2", where there is a Thug. */
export function freeName(state: D0State, name: string): string {
  const taken = new Set(Object.values(state.characters).flatMap((other) => (other.retired ? [] : plain(other.name))));
  const stem = name.replace(/ \d+$/, '');
  let free = name;
  for (let number = 2; taken.has(plain(free)); number++) free = `${stem} ${number}`;
  return free;
}
