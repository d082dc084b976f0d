// What this game puts on a sheet: numbered traits, and entries on the List.
import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { type Action, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { say } from '../../log/message.ts';
import type { Version } from '../../log/versions.ts';
import { makeCharacter, type NewSheet, retire } from '../../table/character/events.ts';
import { called } from '../../table/character/record.ts';
import type { SheetRules } from '../../table/game.ts';
import { openSessions } from '../../table/sessions.ts';
import { claimingIn } from './cast.ts';
import { traitText } from './fields.ts';
import { crossOff, isCrossed, placeFor } from './list/entries.ts';
import type { Character, FantasyState, TraitText } from './state.ts';
import { addFirstTraits, changeTrait, traitOn } from './traits.ts';

export const earnedEntry = v.object({
  id: field.effect,
  character: field.id,
  time: field.whole(0, Number.MAX_SAFE_INTEGER),
});

export const sheets: SheetRules<FantasyState> = {
  trait: traitText,
  describe: ({ value }: TraitText) => ({ dice: value }),
  extend: (character) => character,
  addTraits: (_, sheet: Character, traits: readonly TraitText[], event) => addFirstTraits(sheet, traits, event),
  findTrait: (sheet: Character, id) => traitOn(sheet, id),
  putTrait: (state, sheet: Character, trait, { version, value }: Version<TraitText>, replaces) =>
    changeTrait(state, sheet, { trait, ...value }, version, replaces),

  item: earnedEntry,
  items(state, characters) {
    const wanted = new Set(characters);
    let latest = 0;
    return state.list
      .filter(({ character }) => wanted.has(character))
      .map(({ id, character, time }) => {
        const isOver = isCrossed(state, id);
        // Entries are placed by their times, so an order set by hand is written into those.
        if (!isOver) latest = Math.max(latest, time);
        return { item: { id, character, time: latest }, isOver };
      });
  },
  addItem(state, entry: v.InferOutput<typeof earnedEntry>, { id: cause }) {
    state.list.splice(placeFor(state.list, entry.time), 0, { ...entry, cause, conflict: null });
  },
  endItem: (state, { id }, { id: cause }) => crossOff(state, id, { cause, why: 'hand', session: null, conflict: null }),
};

export type Written = Omit<NewSheet, 'traits'> & { traits: Pick<TraitText, 'name' | 'value'>[] };

export const makeSheet = (sheet: Written, seat: Id, id?: Id): Action<FantasyState> =>
  makeCharacter({ ...sheet, traits: sheet.traits.map((trait) => ({ ...trait, removed: false })) }, seat, id);

export const retireSheet =
  (character: Id, retired: boolean): Action<FantasyState> =>
  (state, ...rest) =>
    retired && openSessions(state).some(({ id }) => claimingIn(state, id, character))
      ? refuse('in-conflict', say('character.in-conflict', { name: called(state, character) }))
      : retire(character, retired)(state, ...rest);
