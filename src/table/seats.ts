import * as v from 'valibot';
import { Merged } from '../log/directives.ts';
import * as field from '../log/fields.ts';
import { type Action, refuse, together } from '../log/gate.ts';
import type { Id } from '../log/ids.ts';
import { defineKind, type NewEvent, need } from '../log/kind.ts';
import { say } from '../log/message.ts';
import { NoticeDismissed } from '../log/notices.ts';
import type { Seat } from '../log/state.ts';
import { plain } from '../log/text.ts';
import { AttendanceMarked, openSessions } from './sessions.ts';
import type { TableState } from './state.ts';
import { twinsKey } from './twins.ts';

export const SeatAdded = defineKind({
  type: 'seat.add',
  label: say('kind.seat.add'),
  schema: v.object({ name: field.name }),
  evenWhenFull: true,
  apply(state: TableState, { name }, { id, makes, table, device }): void {
    if (id !== makes && state.seats[makes]) return;
    state.seats[makes] = { id: makes, name };
    state.seatOrigins[makes] = { table, device };
  },
});

/** A seat that its phone has at another table of the same world. It keeps its id, so the world has one person. */
export const SeatCarried = defineKind({
  type: 'seat.carry',
  label: say('kind.seat.add'),
  schema: v.object({ seat: field.id, name: field.name }),
  permanent: true,
  evenWhenFull: true,
  apply(state: TableState, { seat, name }, { table, device }): void {
    state.seats[seat] ??= { id: seat, name };
    state.seatOrigins[seat] ??= { table, device };
  },
});

export const SeatRenamed = defineKind({
  type: 'seat.rename',
  label: say('kind.seat.rename'),
  schema: v.object({ seat: field.id, name: field.name }),
  scope: ({ seat }) => seat,
  apply(state: TableState, { seat, name }): void {
    need(state.seats[seat]).name = name;
  },
});

export const SeatTaken = defineKind({
  type: 'seat.take',
  label: say('kind.seat.take'),
  schema: v.object({ seat: field.id }),
  permanent: true,
  homeOnly: true,
  evenWhenFull: true,
  apply(state: TableState, { seat }, { device }): void {
    state.phones[device] = need(state.seats[seat]).id;
    delete state.left[device];
  },
});

/** The last that a phone says before it removes the table. Its seat stays, as one with no phone. */
export const PhoneLeft = defineKind({
  type: 'phone.leave',
  label: say('kind.phone.leave'),
  schema: v.object({}),
  permanent: true,
  homeOnly: true,
  evenWhenFull: true,
  apply(state: TableState, _, { device }): void {
    delete state.phones[device];
    state.left[device] = true;
  },
});

export const seatsNamed = (state: TableState, name: string): Seat[] =>
  Object.values(state.seats).filter((seat) => plain(seat.name) === plain(name));

/** Whoever sits down during a session is at it, unless two are running and they must say which. */
function arrival(state: TableState, seat: Id): NewEvent[] {
  const [session, another] = openSessions(state);
  if (!session || another || session.present.includes(seat)) return [];
  return [AttendanceMarked.create({ session: session.id, seat, present: true })];
}

/** A second seat of one name that is made in sight of the first is for another person. */
const setApart = (state: TableState, name: string, seat: Id): NewEvent[] =>
  seatsNamed(state, name).map(({ id }) => NoticeDismissed.create({ key: twinsKey(id, seat) }));

/** A seat for someone else, who may have no phone. */
export const addSeat =
  (name: string): Action<TableState> =>
  (state, actor) => {
    const seat = actor.newId();
    return [SeatAdded.create({ name }, seat), ...arrival(state, seat), ...setApart(state, name, seat)];
  };

export const takeNewSeat =
  (name: string, carried?: Id): Action<TableState> =>
  (state, actor) => {
    const seat = carried ?? actor.newId();
    return [
      carried ? SeatCarried.create({ seat, name }) : SeatAdded.create({ name }, seat),
      SeatTaken.create({ seat }),
      ...arrival(state, seat),
      ...setApart(state, name, seat),
    ];
  };

export const takeSeat =
  (seat: Id): Action<TableState> =>
  (state) =>
    state.seats[seat] ? [SeatTaken.create({ seat }), ...arrival(state, seat)] : refuse('no-seat', say('seat.gone'));

export const leaveTable = (): Action<TableState> => () => [PhoneLeft.create({})];

export const renameSeat =
  (seat: Id, name: string): Action<TableState> =>
  () => [SeatRenamed.create({ seat, name })];

/** For two seats, two sessions or two characters that are really one. */
export const merge =
  (from: Id, into: Id): Action<TableState> =>
  (state, _actor, { kinds }) => {
    if (from === into) return refuse('same', say('merge.same'));
    const following = [...kinds.values()].flatMap((kind) => {
      const body = kind.afterMerge?.(state as never, into);
      return body ? kind.create(body) : [];
    });
    return [Merged.create({ from, into }), ...following];
  };

/** Each of `matches` into its match. */
export const mergeAll = (matches: Readonly<Record<Id, Id>>): Action<TableState> =>
  together(...Object.entries(matches).flatMap(([from, into]) => (from === into ? [] : merge(from, into))));
