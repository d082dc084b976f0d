import { leadOf, type Pool, sum } from './lead.ts';

export type { Pool };

/** The chance that a side leads once every unrolled die is rolled. Null when there are too many to work out. */
export function chanceToLead(pools: readonly Pool[], side: Pool['side']): number | null {
  const lead = leadOf(pools, side, true);
  return lead && sum([...lead.subarray(1)]);
}

/**
 * The chance of each result that can happen, by the leading side's successes over all the others: positive when that
 * is `side`, negative when it is another, and 0 for a tie. From the worst to the best.
 */
export function spreadOf(pools: readonly Pool[], side: Pool['side']): Map<number, number> | null {
  const spread = new Map<number, number>();
  for (const leader of new Set([side, ...pools.map((pool) => pool.side)])) {
    const lead = leadOf(pools, leader);
    if (!lead) return null;
    for (const [successes, chance] of lead.entries()) {
      if (chance === 0 || (successes === 0 && leader !== side)) continue;
      const result = leader === side ? successes : -successes;
      spread.set(result, (spread.get(result) ?? 0) + chance);
    }
  }
  return new Map([...spread].sort(([a], [b]) => a - b));
}

export const chanceWhere = (spread: ReadonlyMap<number, number>, test: (result: number) => boolean): number =>
  sum([...spread].map(([result, chance]) => (test(result) ? chance : 0)));
