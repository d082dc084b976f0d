import type { Id } from '../../log/ids.ts';
import { type Whereabouts, whereIs } from '../../table/convention/plan.ts';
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

/** What the world knows of a table that has come home. */
export interface Remembered {
  session?: Session;
  seats: Set<Id>;
}

export function rememberedIn({ sessions, seatOrigins }: TableState): Map<Id, Remembered> {
  const tables = new Map<Id, Remembered>();
  const at = (table: Id): Remembered => tables.get(table) ?? (tables.set(table, { seats: new Set() }) && at(table));
  for (const [seat, { table }] of Object.entries(seatOrigins)) at(table).seats.add(seat);
  for (const session of Object.values(sessions)) {
    at(session.table).session = session;
    for (const seat of session.present) at(session.table).seats.add(seat);
  }
  return tables;
}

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

/** From the table if it is open, and otherwise from the world. Reads signals. */
export function rowOf(
  world: TableState,
  sent: Sent,
  table: TableRuntime | undefined,
  remembered: Remembered | undefined,
  now: number,
): Omit<BoardRow, 'late'> {
  const own = table?.state.value;
  const state = own ?? world;
  const session = own ? Object.values(own.sessions).findLast((one) => one.table === sent.table) : remembered?.session;
  const stage = !session ? 'waiting' : session.ended && !session.isCut ? 'finished' : 'playing';
  const gm = session?.gm ?? own?.convention.runner ?? null;
  const players = (own ? Object.keys(own.seats) : [...(remembered?.seats ?? [])]).filter((seat) => seat !== gm);
  // Whoever has left the session has left their chair.
  const seated = players.filter((seat) => session?.present.includes(seat) ?? true);
  return {
    ...{ sent, where: whereIs(sent), table, stage },
    gm: gm && seatName(state, gm),
    players: players.map((seat) => seatName(state, seat)),
    freeSeats: sent.listing.seats > 0 ? Math.max(0, sent.listing.seats - seated.length) : null,
    welcomesLatecomers: own?.convention.welcomesLatecomers ?? false,
    until: (session?.ended === false && state.care.endTimes[session.id]) || null,
    heardAt: table ? heardAt(table, now) : null,
    isBehind: table?.syncStatus.value?.isBehind ?? false,
  };
}

/** Whether someone who has no table could walk up to this one. */
export const hasRoom = ({ where, stage, freeSeats, welcomesLatecomers }: BoardRow): boolean =>
  where === 'out' && freeSeats !== 0 && (stage === 'waiting' || (stage === 'playing' && welcomesLatecomers));
