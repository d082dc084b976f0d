import { useLayoutEffect } from 'preact/hooks';
import { beganTogether, twinAuctions } from '../../../games/d0/auctions.ts';
import { merge } from '../../../table/seats.ts';
import type { Twins } from '../../../table/twins.ts';
import { useD0 } from '../use-d0.ts';

/** A pair is joined once. If someone undoes that in the history, the table is asked. */
const joined = new Set<string>();

/** Makes one auction of two that began together, and gives any other pair that the table must be asked about. */
export function useTwinAuctions(): Twins | undefined {
  const { state, act } = useD0();
  const twins = twinAuctions(state);
  const joins = twins && !joined.has(twins.key) && beganTogether(state, twins) ? twins : undefined;
  useLayoutEffect(() => {
    if (joins) void act(merge(joins.later, joins.earlier)).then(() => joined.add(joins.key));
  }, [joins?.key]);
  return joins ? undefined : twins;
}
