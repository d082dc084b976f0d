// The five refresh models, as arithmetic.

export const MODELS = ['direct', 'approximate', 'exact', 'inexact', 'blind'] as const;

export type Model = (typeof MODELS)[number];

export const usesPoints = (model: Model): boolean => model !== 'direct' && model !== 'approximate';

export const PERCENTILE = 100;

/** What a column's rate comes to under the other models. A table can set each by itself. */
export interface Numbers {
  /** A d100 below this returns a trait. */
  under: number;
  /** Points for any trait under exact buyback, and for a random one under inexact. */
  cost: number;
  /** Points for a chosen trait under inexact buyback. */
  chosen: number;
  /** Sides of the cost die. */
  die: number;
}

export const usualNumbers = (rate: number): Numbers => ({
  under: Math.round(PERCENTILE / rate) + 1,
  cost: rate,
  chosen: 2 * rate,
  die: 2 * rate,
});

/** The first frame in which a trait can be bid again. */
export const returnFrame = (rate: number, spentIn: number): number => spentIn + rate;

export const rollReturns = (under: number, roll: number): boolean => roll < under;

/** The points are gone either way. */
export const settleStake = (bid: number, roll: number): { refreshed: boolean; paid: number } => ({
  refreshed: bid >= roll,
  paid: bid,
});
