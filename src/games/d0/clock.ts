import type { Id } from '../../log/ids.ts';
import { openSessions, sessionOf } from '../../table/sessions.ts';
import type { Character, D0State } from './state.ts';

/** The clock that a seat plays by. */
export const clockOf = (state: D0State, seat: Id | null, table: Id): Id => sessionOf(state, seat)?.id ?? table;

export const frameOf = (state: D0State, clock: Id): number => state.clocks[clock]?.frame ?? 1;

/** Whoever runs the seat's session. Until a session says who does, whoever said that they run the table, or started it. */
export const storytellerOf = (state: D0State, seat: Id | null): Id | undefined =>
  sessionOf(state, seat)?.gm ?? state.convention.runner ?? Object.values(state.phones)[0];

/** Those for whom a clock's frames pass. While two sessions run, a character is in one of them. */
export function castOf(state: D0State, clock: Id): Character[] {
  const open = openSessions(state);
  const placeOf = ({ seat, clock: last }: Character): Id | undefined => {
    const attended = open.filter(({ present }) => seat !== null && present.includes(seat));
    const possible = attended.length > 0 ? attended : open;
    const session = possible.find(({ id }) => id === last) ?? (seat === null ? open[0] : attended[0]);
    return session?.id;
  };
  return Object.values(state.characters).filter(
    (character) => !character.retired && (open.length === 0 || placeOf(character) === clock),
  );
}
