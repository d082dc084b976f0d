import type { Id } from '../../log/ids.ts';
import { comingSlot, currentSlot, type Whereabouts, whereIs } from '../../table/convention/plan.ts';
import type { Sent } from '../../table/convention/state.ts';
import { type Session, seatName, type TableState } from '../../table/state.ts';
import type { TableRuntime } from '../runtime/runtime.ts';

/** One table on the board. */
export interface BoardRow {
  sent: Sent;
  where: Whereabouts;
  /** Missing while this device does not follow it. */
  table?: TableRuntime;
  stage: 'waiting' | 'playing' | 'finished';
  gm: string | null;
  players: string[];
  /** Null if the programme does not say how many it seats. */
  freeSeats: number | null;
  welcomesLatecomers: boolean;
  /** When its running session should be over. */
  until: number | null;
  /** When one of its phones was last heard from. */
  heardAt: number | null;
  /** Its phones are known to have changes that this device lacks. */
  isBehind: boolean;
  /** Changes since it came home. */
  late: number;
}

export const lastSessions = ({ sessions }: TableState): Map<Id, Session> =>
  new Map(Object.values(sessions).map((session) => [session.table, session]));

function heardAt(table: TableRuntime, now: number): number | null {
  const state = table.state.value;
  // A second device of the organiser's, or a card that was only tried out, is nobody sitting down.
  const phones = (table.syncStatus.value?.phones ?? []).filter(({ device, seat }) => seat || state?.phones[device]);
  // A table that came by file was heard from through no pipe.
  const latest = table.log?.events.findLast(({ seat }) => seat !== null)?.wall ?? 0;
  // Only a direct link has a heartbeat.
  const heard = phones.map((phone) => (phone.reach === 'direct' ? now : phone.heardAt));
  return Math.min(now, Math.max(latest, ...heard)) || null;
}

/** From the table if it is open, and otherwise from its session as the world has it. Reads signals. */
export function rowOf(
  world: TableState,
  sent: Sent,
  table: TableRuntime | undefined,
  atHome: Session | undefined,
  { now, late }: { now: number; late: number },
): BoardRow {
  const own = table?.state.value;
  const state = own ?? world;
  const session = own ? lastSessions(own).get(sent.table) : atHome;
  const gm = session?.gm ?? own?.convention.runner ?? null;
  const players = (own ? Object.keys(own.seats) : (session?.present ?? [])).filter((seat) => seat !== gm);
  // Whoever has left the session has left their chair.
  const seated = session ? session.present.length - (session.gm ? 1 : 0) : players.length;
  return {
    sent,
    table,
    late,
    where: whereIs(sent),
    stage: !session ? 'waiting' : session.ended && !session.isCut ? 'finished' : 'playing',
    gm: gm && seatName(state, gm),
    players: players.map((seat) => seatName(state, seat)),
    freeSeats: sent.listing.seats > 0 ? Math.max(0, sent.listing.seats - seated) : null,
    welcomesLatecomers: own?.convention.welcomesLatecomers ?? false,
    until: (session?.ended === false && state.care.endTimes[session.id]) || null,
    heardAt: table ? heardAt(table, now) : null,
    isBehind: table?.syncStatus.value?.isBehind ?? false,
  };
}

/** Whether someone who has no table could walk up to this one. */
const hasRoom = ({ where, stage, freeSeats, welcomesLatecomers }: BoardRow): boolean =>
  where === 'out' && freeSeats !== 0 && (stage === 'waiting' || (stage === 'playing' && welcomesLatecomers));

/** For the hall: the tables that have room, and the others too while those fill less than a `page`. */
export function offersIn(world: TableState, rows: readonly BoardRow[], page: number): BoardRow[] {
  const current = currentSlot(world);
  const stages = rows.flatMap(({ sent, where, stage }) => (sent.slot === current && where !== 'given-up' ? stage : []));
  // The next slot is shown once this one has sat down, or has begun to finish.
  const isSitting = stages.includes('waiting') && !stages.includes('finished');
  const until = isSitting ? current : (comingSlot(world) ?? current);
  const offers = rows
    .filter(({ sent, where }) => where === 'out' && sent.slot <= until)
    .filter(({ sent, stage }) => stage === 'playing' || (stage === 'waiting' && sent.slot >= current))
    .sort((a, b) => +hasRoom(b) - +hasRoom(a) || a.sent.slot - b.sent.slot);
  return offers.filter(hasRoom).length >= page ? offers.filter(hasRoom) : offers;
}
