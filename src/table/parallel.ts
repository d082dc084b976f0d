// Two sessions can run at once, and nobody sits at both.
import { type Action, refuse, together } from './gate.ts';
import type { Id } from './ids.ts';
import { AttendanceMarked, markPresent, openSessions, startSession } from './sessions.ts';
import type { TableState } from './state.ts';

const leaveOthers =
  (seats: readonly Id[], staying?: Id): Action<TableState> =>
  (state) =>
    openSessions(state)
      .filter(({ id }) => id !== staying)
      .flatMap(({ id, present }) =>
        present
          .filter((seat) => seats.includes(seat))
          .map((seat) => AttendanceMarked.draft({ session: id, seat, present: false })),
      );

/** Starts a session, and takes its people out of any other that is running. */
export const gather = (gm: Id | null, present: readonly Id[]): Action<TableState> =>
  gm === null
    ? () => refuse('nobody', 'Tick at least one person.')
    : together(startSession(gm, present), leaveOthers([gm, ...present]));

export const moveTo = (session: Id, seat: Id): Action<TableState> =>
  together(markPresent(session, seat, true), leaveOthers([seat], session));

/** Whom to expect: those who came last time or have never come, unless they are playing in a session now. */
export function expected(state: TableState): Id[] {
  const sessions = Object.values(state.sessions);
  const last = sessions.findLast(({ ended, from }) => ended && !from);
  const busy = openSessions(state).flatMap(({ present }) => present);
  const isNew = (seat: Id): boolean => !sessions.some(({ present, from }) => !from && present.includes(seat));
  return Object.keys(state.seats).filter(
    (seat) => !busy.includes(seat) && (last?.present.includes(seat) || isNew(seat)),
  );
}
