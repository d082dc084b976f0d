import type { Id } from '../../log/ids.ts';
import { SITTING_MS } from '../../sync/sitting.ts';
import type { PhoneStatus, RelayStatus, SyncStatus } from '../../sync/status.ts';
import { sessionOf } from '../../table/sessions.ts';
import type { TableState } from '../../table/state.ts';
import type { TableRuntime } from './runtime.ts';

export type { PhoneStatus, RelayStatus, SyncStatus };

/** Somebody with a phone other than this one. */
export interface Person {
  /** Null for a phone that has not taken a seat. */
  seat: Id | null;
  /** Null for this phone's own seat, and for a phone with none. */
  name: string | null;
  /** Null when this phone has never heard from theirs, or not since the key changed. */
  phone: PhoneStatus | null;
  /** In reach, or in the running session, or at the latest sitting if none is running. The rest are not waited for. */
  isExpected: boolean;
  /** The device that sent this table out to a convention, and follows it with no seat. */
  isOrganiser?: boolean;
}

export const isInReach = (phone: PhoneStatus | null): boolean => phone !== null && phone.reach !== 'none';

/** One entry a seat. Of its phones, one in reach speaks for it, or else the last one heard from. */
export function peopleAt(state: TableState, device: Id, status: SyncStatus | null): Person[] {
  const mine = state.phones[device] ?? null;
  const session = sessionOf(state, mine);
  const phones = (status?.phones ?? []).toSorted((a, b) => +isInReach(b) - +isInReach(a) || b.heardAt - a.heardAt);
  const seatOf = (phone: PhoneStatus): Id | undefined => state.phones[phone.device] ?? phone.seat;
  const seated = new Set(Object.values(state.phones));
  const latest = Math.max(...phones.map(({ heardAt }) => heardAt));
  const wasAtLastSitting = (phone: PhoneStatus | null): boolean =>
    phone ? latest - phone.heardAt < SITTING_MS : phones.length === 0;
  const people = Object.values(state.seats).flatMap(({ id, name }): Person[] => {
    const phone = phones.find((candidate) => seatOf(candidate) === id) ?? null;
    if (id === mine) return phone ? [{ seat: id, name: null, phone, isExpected: isInReach(phone) }] : [];
    const isExpected = isInReach(phone) || (session?.present.includes(id) ?? wasAtLastSitting(phone));
    // The app's own seat in a game for one is never out of reach.
    return phone || (seated.has(id) && !state.phones[id]) ? [{ seat: id, name, phone, isExpected }] : [];
  });
  const unseated = phones.filter((phone) => isInReach(phone) && !state.seats[seatOf(phone) ?? '']);
  const onlookers = unseated.map((phone) => {
    const isOrganiser = state.convention.organisers.includes(phone.device);
    return { seat: null, name: null, phone, isExpected: true, isOrganiser };
  });
  return [...people, ...onlookers];
}

export interface Reachability {
  /** The other seats that have a phone, none of which can be reached now. */
  outOfReach: Id[];
  /** Every expected phone is in reach, and this one has all that any is known to have. True at a table with one phone. */
  hasLatest: boolean;
}

/** Reads signals, so a component that calls it follows every change. */
export function reachOf(table: Pick<TableRuntime, 'state' | 'record' | 'seat' | 'syncStatus'>): Reachability {
  const state = table.state.value;
  const status = table.syncStatus.value;
  const people = state ? peopleAt(state, table.record.peek().device, status) : [];
  const isCaughtUp = ({ phone }: Person): boolean => isInReach(phone) && phone?.isSure === true && phone.hasNews === 0;
  return {
    outOfReach: people.flatMap(({ seat, phone }) =>
      seat && seat !== table.seat.value && !isInReach(phone) ? seat : [],
    ),
    hasLatest: !status?.isBehind && people.filter(({ isExpected }) => isExpected).every(isCaughtUp),
  };
}
