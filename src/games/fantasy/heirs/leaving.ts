// A character that is left to the world keeps its last seat, so that what it did there still reads as it happened.

import * as v from 'valibot';
import * as field from '../../../log/fields.ts';
import type { Action } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import { defineKind, need } from '../../../log/kind.ts';
import { say } from '../../../log/message.ts';
import { isCrossed } from '../list/entries.ts';
import type { Character, Entry, FantasyState } from '../state.ts';

/** The later choice wins. It does nothing once the character has passed from `seat` to someone else. */
export const CharacterLeft = defineKind({
  type: 'character.leave',
  label: say('kind.character.leave'),
  schema: v.object({ character: field.id, seat: field.id, left: v.boolean() }),
  scope: ({ character }) => character,
  evenWhenFull: true,
  apply(state: FantasyState, { character, seat, left }): void {
    const sheet = need(state.characters[character]);
    if (sheet.seat === seat) sheet.left = left;
  },
});

export const leaveToWorld =
  (character: Id, left = true): Action<FantasyState> =>
  (state) => {
    const sheet = state.characters[character];
    return sheet && !sheet.left === left ? [CharacterLeft.create({ character, seat: sheet.seat, left })] : [];
  };

export interface Bequest {
  sheet: Character;
  /** Those that are not crossed off. */
  entries: Entry[];
}

/** The characters left to the world, from the top of the List. Those that are not on it come last. */
export function leftToWorld(state: FantasyState): Bequest[] {
  const open = state.list.filter(({ id }) => !isCrossed(state, id));
  return [...new Set([...open.map(({ character }) => character), ...Object.keys(state.characters)])].flatMap((id) => {
    const sheet = state.characters[id];
    return sheet?.left && !sheet.retired ? { sheet, entries: open.filter(({ character }) => character === id) } : [];
  });
}
