import * as v from 'valibot';
import * as field from '../../../log/fields.ts';
import { defineKind } from '../../../log/kind.ts';
import { say } from '../../../log/message.ts';
import type { FantasyState } from '../state.ts';
import { earnedEntry, enlist, packedSheet, unpack } from '../visit/visit.ts';

/**
 * Characters that an earlier table left to the world, under their own ids. Their `seat` is one of that table's. Those
 * that are here already are left alone, so a table that comes home doubles nothing.
 */
export const CharactersCarried = defineKind({
  type: 'character.carry',
  label: say('kind.character.carry'),
  schema: v.object({
    characters: v.array(v.object({ ...packedSheet.entries, seat: field.id, by: field.name })),
    entries: v.array(earnedEntry),
  }),
  permanent: true,
  apply(state: FantasyState, { characters, entries }, { id: cause }): void {
    for (const { seat, by, ...packed } of characters) {
      if (!state.characters[packed.id]) Object.assign(unpack(state, packed, seat), { left: true, leftBy: by });
    }
    enlist(state, entries, cause);
  },
});
