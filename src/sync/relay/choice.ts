import type { Relay } from './relay.ts';

/** How much of a rationed relay's allowance each kind of event must leave for more pressing ones. */
export const RESERVE = { none: null, overdue: 1, spare: 4 };

const rankOf = ({ ration, isWorking }: Relay): number =>
  (ration.leaves(0) ? 0 : 2) + Number(ration.isKnown) + (isWorking ? 0 : 0.5);

/**
 * The relay for the next event: one with room, one that does not ration, and then the least used. `favour` is in
 * events. A relay that refused is tried again only when its pause is over and no other is as good.
 */
export function choose<Option extends { relay: Relay }>(
  options: readonly Option[],
  reserve: number | null,
  favour: (option: Option) => number = () => 0,
): Option | undefined {
  const load = (option: Option): number => option.relay.ration.spent - favour(option);
  return options
    .filter(({ relay }) => relay.isFree && relay.ration.allows(reserve))
    .sort((a, b) => rankOf(a.relay) - rankOf(b.relay) || load(a) - load(b))[0];
}
