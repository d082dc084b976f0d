// What the app itself knows of the players, taken out. Typed words are left to mentions.ts.

import type { Teller } from '../../log/telling.ts';
import { SeatAdded } from '../../table/seats.ts';
import type { TableState } from '../../table/state.ts';
import { t } from '../../words/t.ts';

const numbered = ({ seats }: TableState): TableState['seats'] =>
  Object.fromEntries(Object.keys(seats).map((id, at) => [id, { id, name: t('Player {n}', { n: at + 1 }) }]));

/** A copy to read from, in which the seats are "Player 1" and on, and nobody from an earlier table is named. */
export function withoutPlayers<State extends TableState>(state: State, seats = numbered(state)): State {
  const left = Object.values(state.characters).filter(({ leftBy }) => leftBy);
  if (left.length === 0) return { ...state, seats };
  const unnamed = Object.fromEntries(left.map((one) => [one.id, { ...one, leftBy: undefined }]));
  return { ...state, seats, characters: { ...state.characters, ...unnamed } };
}

/** For one telling of the chronicle, from its first event. */
export function tellWithoutPlayers(tell: Teller<TableState>): Teller<TableState> {
  let seats: TableState['seats'] = {};
  return (event, state) => {
    if (!SeatAdded.is(event)) return tell(event, withoutPlayers(state, seats));
    seats = numbered(state);
    return tell({ ...event, body: { name: seats[event.makes]?.name } }, withoutPlayers(state, seats));
  };
}
