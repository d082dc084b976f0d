// Within a world, the same phone is the same person. A phone remembers its first seat there, and sits at each later
// table under that id. The id is random, so it tells another world or a relay nothing.
import { Merged, Undone } from '../../log/directives.ts';
import { type Action, together } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import type { History } from '../../log/log.ts';
import { SeatTaken, takeNewSeat, takeSeat } from '../seats.ts';
import type { TableState } from '../state.ts';

/** The seat by which a world knows this phone, and the table where it was first taken. */
export interface KnownSeat {
  seat: Id;
  table: Id;
}

export type SeatChoice = { name: string } | { seat: Id };

export const sitDown =
  (choice: SeatChoice, known?: KnownSeat): Action<TableState> =>
  (state, actor, history) => {
    const sit = (carried?: Id): Action<TableState> =>
      'name' in choice ? takeNewSeat(choice.name, carried) : takeSeat(choice.seat);
    if (!known || known.table === history.table) return sit()(state, actor, history);
    const takes = history.standing.filter(SeatTaken.is);
    const own = takes.filter(({ device }) => device === actor.device);
    // A phone that moves on from a seat which it only picked may have picked the wrong one.
    const picked = history.standing.find((event) => Merged.is(event) && event.action === own[0]?.action);
    const isFree = !!picked || !(state.seats[known.seat] || state.merged[known.seat]);
    if ('seat' in choice && choice.seat === actor.seat) return [];
    const isWaiting = 'seat' in choice && own.length === 0 && !takes.some(({ body }) => body.seat === choice.seat);
    const before = picked
      ? [Undone.create({ events: [picked.id] })]
      : isWaiting && isFree
        ? [Merged.create({ from: choice.seat, into: known.seat })]
        : [];
    return together(sit(isFree ? known.seat : undefined), () => before)(state, actor, history);
  };

/** What a phone remembers after sitting down: a seat that it made for itself, or else the only one that it took. */
export function knownAfter(history: History<TableState>, device: Id, known?: KnownSeat): KnownSeat | undefined {
  const { table, state, standing } = history;
  if (known && known.table !== table) return known;
  const taken = new Set(standing.filter(SeatTaken.is).flatMap((one) => (one.device === device ? one.body.seat : [])));
  const [first, second] = taken;
  const seat = [...taken].find((id) => state.seatOrigins[id]?.device === device) ?? (second ? undefined : first);
  return seat ? { seat, table } : undefined;
}
