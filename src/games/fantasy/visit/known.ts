// Who and what of a visitor is at this table already, under another id.

import type { Id } from '../../../log/ids.ts';
import { idHere, type Matches, namesakes, type Other } from '../../../table/bring.ts';
import type { FantasyState } from '../state.ts';
import { VisitorArrived } from './visit.ts';

/** For each visit from `home` to `host`: the visitor's seat at home, and the one that they took. */
const seatsTaken = (host: Other<FantasyState>, home: Other<FantasyState>): [Id, Id][] =>
  host.standing.filter(VisitorArrived.is).flatMap(({ body: { table, seat, characters } }) => {
    const first = characters[0]?.id ?? '';
    const brought = [home.table, first].includes(table) && idHere(home.state, home.state.characters, first);
    const [own, taken] = [home.state.characters[brought || '']?.seat, idHere(host.state, host.state.seats, seat)];
    return own && taken ? [[own, taken]] : [];
  });

/** The seats that visits in either direction have shown to be one person's, whatever they are called now. */
export const visitorsSeats = (here: Other<FantasyState>, other: Other<FantasyState>): Matches =>
  Object.fromEntries([...seatsTaken(other, here).map(([ours, theirs]) => [theirs, ours]), ...seatsTaken(here, other)]);

type Named = { id: Id; name: { value: string } };

/** Those of `own` that their player has here under the same name, as after typing one in. */
export function copiesHere(state: FantasyState, own: readonly Named[], seat: Id | null): Matches {
  const known = own.map(({ id }) => idHere(state, state.characters, id));
  const named = ({ id, name }: Named): { id: Id; name: string } => ({ id, name: name.value });
  const ours = Object.values(state.characters).filter(
    (sheet) => sheet.seat === seat && !sheet.retired && sheet.name.value && !known.includes(sheet.id),
  );
  return namesakes(own.filter((_, at) => !known[at]).map(named), ours.map(named));
}
