import { type Dice, parseDice, plainDie } from './dice.ts';
import type { Range, TableDraft } from './random-table.ts';

/** How real dice or cards choose a row. */
export interface Numbering {
  /** What the rows are numbered for: the book's dice, or one die with as many sides as the weights add up to. */
  dice: Dice;
  ranges: Range[];
}

const DICE_IN_A_BAG = [4, 6, 8, 10, 12, 20, 100, 1000, 10_000, 100_000, 1_000_000];

export function numberingOf({ dice, rows }: TableDraft): Numbering {
  const printed = dice ? parseDice(dice) : null;
  const ranges = rows.flatMap((row) => (row.range ? [row.range] : []));
  if (printed && ranges.length === rows.length) return { dice: printed, ranges };
  const isWhole = (scale: number): boolean =>
    rows.every(({ weight }) => Math.abs(weight * scale - Math.round(weight * scale)) < 1e-6);
  const scale = [1, 2, 4, 10, 100].find(isWhole) ?? 1000;
  let total = 0;
  const counted = rows.map(({ weight }): Range => {
    const low = total + 1;
    total += Math.max(1, Math.round(weight * scale));
    return [low, total];
  });
  return { dice: plainDie(total), ranges: counted };
}

/** The index of the row that a rolled number gives; -1 where it gives none. */
export const rowFor = ({ ranges }: Numbering, rolled: number): number =>
  ranges.findIndex(([low, high]) => rolled >= low && rolled <= high);

export const rangeLabel = ([low, high]: Range): string => (low === high ? `${low}` : `${low}–${high}`);

/** Nobody owns a d37: this says what to roll instead. */
export function rollingAdvice({ dice }: Numbering): string {
  const odd = /^d\d+$/.test(dice.label) && dice.min === 1 && !DICE_IN_A_BAG.includes(dice.max);
  const next = odd && DICE_IN_A_BAG.find((sides) => sides > dice.max);
  return next ? `Roll a d${next}, and again if it shows more than ${dice.max}.` : `Roll ${dice.label}.`;
}
