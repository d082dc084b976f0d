import { stored } from '../log/message.ts';
import { cardLabel, DECK_SIZE, RANKS } from './cards.ts';
import { type Dice, parseDice, plainDie } from './dice.ts';
import type { Range, TableDraft } from './random-table.ts';

/** How real dice or cards choose a row. */
export interface Numbering {
  /** What the rows are numbered for: the book's dice, or one die with as many sides as the weights add up to. */
  dice: Dice;
  ranges: Range[];
}

const DICE_IN_A_BAG = [4, 6, 8, 10, 12, 20, 100, 1000, 10_000, 100_000, 1_000_000];

/** The sides of the smallest real die, or handful of d10s, that reaches a number. */
export const dieReaching = (number: number): number => DICE_IN_A_BAG.find((sides) => sides >= number) ?? number;

/** A table of cards is numbered as a d52, in the pack's order, or as a d13 where suits do not matter. */
export const isPack = (dice: string | undefined): boolean => dice === 'd52' || dice === 'd13';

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
export function rowFor({ dice, ranges }: Numbering, rolled: number): number {
  const find = (number: number): number => ranges.findIndex(([low, high]) => number >= low && number <= high);
  // A die that shows 00 means 100 in most books, and 0 in some.
  const otherReading = rolled === 0 && dice.max % 10 === 0 ? dice.max : rolled === dice.max ? 0 : rolled;
  return find(rolled) >= 0 ? find(rolled) : find(otherReading);
}

/**
 * The row that each card of a pack gives, or -1 for "draw another". Unless the rows are cards, their numbers are dealt round the pack as many
 * whole times as they fit, so the odds are those of the dice. Null for a table that needs more than a pack.
 */
export function rowsByCard({ dice, ranges }: Numbering): number[] | null {
  if (isPack(dice.label)) {
    const rowAt = (number: number): number => rowFor({ dice, ranges }, number);
    return Array.from({ length: DECK_SIZE }, (_, card) => {
      const number = (card % dice.max) + 1;
      const isHighAce =
        card % RANKS.length === 0 &&
        rowAt(number) < 0 &&
        rowAt(number + RANKS.length) === rowAt(number + RANKS.length - 1);
      return rowAt(isHighAce ? number + RANKS.length : number);
    });
  }
  const ways = ranges.map((range) => (dice.flat ? range[1] - range[0] + 1 : Math.max(1, dice.ways(range))));
  const total = ways.reduce((sum, count) => sum + count, 0);
  if (total > DECK_SIZE) return null;
  const round = ways.flatMap((count, row) => Array<number>(count).fill(row));
  const used = DECK_SIZE - (DECK_SIZE % total);
  return Array.from({ length: DECK_SIZE }, (_, card) => (card < used ? (round[card % total] ?? -1) : -1));
}

export const rangeLabel = ([low, high]: Range): string => (low === high ? `${low}` : `${low}–${high}`);

/** A row's numbers, or its cards: "J–K", "4♥". */
export function labelFor(dice: string | undefined, range: Range): string {
  if (!isPack(dice)) return rangeLabel(range);
  const card = (number: number): string | undefined =>
    dice === 'd13' ? [...RANKS, 'A'][number - 1] : number <= DECK_SIZE ? cardLabel(number - 1) : undefined;
  return [...new Set(range.map((number) => card(number) ?? stored('Joker')))].join('–');
}
