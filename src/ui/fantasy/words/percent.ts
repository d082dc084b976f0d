import { locale, t } from '../../../words/t.ts';

const written = (chance: number): string => new Intl.NumberFormat(locale(), { style: 'percent' }).format(chance);

/** Never rounds a doubt into a certainty. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return t('under {percent}', { percent: written(0.01) });
  // Sums of doubles miss 1 by a hair.
  if (chance >= 0.995 && chance < 1 - 1e-12) return t('over {percent}', { percent: written(0.99) });
  return written(chance);
}
