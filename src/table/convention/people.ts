// People whom no phone vouches for. A name or a character proves nothing, so the board asks.
import type { Id } from '../../log/ids.ts';
import type { History } from '../../log/log.ts';
import { plain } from '../../log/text.ts';
import { SnapshotArrived } from '../snapshot/arrival.ts';
import type { TableState } from '../state.ts';
import { type Twins, twinsKey } from '../twins.ts';
import type { Sent } from './state.ts';

/** Where someone sat. `sent` is missing at the world itself. */
export interface Sitting {
  sent?: Sent;
  ran: boolean;
  characters: Id[];
}

/** By seat, and then by table, in the order of the slots. */
export function sittingsOf(state: TableState): Map<Id, Map<Id, Sitting>> {
  const { seatOrigins, sessions, characters, convention } = state;
  const sittings = new Map(Object.keys(state.seats).map((seat) => [seat, new Map<Id, Sitting>()]));
  const at = (seat: Id, table: Id): Sitting => {
    const sitting = sittings.get(seat)?.get(table) ?? { sent: convention.sent[table], ran: false, characters: [] };
    sittings.get(seat)?.set(table, sitting);
    return sitting;
  };
  for (const [seat, { table }] of Object.entries(seatOrigins)) at(seat, table);
  for (const { table, present, gm } of Object.values(sessions))
    for (const seat of present) at(seat, table).ran ||= seat === gm;
  for (const { id, holders, named, stage } of Object.values(characters)) {
    for (const seat of new Set(holders.map((holder) => holder.seat ?? ''))) {
      const own = sittings.get(seat);
      const sitting = own?.get(sessions[stage]?.table ?? stage) ?? [...(own?.values() ?? [])].at(-1);
      if (named && sitting && !sitting.ran) sitting.characters.push(id);
    }
  }
  return sittings;
}

/**
 * Pairs of seats that may be one person, and that nobody has said to be two: those of one name in different slots, and
 * those between whom a character passed by its card. Two who sat at one table are two people.
 */
export function doubtfulPeople({ state, standing }: History<TableState>, sittings: Map<Id, Map<Id, Sitting>>): Twins[] {
  const found = new Map<string, Twins>();
  const slotsOf = (seat: Id): number[] => [...(sittings.get(seat)?.values() ?? [])].map(({ sent }) => sent?.slot ?? 0);
  const ask = (earlier: Id, later: Id): void => {
    const [key, reversed] = [twinsKey(earlier, later), twinsKey(later, earlier)];
    if (state.dismissed[key] || state.dismissed[reversed] || found.has(reversed)) return;
    const [one, other] = [sittings.get(earlier), sittings.get(later)];
    if (!one || !other || [...one.keys()].some((table) => other.has(table))) return;
    if ([...slotsOf(earlier), ...slotsOf(later)].some(Boolean)) found.set(key, { key, earlier, later });
  };
  const named = new Map<string, Id[]>();
  for (const { id, name } of Object.values(state.seats)) {
    const namesakes = named.get(plain(name)) ?? [];
    for (const other of namesakes) if (!slotsOf(other).some((slot) => slotsOf(id).includes(slot))) ask(other, id);
    named.set(plain(name), [...namesakes, id]);
  }
  for (const { body, action } of standing.filter(SnapshotArrived.is)) {
    const { holders = [] } = state.characters[body.characters[0]?.id ?? ''] ?? {};
    const before = holders[holders.findIndex((holder) => holder.action === action) - 1];
    if (body.seat && before?.seat && !before.left) ask(before.seat, body.seat);
  }
  return [...found.values()];
}
