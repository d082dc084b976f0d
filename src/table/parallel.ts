// Two sessions can run at once, and nobody sits at both.

import { type Action, refuse, together } from '../log/gate.ts';
import type { Id } from '../log/ids.ts';
import { say } from '../log/message.ts';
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
          .map((seat) => AttendanceMarked.create({ session: id, seat, present: false })),
      );

/** Starts a session, and takes its people out of any other that is running. */
export const gather = (gm: Id | null, present: readonly Id[]): Action<TableState> =>
  gm === null
    ? () => refuse('nobody', say('session.nobody'))
    : together(startSession(gm, present), leaveOthers([gm, ...present]));

export const moveTo = (session: Id, seat: Id): Action<TableState> =>
  together(markPresent(session, seat, true), leaveOthers([seat], session));

/** Whom to expect: last time's people, a group brought in since, and the newest seats. Nobody who is playing now. */
export function expected(state: TableState): Id[] {
  const seats = Object.keys(state.seats);
  const sessions = Object.values(state.sessions);
  const last = sessions.findLastIndex(({ ended, from }) => ended && !from);
  // A convention's guests have gone home.
  const recent = sessions
    .slice(Math.max(0, last))
    .flatMap(({ table, present }) => (state.convention.sent[table] ? [] : present));
  const busy = openSessions(state).flatMap(({ present }) => present);
  const newest = seats.findLastIndex((seat) => sessions.some(({ present }) => present.includes(seat)));
  return seats.filter((seat, at) => !busy.includes(seat) && (recent.includes(seat) || at > newest));
}
