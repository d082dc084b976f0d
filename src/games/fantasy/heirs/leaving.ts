// A character that is left to the world keeps its last seat, so that what it did there still reads as it happened.

import * as v from 'valibot';
import * as field from '../../../log/fields.ts';
import type { Action } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import { defineKind, need } from '../../../log/kind.ts';
import { say } from '../../../log/message.ts';
import { hold } from '../../../table/character/holders.ts';
import type { FantasyState } from '../state.ts';

/** The later choice wins. It does nothing once the character has passed from `seat` to someone else. */
export const CharacterLeft = defineKind({
  type: 'character.leave',
  label: say('kind.character.leave'),
  schema: v.object({ character: field.id, seat: field.id, left: v.boolean() }),
  scope: ({ character }) => character,
  evenWhenFull: true,
  apply(state: FantasyState, { character, seat, left }, event): void {
    const sheet = need(state.characters[character]);
    if (sheet.seat === seat) hold(sheet, { seat, left }, event);
  },
});

export const leaveToWorld =
  (character: Id, left = true): Action<FantasyState> =>
  (state) => {
    const sheet = state.characters[character];
    return sheet && !sheet.left === left ? [CharacterLeft.create({ character, seat: sheet.seat, left })] : [];
  };
