// Every worth is a power of two, so bids are counted in doublings, and only shown as values.

/** A trait is worth 2^(attributes + 1), or nothing unless all of it applies. */
export const traitDoublings = (attributes: number, applies: boolean = true): number => (applies ? attributes + 1 : 0);

/** Worths multiply, and a worthless part is left out. */
export const totalDoublings = (parts: readonly number[]): number => parts.reduce((sum, part) => sum + part, 0);

/** A bid with nothing in it is worth 0. */
export const worth = (doublings: number): bigint => (doublings === 0 ? 0n : 1n << BigInt(doublings));

export interface Lead<T> {
  /** More than one is a tie. */
  leaders: T[];
  /** In doublings over the runner-up. */
  margin: number;
}

export function leadOf<T>(bids: readonly T[], doublingsOf: (bid: T) => number): Lead<T> {
  const [best = 0, next = 0] = bids.map(doublingsOf).sort((a, b) => b - a);
  return { leaders: bids.filter((bid) => doublingsOf(bid) === best), margin: best - next };
}
