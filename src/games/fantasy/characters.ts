import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { type Action, refuse } from '../../log/gate.ts';
import { effectId, type Id } from '../../log/ids.ts';
import { type BodyOf, defineKind, need } from '../../log/kind.ts';
import { type Message, say } from '../../log/message.ts';
import { notify } from '../../log/notices.ts';
import { plain } from '../../log/text.ts';
import { firstVersion, revise } from '../../log/versions.ts';
import { giveFace } from '../../table/faces/choosing.ts';
import { openSessions } from '../../table/sessions.ts';
import { faultOf, traitName, traitValue } from './fields.ts';
import { type Character, called, conflictsIn, type FantasyState } from './state.ts';
import { noticeRival } from './traits.ts';

export const CharacterMade = defineKind({
  type: 'character.make',
  label: say('kind.character.make'),
  schema: v.object({
    name: field.text(field.LIMITS.name),
    named: v.boolean(),
    npc: v.boolean(),
    seat: field.id,
    strives: field.words,
    traits: field.list(v.object({ name: traitName, value: traitValue })),
  }),
  apply(state: FantasyState, sheet, { id, makes }): void {
    // A merge renames the first version in every edit that replaces it, so it goes by the merged id here too.
    const traits = sheet.traits.map(({ name, value }, at) => ({
      id: effectId(id, at),
      ...firstVersion(makes, { name, value, removed: false }),
    }));
    const { named, npc, seat } = sheet;
    const [name, strives] = [firstVersion(makes, sheet.name), firstVersion(makes, sheet.strives)];
    const made: Character = { id: makes, name, named, npc, seat, strives, traits, retired: null, played: null };
    giveFace(state, makes, [sheet.name, ...sheet.traits.map((trait) => trait.name)], id === makes);
    const twin = state.characters[makes];
    state.characters[makes] = !twin ? made : id === makes ? absorb(made, twin) : absorb(twin, made);
  },
});

/** Two sheets of one merged character. A trait that both have shows once, and nothing written is lost. */
function absorb(kept: Character, other: Character): Character {
  for (const trait of other.traits) {
    const { name, value } = trait.value;
    const isCopy = kept.traits.some((held) => plain(held.value.name) === plain(name) && held.value.value === value);
    kept.traits.push(isCopy ? { ...trait, value: { name, value, removed: true }, copied: trait.version } : trait);
  }
  for (const part of ['name', 'strives'] as const) {
    const { version, value } = other[part];
    if (!kept[part].value) kept[part] = other[part];
    else if (value && plain(value) !== plain(kept[part].value)) kept[part].rivals.push({ version, value });
  }
  return kept;
}

export type CharacterSheet = BodyOf<typeof CharacterMade>;

export const CharacterWritten = defineKind({
  type: 'character.write',
  label: say('kind.character.write'),
  schema: v.object({
    character: field.id,
    part: v.picklist(['name', 'strives']),
    text: field.words,
    replaces: field.list(field.id),
  }),
  scope: ({ character }) => character,
  apply(state: FantasyState, { character, part, text, replaces }, { id }): void {
    const sheet = need(state.characters[character]);
    if (part === 'name') sheet.named = true;
    if (revise(sheet[part], { version: id, value: text }, replaces)) {
      noticeRival(state, character, id, part);
    }
  },
});

export const CharacterHanded = defineKind({
  type: 'character.hand',
  label: say('kind.character.hand'),
  schema: v.object({ character: field.id, seat: field.id, npc: v.boolean() }),
  scope: ({ character }) => character,
  apply(state: FantasyState, { character, seat, npc }): void {
    const sheet = need(state.characters[character]);
    Object.assign(sheet, { seat, npc, named: sheet.named || !npc });
    if (sheet.left) sheet.left = false;
  },
});

export const CharacterRetired = defineKind({
  type: 'character.retire',
  label: say('kind.character.retire'),
  schema: v.object({ character: field.id, retired: v.boolean(), saw: v.nullable(field.id) }),
  scope: ({ character }) => character,
  effect: ({ character, retired, saw }) => `retire ${character} ${retired} ${saw}`,
  apply(state: FantasyState, { character, retired, saw }, { id }): void {
    const sheet = need(state.characters[character]);
    sheet.retired = retired ? id : null;
    if (sheet.played !== saw) noticePlayed(state, sheet);
  },
});

function noticePlayed(state: FantasyState, { id, retired }: Character): void {
  if (!retired) return;
  notify(state, {
    key: `retired ${retired}`,
    text: say('notice.character.retired', { name: called(state, id) }),
    page: `character/${id}`,
  });
}

/** The gate keeps retired characters out of conflicts, so one that plays was retired on another phone. */
export function markPlayed(state: FantasyState, character: Id, event: Id): void {
  const sheet = state.characters[character];
  if (!sheet) return;
  sheet.played = event;
  noticePlayed(state, sheet);
}

function checkName(name: string): Message | undefined {
  const issue = v.safeParse(field.name, name).issues?.[0];
  return issue && faultOf(issue);
}

/** A null name is to be given later. */
export const makeCharacter =
  (
    sheet: Omit<CharacterSheet, 'name' | 'named'> & { name: string | null; named?: boolean },
    id?: Id,
  ): Action<FantasyState> =>
  () => {
    const { name, npc, named = name !== null } = sheet;
    const fault = name === null ? undefined : checkName(name);
    return fault
      ? refuse('name', fault)
      : [CharacterMade.create({ ...sheet, name: name ?? '', named: named || !npc }, id)];
  };

export const writeOnSheet =
  (character: Id, part: 'name' | 'strives', text: string, replaces: Id[]): Action<FantasyState> =>
  () => {
    const fault = part === 'name' ? checkName(text) : undefined;
    return fault ? refuse('name', fault) : [CharacterWritten.create({ character, part, text, replaces })];
  };

/** It is a GM's character afterwards if that seat is running a session. */
export const handOver =
  (character: Id, seat: Id): Action<FantasyState> =>
  (state) => [CharacterHanded.create({ character, seat, npc: openSessions(state).some(({ gm }) => gm === seat) })];

export const retire =
  (character: Id, retired: boolean): Action<FantasyState> =>
  (state) => {
    const isFighting = openSessions(state)
      .flatMap(({ id }) => conflictsIn(state, id))
      .some(({ outcome, members }) => !outcome && members.some((member) => member.character === character));
    if (retired && isFighting)
      return refuse('in-conflict', say('character.in-conflict', { name: called(state, character) }));
    return [CharacterRetired.create({ character, retired, saw: state.characters[character]?.played ?? null })];
  };
