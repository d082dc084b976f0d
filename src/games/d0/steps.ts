import type { TableEvent } from '../../log/event.ts';
import type { Id } from '../../log/ids.ts';
import type { D0State } from './state.ts';

const OF_PLAY = /^(auction\.(?!open)|bid\.|frame\.|refresh\.|mark\.add)/;

/** What Undo may reach during play: nothing from before the bids were last weighed. The history reaches the rest. */
export function stepsOfPlay(state: D0State, clock: Id, table: Id): (event: TableEvent) => boolean {
  const here = state.auctions.filter((auction) => auction.clock === clock || auction.clock === table);
  const since = Math.max(0, ...here.map(({ weighed }) => weighed));
  return ({ id, action, type, time }) =>
    time >= since && (OF_PLAY.test(type) || (type === 'trait.return' && id === action));
}
