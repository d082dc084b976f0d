import * as v from 'valibot';
import type { TableEvent } from '../log/event.ts';
import * as field from '../log/fields.ts';
import { type Action, refuse } from '../log/gate.ts';
import type { Id } from '../log/ids.ts';
import { defineKind, need } from '../log/kind.ts';
import { say } from '../log/message.ts';
import type { Session, TableState } from './state.ts';

export const SessionStarted = defineKind({
  type: 'session.start',
  label: say('kind.session.start'),
  schema: v.object({ gm: v.nullable(field.id), present: field.list(field.id) }),
  apply(state: TableState, { gm, present }, { id, makes, table, wall, time }): void {
    const number = Object.values(state.sessions).filter((other) => other.table === table).length + 1;
    state.sessions[makes] ??= { id: makes, table, number, gm, gms: [], present: [], started: wall, ended: false };
    const session = state.sessions[makes];
    if (id === makes) session.gm = gm;
    if (session.gm) session.gms.push({ seat: session.gm, time });
    session.present = [...new Set([...session.present, ...present, ...(gm ? [gm] : [])])];
  },
});

export const AttendanceMarked = defineKind({
  type: 'session.attend',
  label: say('kind.session.attend'),
  schema: v.object({ session: field.id, seat: field.id, present: v.boolean() }),
  scope: ({ session }) => session,
  evenWhenFull: true,
  apply(state: TableState, { session, seat, present }): void {
    mark(need(state.sessions[session]), seat, present);
  },
});

export const GmChosen = defineKind({
  type: 'session.gm',
  label: say('kind.session.gm'),
  schema: v.object({ session: field.id, seat: field.id }),
  scope: ({ session }) => session,
  apply(state: TableState, body, { time }): void {
    const session = need(state.sessions[body.session]);
    session.gm = body.seat;
    session.gms.push({ seat: body.seat, time });
    mark(session, body.seat, true);
  },
});

export const SessionEnded = defineKind({
  type: 'session.end',
  label: say('kind.session.end'),
  schema: v.object({ session: field.id }),
  scope: ({ session }) => session,
  effect: ({ session }) => `end ${session}`,
  evenWhenFull: true,
  apply(state: TableState, { session }, { time }): void {
    markEnded(need(state.sessions[session]), time);
    delete state.sessions[session]?.isCut;
  },
});

export function markEnded(session: Session, time: number): void {
  session.ended = true;
  session.endTime ??= time;
}

function mark(session: Session, seat: Id, present: boolean): void {
  if (!present && session.gm === seat) session.gm = null;
  if (!present) session.present = session.present.filter((other) => other !== seat);
  else if (!session.present.includes(seat)) session.present.push(seat);
}

export const openSessions = (state: TableState): Session[] =>
  Object.values(state.sessions).filter((session) => !session.ended);

/** The session that a seat is playing in. Of two that run at once it is the one that it attends, or else neither. */
export function sessionOf(state: TableState, seat: Id | null): Session | undefined {
  const open = openSessions(state);
  if (seat === null || open.length < 2) return open.at(-1);
  return open.findLast(({ present }) => present.includes(seat));
}

/** For events that name no session: the one that its phone was in, or else its table. */
export function stageAt(state: TableState, { table, seat }: TableEvent): Id {
  const here = openSessions(state).filter((session) => session.table === table);
  return (here.findLast(({ present }) => present.includes(seat ?? '')) ?? here.at(-1))?.id ?? table;
}

/** Who leads until a session names its GM: whoever said that they run the table, or else its founder, who sat first. */
export const hostOf = ({ convention, seats }: TableState): Id | undefined => convention.runner ?? Object.keys(seats)[0];

export const startSession =
  (gm: Id | null, present: readonly Id[]): Action<TableState> =>
  () => [SessionStarted.create({ gm, present: [...present] })];

export const whileOpen =
  (session: Id, action: Action<TableState>): Action<TableState> =>
  (state, ...rest) =>
    state.sessions[session]?.ended === false ? action(state, ...rest) : refuse('ended', say('session.ended'));

export const markPresent = (session: Id, seat: Id, present: boolean): Action<TableState> =>
  whileOpen(session, () => [AttendanceMarked.create({ session, seat, present })]);

export const chooseGm = (session: Id, seat: Id): Action<TableState> =>
  whileOpen(session, () => [GmChosen.create({ session, seat })]);

export const endSession = (session: Id): Action<TableState> =>
  whileOpen(session, () => [SessionEnded.create({ session })]);

export const hasBeenGm = ({ sessions }: TableState, seat: Id | null): boolean =>
  Object.values(sessions).some(({ gm }) => gm === seat);
