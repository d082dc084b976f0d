import type { Id } from '../log/ids.ts';
import { plain } from '../log/text.ts';
import { openSessions } from './sessions.ts';
import type { TableState } from './state.ts';

export interface Twins {
  /** Dismissing this says that they are two. */
  key: string;
  earlier: Id;
  later: Id;
}

export const twinsKey = (earlier: Id, later: Id): string => `twins ${earlier} ${later}`;

/** The first pair that is alike, and that nobody has said to be two. */
export function findTwins<T extends { id: Id }>(
  state: TableState,
  things: readonly T[],
  alike: (earlier: T, later: T) => boolean,
): Twins | undefined {
  for (const [at, later] of things.entries()) {
    for (const earlier of things.slice(0, at)) {
      if (!alike(earlier, later)) continue;
      const key = twinsKey(earlier.id, later.id);
      if (!state.dismissed[key]) return { key, earlier: earlier.id, later: later.id };
    }
  }
  return undefined;
}

/** Nobody sits at two sessions at once, so these were probably one, started on two phones. */
export const twinSessions = (state: TableState): Twins | undefined =>
  findTwins(state, openSessions(state), (a, b) => a.present.some((seat) => b.present.includes(seat)));

/** Two seats of one name, made at this table on two phones. Those of another table are matched as it is brought in. */
export function twinSeats(state: TableState, table: Id): Twins | undefined {
  const seats = Object.values(state.seats).flatMap(({ id, name }) => {
    const origin = state.seatOrigins[id];
    return origin?.table === table ? { id, name: plain(name), device: origin.device } : [];
  });
  return findTwins(state, seats, (a, b) => a.name === b.name && a.device !== b.device);
}
