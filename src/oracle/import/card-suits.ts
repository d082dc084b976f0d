import { cardIndex, DECK_SIZE, RANKS, SUITS } from '../cards.ts';
import { plainDie } from '../dice.ts';
import type { Range } from '../random-table.ts';
import { referencesIn } from '../references.ts';
import { suitHeaded } from './card-labels.ts';
import { type FoundRow, type FoundTable, isBlank, type Line } from './found.ts';

/** "Hearts: love", and a line like it for each other suit. */
export function readSuitList(lines: Line[]): FoundTable[] | null {
  const filled = lines.filter(({ text }) => !isBlank(text));
  if (filled.length !== SUITS.length) return null;
  const rows = filled.flatMap(({ at, text }) => {
    const [suit, words] = [suitHeaded(text), /[:\p{Pd}] (.+)/u.exec(text)?.[1]];
    if (suit === undefined || !words) return [];
    return { at, text: words, range: [cardIndex(suit, 1), cardIndex(suit, RANKS.length)] as Range };
  });
  return rows.length === filled.length ? [{ at: rows[0]?.at ?? 1, dice: plainDie(DECK_SIZE), rows }] : null;
}

/**
 * The tables "Hearts", "Spades" and so on, one after another and of up to 13 cards each, are one pack,
 * unless they are drawn from by name. Nine rows with no ranks are the 2 to the 10.
 */
export function joinSuits(tables: FoundTable[]): FoundTable[] {
  const namesSuit = ({ text }: FoundRow): boolean => suitHeaded(referencesIn(text)[0]) !== undefined;
  if (tables.length < 2 || tables.some(({ collection, rows }) => collection !== undefined || rows.some(namesSuit)))
    return tables;
  const suitOf = ({ name, rows, dice }: FoundTable): number | undefined =>
    (dice?.max ?? 0) <= RANKS.length &&
    rows.every(({ range }) => (range ? range[1] <= RANKS.length + 1 : [9, 10, 13].includes(rows.length)))
      ? suitHeaded(name)
      : undefined;
  const runs: FoundTable[][] = [];
  for (const table of tables) {
    const suits = runs.at(-1)?.map(suitOf) ?? [undefined];
    const suit = suitOf(table);
    if (suit !== undefined && !suits.includes(undefined) && !suits.includes(suit)) runs.at(-1)?.push(table);
    else runs.push([table]);
  }
  return runs.flatMap((run) => {
    if (run.length === 1) return run;
    const rows = run.flatMap((table) =>
      table.rows.map((row, index) => ({
        ...row,
        range: (row.range ?? Array(2).fill(index + (table.rows.length === 9 ? 2 : 1))).map((rank) =>
          cardIndex(suitOf(table) ?? 0, rank),
        ) as Range,
      })),
    );
    return { at: run[0]?.at ?? 1, dice: plainDie(DECK_SIZE), rows };
  });
}
