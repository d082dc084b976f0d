import type { Roll } from './random-table.ts';

const LARGEST_DIE = 2 ** 26;

/** Whole weights take one exact roll. Fractions and huge totals take two, for 52 bits. */
function pointBelow(total: number, whole: boolean, roll: Roll): number {
  if (whole && total <= LARGEST_DIE) return roll(total) - 1;
  return ((roll(LARGEST_DIE) - 1 + (roll(LARGEST_DIE) - 1) / LARGEST_DIE) / LARGEST_DIE) * total;
}

/** An index, each as likely as its weight; -1 where no weight is above zero. */
export function pickIndex(weights: readonly number[], roll: Roll): number {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  if (total <= 0) return -1;
  let point = pointBelow(total, weights.every(Number.isInteger), roll);
  const index = weights.findIndex((weight) => {
    point -= weight;
    return point < 0;
  });
  return index >= 0 ? index : weights.findLastIndex((weight) => weight > 0);
}
