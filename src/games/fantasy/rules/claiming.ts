export const FITS = ['full', 'half'] as const;
export type Fit = (typeof FITS)[number];

export const ROUNDINGS = ['down', 'up'] as const;
export type Rounding = (typeof ROUNDINGS)[number];

/** The full value is compared with the claimant's harm, even for a half claim. */
export const harmBars = (value: number, harm: number): boolean => value <= harm;

export function fittedDice(value: number, fit: Fit, rounding: Rounding): number {
  if (fit === 'full') return value;
  return rounding === 'up' ? Math.ceil(value / 2) : Math.floor(value / 2);
}

/** What a trait gives, own or as a flaw, before any doubling. Nothing where harm bars it. */
export const traitDice = (value: number, fit: Fit, harm: number, rounding: Rounding): number =>
  harmBars(value, harm) ? 0 : fittedDice(value, fit, rounding);

/** Against a side with nothing. */
export const doubledIf = (doubled: boolean, dice: number): number => (doubled ? 2 * dice : dice);

export const isOutWith = (harm: number, traitValues: readonly number[]): boolean =>
  harm > 0 && harm >= Math.max(0, ...traitValues);
