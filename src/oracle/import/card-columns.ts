import { areCards, CARD, cardOf, MOST_CARD_ROWS, numbered, suitHeaded, suitIn } from './card-labels.ts';
import { type Cells, isNumber } from './columns.ts';
import { countOf, isBlank } from './found.ts';

const CELL = new RegExp(`^${CARD}[.:]?$`, 'iu');

/** Numbers a grid's column of cards, with its column of suits if it has one, and heads it with their die. */
export function cardsAsRolls(grid: Cells[]): Cells[] {
  if (grid.length > MOST_CARD_ROWS) return grid;
  const places = [0, 1, 2, 3];
  const cardAt = ({ cells }: Cells, index: number): RegExpExecArray | null => CELL.exec(cells[index]?.trim() ?? '');
  const suits = places.find(
    (index) => countOf(grid, ({ cells }) => suitHeaded(cells[index]) !== undefined) * 2 > grid.length,
  );
  for (const column of places) {
    const rows = grid.filter((row) => cardAt(row, column));
    const labels = rows.map(({ cells }) => cells[column]?.trim() ?? '');
    let headed: number | undefined;
    const cards = grid.flatMap((row) => {
      const match = cardAt(row, column);
      headed = (match ? suitIn(row.cells[suits ?? -1]) : suitHeaded(row.cells.join(''))) ?? headed;
      const card = match && cardOf(match.slice(1));
      return card ? { ...card, suit: card.suit ?? headed } : [];
    });
    const { dice, ranges } = numbered(cards);
    // Beside rolls or weights, and with no words of their own, cards are the entries.
    const hasWords = ({ cells }: Cells): boolean =>
      cells.some((cell, index) => index !== column && index !== suits && /\p{L}/u.test(cell)) &&
      !cells.slice(0, column).some(isNumber);
    const isKey = Math.min(countOf(rows, hasWords), new Set(ranges.map(String)).size) * 2 >= grid.length;
    if (!isKey || !areCards(cards, labels)) continue;
    const rolls = new Map(rows.map((row, index) => [row, ranges[index]?.join('-') ?? '']));
    const put = (row: Cells, roll: string): Cells => ({
      ...row,
      cells: row.cells.map((cell, index) => (index === column ? roll : index === suits ? '' : cell)),
    });
    const top = grid.indexOf(rows[0] as Cells);
    const header = grid.slice(0, top).findLast(({ cells }) => countOf(cells, (cell) => !isBlank(cell)) > 1);
    const blank = { at: rows[0]?.at ?? 1, cells: rows[0]?.cells.map((_, index) => (index ? 'Entry' : '')) ?? [] };
    const body = grid.filter(
      (row) => rolls.has(row) || (row !== header && suitHeaded(row.cells.join('')) === undefined),
    );
    const start = body.indexOf(rows[0] as Cells);
    return body
      .map((row) => (rolls.has(row) ? put(row, rolls.get(row) ?? '') : row))
      .toSpliced(start, 0, put(header ?? blank, dice.label));
  }
  return grid;
}
