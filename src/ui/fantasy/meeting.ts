import { isCrossed } from '../../games/fantasy/list/entries.ts';
import { type FantasyState, nameOf } from '../../games/fantasy/state.ts';
import { visitorsSeats } from '../../games/fantasy/visit/known.ts';
import { luggageOf, visit } from '../../games/fantasy/visit/luggage.ts';
import { count } from '../../table/words.ts';
import type { Meeting } from '../at-table/meeting.ts';

const entries = (n: number): string => count(n, 'List entry', 'List entries');

export const meeting: Meeting<FantasyState> = {
  characters: (state) =>
    Object.values(state.characters)
      .filter(({ named }) => named)
      .map(({ id, seat }) => ({ id, seat, name: nameOf(state, id) })),
  extras(here, other) {
    const held = new Set(here.list.map(({ id }) => id));
    return [entries(other.list.filter(({ id }) => !held.has(id) && !isCrossed(other, id)).length)];
  },
  visit: {
    action: visit,
    seats: visitorsSeats,
    luggage(here, other, visitor, as) {
      const luggage = luggageOf(here.state, here, other, visitor, as);
      return [
        ...luggage.characters.map(({ id, isNew }) => {
          const name = nameOf(other.state, id);
          if (luggage.copies[id]) return `${name}, as one with the ${name} who is here`;
          return isNew ? name : `Changes to ${name}`;
        }),
        ...(luggage.entries.length > 0 ? [entries(luggage.entries.length)] : []),
        ...(luggage.crossed.length > 0 ? [`Word that ${entries(luggage.crossed.length)} got crossed off`] : []),
      ];
    },
  },
};
