import { isCrossed } from '../../games/fantasy/list/entries.ts';
import type { FantasyState } from '../../games/fantasy/state.ts';
import { visitorsSeats } from '../../games/fantasy/visit/known.ts';
import type { Meeting } from '../context/meeting.ts';
import { nameOf } from './words/names.ts';

export const meeting: Meeting<FantasyState> = {
  characters: (state) =>
    Object.values(state.characters)
      .filter(({ named }) => named)
      .map(({ id, seat }) => ({ id, seat, name: nameOf(state, id) })),
  newEntries(here, other) {
    const held = new Set(here.list.map(({ id }) => id));
    return other.list.filter(({ id }) => !held.has(id) && !isCrossed(other, id)).length;
  },
  seats: visitorsSeats,
};
