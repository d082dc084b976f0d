import { unguard } from '../export.ts';
import { tableUnder } from './book.ts';
import { type Cells, columnOf, filledCount, isHeader, isNumber, type Role, roleOf, rolesOf } from './columns.ts';
import { countOf, type FoundTable, isBlank, type Line, leaveOut, quoted, type Reader } from './found.ts';
import { gridRows, type Layout } from './grid-rows.ts';
import { diceIn, followsOn, rangeInCell } from './ranges.ts';

/** One table of a sheet that may stack several. */
export interface Block {
  above: Cells[];
  header?: Cells;
  rows: Cells[];
}

const hasNumber = ({ cells }: Cells): boolean => cells.some(isNumber);
const knownWords = ({ cells }: Cells): number => countOf(cells, (cell) => roleOf(cell) !== 'other');
const asLine = ({ at, cells }: Cells): Line => ({ at, text: cells.filter((cell) => !isBlank(cell)).join(' ') });

/** Parts the title rows and the header from the data. */
function blockOf(rows: Cells[]): Block {
  const top = rows.slice(0, 15);
  const headers = top.filter(isHeader);
  const best = headers.find((row) => headers.every((other) => knownWords(other) <= knownWords(row)));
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
  }
  return { above: rows.slice(0, start).filter((row) => row !== header), header, rows: rows.slice(start) };
}

/** A sheet may stack tables, each under a header of its own. */
export function blocksOf(grid: Cells[]): Block[] {
  const rows = grid.filter((row) => filledCount(row) > 0);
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

/** The columns from `from` up to `to`, as one table for each column of words that stands on its own. */
function tablesIn(block: Block, roles: (Role | null)[], [from, to]: [number, number], reader: Reader): FoundTable[] {
  const heading = (index: number): string => block.header?.cells[index]?.trim() ?? '';
  const all = (...wanted: Role[]): number[] =>
    roles.flatMap((role, index) => (role && wanted.includes(role) && index >= from && index < to ? [index] : []));
  const one = (role: Role): number => all(role)[0] ?? -1;
  const diceColumn =
    all('other').find((index) => /^dice$/i.test(heading(index))) ??
    all('roll').find((index) => /^dice$/i.test(heading(index)) && !columnOf(block.rows, index).some(isNumber));
  const worded = all('text', 'other').filter((index) => index !== diceColumn);
  if (worded.length === 0) worded.push(...all('aside', 'characters', 'table', 'collection').slice(0, 1));
  const length = (index: number): number => columnOf(block.rows.slice(0, 200), index).join('').length;
  const named = worded.find((index) => roles[index] === 'text');
  // The first column of words leads, unless it is only a code or a category beside the real entries.
  const lead = worded.find(
    (index) => length(index) * 4 >= Math.max(...worded.map(length)) || /^(name|item|title)$/i.test(heading(index)),
  );
  const others = worded.filter((index) => index !== lead);
  const groups = reader.joinColumns
    ? [worded]
    : named !== undefined
      ? [[named]]
      : [lead ?? -1, ...others].map((index) => [index]);
  reader.sawColumns ||= worded.length > 1;
  const at = block.header?.at ?? block.rows[0]?.at ?? 1;
  for (const index of all('aside', 'other', 'text').filter(
    (index) => index !== diceColumn && !groups.flat().includes(index),
  )) {
    reader.notes.push({ at, text: `Column ${heading(index) ? quoted(heading(index)) : index + 1} was left out.` });
  }
  if (groups.length > 1) reader.notes.push({ at, text: 'Each column of words became a table of its own.' });

  const column = (role: Role): number =>
    all(role).find((index) => index !== diceColumn && !worded.includes(index)) ?? -1;
  const layout: Omit<Layout, 'texts'> = {
    roll: column('roll'),
    low: one('low'),
    high: one('high'),
    weight: one('weight'),
    characters: column('characters'),
  };
  const cell = (row: Cells | undefined, index = -1): string => unguard(row?.cells[index]?.trim() ?? '');
  const parts = new Map<string, Cells[]>();
  let key = '';
  for (const row of block.rows) {
    // A sheet often names the table only on its first row.
    if (cell(row, column('table'))) key = JSON.stringify([cell(row, column('collection')), cell(row, column('table'))]);
    if (!parts.has(key)) parts.set(key, []);
    parts.get(key)?.push(row);
  }
  return [...parts.values()].flatMap((rows) =>
    groups.map((texts, place): FoundTable => {
      const [first = -1] = texts;
      const given = cell(rows[0], column('table'));
      const name = roles[first] === 'text' ? '' : heading(first);
      return {
        at,
        name: given && groups.length > 1 ? `${given} ${name}` : given || name,
        collection: given ? cell(rows[0], column('collection')) : undefined,
        dice: diceIn(cell(rows[0], diceColumn) || heading(layout.roll))?.dice,
        // The rows' faults are named once, and not again for each column.
        rows: gridRows(rows, { ...layout, texts }, place === 0 ? reader : { ...reader, notes: [] }),
      };
    }),
  );
}

/** "d20, Omen, d20, Omen": the right half carries on from the left, or is another table. */
function joinHalves(tables: FoundTable[]): FoundTable[] {
  const joined: FoundTable[] = [];
  for (const table of tables) {
    const last = joined.at(-1);
    const [end, start] = [last?.rows.at(-1)?.range, table.rows[0]?.range];
    if (last && end && start && (followsOn(end, start) || (start[0] > end[0] && last.name === table.name)))
      last.rows = [...last.rows, ...table.rows];
    else joined.push(table);
  }
  return joined;
}

export function readBlock(block: Block, reader: Reader): FoundTable[] {
  const [first, second] = block.rows;
  const units =
    first &&
    second &&
    block.header &&
    !hasNumber(first) &&
    hasNumber(second) &&
    first.cells.every((cell) => /^\s*([([].{0,20}[)\]]|[-%:]*)\s*$/.test(cell));
  if (units) leaveOut(reader, asLine(first));
  const rows = block.rows.slice(units ? 1 : 0);
  const roles = rolesOf(block.header?.cells, rows);
  const guessed = roles.findIndex(
    (role, index) => role === 'weight' && roleOf(block.header?.cells[index] ?? '') !== 'weight',
  );
  if (guessed >= 0 && columnOf(rows, guessed).some((cell) => rangeInCell(cell)?.[0] !== 1)) {
    reader.notes.push({ at: rows[0]?.at, text: `The numbers in column ${guessed + 1} were read as weights.` });
  }
  const starts = roles.flatMap((role, index) =>
    role === 'roll' && (roles[index + 1] === 'text' || roles[index + 1] === 'other') ? [index] : [],
  );
  const cuts = [0, ...starts.slice(1), roles.length];
  const tables = joinHalves(
    cuts.slice(1).flatMap((to, index) => tablesIn({ ...block, rows }, roles, [cuts[index] ?? 0, to], reader)),
  );
  const title = tableUnder(block.above.map(asLine), 1, reader);
  return tables.map((table) => ({
    ...table,
    name: (tables.length === 1 && table.collection === undefined && title.name) || table.name || title.name,
    dice: table.dice ?? title.dice,
  }));
}
