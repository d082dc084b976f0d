import type { FinalBid } from '../../../games/d0/state.ts';
import { totalDoublings } from '../../../games/d0/value.ts';
import { shortWorth } from '../Worth.tsx';

/** In doublings, each part that counts. */
export const factorsOf = (bid: FinalBid | undefined): number[] =>
  [
    ...(bid?.traits ?? []).map(({ doublings, struck }) => (struck === null ? doublings : 0)),
    ...(bid?.sacrifices ?? []).map(({ doublings }) => doublings ?? 0),
  ].filter(Boolean);

/** "8 × 4 = 32", which no line break parts. */
export function productOf(factors: readonly number[]): string {
  const value = shortWorth(totalDoublings(factors));
  return factors.length > 1 ? `${factors.map(shortWorth).join(' × ')} = ${value}`.replaceAll(' ', '\u00a0') : value;
}
