import { cardsAsRolls } from './card-columns.ts';
import { type Cells, columnOf, filledCount, headsSentences, isHeader, isNumber, knownWords } from './columns.ts';
import { countOf, isBlank, type Line } from './found.ts';

/** One table of a sheet that may stack several. */
export interface Block {
  above: Cells[];
  header?: Cells;
  rows: Cells[];
}

export const hasNumber = ({ cells }: Cells): boolean => cells.some(isNumber);

export const asLine = ({ at, cells }: Cells): Line => ({ at, text: cells.filter((cell) => !isBlank(cell)).join(' ') });

/** With no numbers to go by, a header shows by its everyday words, or by being so much shorter than the entries. */
function headsWords([first, ...below]: Cells[]): boolean {
  const isEveryday = (cell: string): boolean =>
    /^(name|description|title|item|type|category|effect|details?)$/i.test(cell.trim());
  return (
    !!first &&
    below.length > 0 &&
    first.cells.some(
      (cell, index) => isEveryday(cell) || (!isBlank(cell) && headsSentences(cell, columnOf(below, index))),
    )
  );
}

/** Markdown demands a header, so some leave it blank or put a title there, and write the real one below. */
function headerOf(rows: Cells[]): Cells | undefined {
  const [first, second, third] = rows;
  if (first?.titled && !hasNumber(first)) {
    const standsOut = second?.titled && !third?.titled && filledCount(second) >= filledCount(first);
    const saysMore = second && third && isHeader(second) && hasNumber(third) && knownWords(second) > knownWords(first);
    return second && !hasNumber(second) && (standsOut || saysMore) ? second : first;
  }
  const headers = rows.slice(0, 15).filter(isHeader);
  return headers.find((row) => headers.every((other) => knownWords(other) <= knownWords(row)));
}

/** Parts the title rows and the header from the data. */
function blockOf(rows: Cells[]): Block {
  const top = rows.slice(0, 15);
  const best = headerOf(rows);
  let start = best ? rows.indexOf(best) + 1 : 0;
  let header = best;
  if (!best) {
    const numbered = countOf(rows, hasNumber) * 2 >= rows.length;
    start = Math.max(
      0,
      top.findIndex((row) => filledCount(row) > 1 && (!numbered || hasNumber(row))),
    );
    if (!numbered && start > 3) start = 0;
    const before = rows[start - 1];
    // Words above a column of numbers are its heading, whatever they are, unless they are as long as an entry.
    if (before && filledCount(before) > 1 && before.cells.every((cell) => cell.trim().split(' ').length <= 3))
      header = before;
    else if (before && filledCount(before) > 1) start--;
    else if (!numbered && headsWords(rows.slice(start, start + 50))) header = rows[start++];
  }
  return { above: rows.slice(0, start).filter((row) => row !== header), header, rows: rows.slice(start) };
}

/** A sheet may stack tables, each under a header of its own. */
export function blocksOf(grid: Cells[]): Block[] {
  const filled = grid.filter((row) => filledCount(row) > 0);
  // Under a blank header, bold marks a header only where the rows below are not bold too.
  if (filled[0] && filled[0] !== grid[0] && filled[1]?.titled) filled[0] = { ...filled[0], titled: false };
  const rows = cardsAsRolls(filled);
  const parts: Cells[][] = [[]];
  let numbered = false;
  for (const [index, row] of rows.entries()) {
    const part = parts.at(-1) ?? [];
    const next = rows[index + 1];
    if (numbered && isHeader(row) && next && hasNumber(next) && countOf(part.slice(0, 20), hasNumber) > 1) {
      const title = part.findLastIndex((above) => filledCount(above) > 1 || hasNumber(above)) + 1;
      parts.push([...part.splice(title), row]);
      numbered = false;
    } else {
      part.push(row);
      numbered ||= hasNumber(row);
    }
  }
  return parts.map(blockOf);
}
