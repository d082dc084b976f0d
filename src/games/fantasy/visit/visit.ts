// A visitor's characters and entries keep the ids that they have at home. So if the whole of that table is brought
// in later, its own events make them first, and a visit finds nothing to add.

import * as v from 'valibot';
import * as field from '../../../log/fields.ts';
import type { Id } from '../../../log/ids.ts';
import { defineKind, need } from '../../../log/kind.ts';
import { say } from '../../../log/message.ts';
import { firstVersion, revise } from '../../../log/versions.ts';
import { giveFace } from '../../../table/faces/choosing.ts';
import { traitText } from '../fields.ts';
import { crossOff, isCrossed, placeFor } from '../list/entries.ts';
import type { Character, FantasyState } from '../state.ts';
import { changeTrait, noticeRival } from '../traits.ts';

/** `version` is the event at home that wrote it, and `saw` the versions here that it replaces. */
const carried = { version: field.id, saw: field.list(field.id) };

export const packedSheet = v.object({
  id: field.id,
  npc: v.boolean(),
  words: field.list(v.object({ part: v.picklist(['name', 'strives']), text: field.words, ...carried })),
  traits: field.list(v.object({ trait: field.effect, value: traitText, ...carried })),
});

export const earnedEntry = v.object({
  id: field.effect,
  character: field.id,
  time: field.whole(0, Number.MAX_SAFE_INTEGER),
});

/** For events. Makes the sheet, or brings it up to date. */
export function unpack(state: FantasyState, packed: v.InferOutput<typeof packedSheet>, seat: Id): Character {
  const { id, npc, words, traits } = packed;
  const blank = { name: firstVersion(id, ''), strives: firstVersion(id, ''), traits: [], retired: null, played: null };
  giveFace(state, id, [...words.map(({ text }) => text), ...traits.map(({ value }) => value.name)], false);
  state.characters[id] ??= { id, named: true, npc, seat, ...blank };
  const sheet = state.characters[id];
  sheet.seat = seat;
  for (const { part, text, version, saw } of words) {
    const replaces = sheet[part].value ? saw : [sheet[part].version];
    if (revise(sheet[part], { version, value: text }, replaces)) {
      noticeRival(state, id, version, part);
    }
  }
  for (const { trait, value, version, saw } of traits) changeTrait(state, sheet, { trait, ...value }, version, saw);
  return sheet;
}

/** For events. Each takes its place by when it was earned, unless it is on the List already. */
export function enlist(state: FantasyState, entries: v.InferOutput<typeof earnedEntry>[], cause: Id): void {
  for (const { id, character, time } of entries) {
    if (state.list.some((held) => held.id === id)) continue;
    state.list.splice(placeFor(state.list, time), 0, { id, character, cause, time, conflict: null });
  }
}

export const VisitorArrived = defineKind({
  type: 'visit.arrive',
  label: say('kind.visit.arrive'),
  schema: v.object({
    /** A card names no table, and gives its character's id and name for these two. */
    table: field.id,
    name: field.name,
    seat: field.id,
    characters: field.list(v.object({ ...packedSheet.entries, isNew: v.boolean() })),
    entries: field.list(earnedEntry),
    /** Entries that came on an earlier visit, and have been crossed off at home since. */
    crossed: field.list(v.object({ entry: field.effect, version: field.id })),
  }),
  introduces: ({ characters, entries }) => [
    ...characters.filter(({ isNew }) => isNew).map(({ id }) => id),
    ...entries.map(({ id }) => id),
  ],
  apply(state: FantasyState, { seat, characters, entries, crossed }, { id: cause }): void {
    need(state.seats[seat]);
    for (const packed of characters) unpack(state, packed, seat);
    enlist(state, entries, cause);
    for (const { entry } of crossed) {
      if (!isCrossed(state, entry)) crossOff(state, entry, { cause, why: 'hand', session: null, conflict: null });
    }
  },
});
