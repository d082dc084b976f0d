import { ID_PATTERN, type Id } from './ids.ts';

export const EVENT_FORMAT = 1;
const PLACES = 9;

/** One thing that happened. Never edited or deleted. */
export interface TableEvent<Body = unknown> {
  readonly id: Id;
  /** The table where it happened, which differs from ours once another table is brought in. */
  readonly table: Id;
  readonly device: Id;
  /** Who held the phone, whoever they acted for. */
  readonly seat: Id | null;
  /** Logical time: after everything that its phone had seen. */
  readonly time: number;
  /** The phone's own clock. Only ever shown. */
  readonly wall: number;
  /** The first event of the action that made it: its own id, unless one action made several. */
  readonly action: Id;
  /** The id for the thing that it makes: its own, until that thing is merged into another. */
  readonly makes: Id;
  readonly type: string;
  readonly body: Body;
}

export type EventRow = readonly [id: Id, value: unknown];

/** The stored form. An array, because field names would be a third of every event. */
export function toRow(event: TableEvent): EventRow {
  const { id, table, device, seat, time, wall, type, body, action } = event;
  const value = [EVENT_FORMAT, table, device, seat, time, time - wall, type, body];
  return [id, action === id ? value : [...value, action]];
}

const isId = (value: unknown): value is Id => typeof value === 'string' && ID_PATTERN.test(value);
const isWhole = (value: unknown): value is number => Number.isSafeInteger(value);

/** Reads the envelope only. The body is checked by its kind. */
export function fromRow([id, value]: EventRow): TableEvent | 'newer' | 'garbage' {
  if (!Array.isArray(value) || !isId(id)) return 'garbage';
  const [format, table, device, seat, time, ahead, type, body, action = id] = value as unknown[];
  if (format !== EVENT_FORMAT) return isWhole(format) && format > EVENT_FORMAT ? 'newer' : 'garbage';
  if (!isId(table) || !isId(device) || !isId(action) || (seat !== null && !isId(seat))) return 'garbage';
  if (!isWhole(time) || !isWhole(ahead) || typeof type !== 'string') return 'garbage';
  if (value.length > PLACES) return 'newer';
  return { id, table, device, seat, time, wall: time - ahead, action, makes: id, type, body };
}

/** The one order that every phone agrees on. */
export const byTime = (a: TableEvent, b: TableEvent): number => a.time - b.time || (a.id < b.id ? -1 : +(a.id > b.id));

/** A hybrid logical clock: the wall clock, unless that would put an effect before its cause. */
export const nextTime = (latestSeen: number, wall: number): number => Math.max(latestSeen + 1, wall);
