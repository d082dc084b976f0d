import { say } from '../../log/message.ts';
import { unguard } from '../export.ts';
import { asLine, type Block, hasNumber } from './blocks.ts';
import { tableUnder } from './book.ts';
import { type Cells, columnOf, holdsWords, type Role, roleOf, rolesOf } from './columns.ts';
import { excerpt, type FoundTable, leaveOut, type Reader } from './found.ts';
import { gridRows } from './grid-rows.ts';
import { diceIn, followsOn } from './ranges.ts';

interface Column {
  index: number;
  role: Role | null;
  heading: string;
}

const cellAt = (row: Cells | undefined, index: number): string => unguard(row?.cells[index]?.trim() ?? '');

/** The columns of words that make each table, the main table's first. */
function wordColumns(columns: Column[], rows: Cells[], reader: Reader): Column[][] {
  const worded = columns.filter(({ role }) => holdsWords(role));
  reader.sawColumns ||= worded.length > 1;
  const chosen =
    worded.find(({ role }) => role === 'text') ??
    (worded.length === 0 ? columns.find(({ role }) => role === 'aside') : undefined);
  if (reader.joinColumns && worded.length > 1) return [worded];
  if (chosen) return [[chosen]];
  const lengths = worded.map(({ index }) => columnOf(rows, index).join('').length);
  // The first column leads, unless it is only a code or a category beside the real entries.
  const lead = worded.filter(
    ({ heading }, place) => (lengths[place] ?? 0) * 2 >= Math.max(...lengths) || /^(name|item|title)$/i.test(heading),
  );
  return [...new Set([...lead, ...worded])].map((column) => [column]);
}

/** Parts the rows by what their "Collection" and "Table" columns say. A sheet may say it only on a table's first row. */
function rowsByTable(rows: Cells[], collection: number, table: number): Cells[][] {
  const parts = new Map<string, Cells[]>();
  let key = '';
  for (const row of rows) {
    if (cellAt(row, table)) key = `${cellAt(row, collection)}\n${cellAt(row, table)}`;
    if (!parts.has(key)) parts.set(key, []);
    parts.get(key)?.push(row);
  }
  return [...parts.values()];
}

/** Of two columns that could be the rolls, the one under the name of a die is. */
function withOneRoll(columns: Column[]): Column[] {
  const rolls = columns.filter(({ role }) => role === 'roll');
  const kept = rolls.find(({ heading }) => diceIn(heading) || /roll|range/i.test(heading)) ?? rolls[0];
  return columns.map((column) => (column.role === 'roll' && column !== kept ? { ...column, role: 'aside' } : column));
}

function tablesIn(columns: Column[], all: Cells[], at: number, reader: Reader): FoundTable[] {
  const groups = wordColumns(columns, all, reader);
  if (groups.length > 1) reader.notes.push({ at, text: say('import.columnsApart') });
  for (const column of columns.filter(({ role }) => holdsWords(role) || role === 'aside')) {
    const text = column.heading
      ? say('import.headedColumnOut', { heading: excerpt(column.heading) })
      : say('import.columnOut', { column: column.index + 1 });
    if (!groups.flat().includes(column)) reader.notes.push({ at, text });
  }

  const indexOf = (wanted: Role): number => columns.find(({ role }) => role === wanted)?.index ?? -1;
  const headedDice = diceIn(columns.find(({ role }) => role === 'roll')?.heading ?? '')?.dice;
  return rowsByTable(all, indexOf('collection'), indexOf('table')).flatMap((rows) =>
    groups.map((group, place): FoundTable => {
      const given = cellAt(rows[0], indexOf('table'));
      const heading = group[0]?.role === 'other' && (!given || groups.length > 1) ? group[0].heading : '';
      const layout = { texts: group.map(({ index }) => index), indexOf, byDice: !!headedDice };
      return {
        at,
        name: `${given} ${heading}`.trim(),
        collection: given ? cellAt(rows[0], indexOf('collection')) : undefined,
        dice: diceIn(cellAt(rows[0], indexOf('dice')))?.dice ?? headedDice,
        // The rows' faults are named once, and not again for each column.
        rows: gridRows(rows, layout, place === 0 ? reader : { ...reader, notes: [] }),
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

/** A second line of header, such as "(1-6)" or "%". */
const isUnits = (row: Cells): boolean => row.cells.every((cell) => /^([([].{0,20}[)\]]|[-%:]*)$/.test(cell.trim()));

export function readBlock(block: Block, reader: Reader): FoundTable[] {
  const [first, second] = block.rows;
  const units = block.header && first && second && isUnits(first) && !hasNumber(first) && hasNumber(second);
  if (units) leaveOut(reader, asLine(first));
  const rows = block.rows.slice(units ? 1 : 0);
  const at = block.header?.at ?? first?.at ?? 1;
  const columns = rolesOf(block.header?.cells, rows).map((role, index) => ({
    index,
    role,
    heading: block.header?.cells[index]?.trim() ?? '',
  }));
  for (const { index, role, heading } of columns) {
    const couldBeEither =
      role === 'weight' || (role === 'roll' && columnOf(rows, index).every((cell) => /^\s*\d+\s*$/.test(cell)));
    if (couldBeEither && roleOf(heading) !== role)
      reader.notes.push({ at, text: say('import.numbersRead', { column: index + 1, role }) });
  }

  const starts = columns.filter(({ role, index }) => role === 'roll' && holdsWords(columns[index + 1]?.role));
  const cuts = [0, ...starts.slice(1).map(({ index }) => index)];
  const parts = cuts.flatMap((from, place) =>
    tablesIn(withOneRoll(columns.slice(from, cuts[place + 1])), rows, at, reader),
  );
  const tables = cuts.length > 1 ? joinHalves(parts) : parts;
  const title = tableUnder(block.above.map(asLine), at, reader);
  return tables.map((table) => ({
    ...table,
    name: (tables.length === 1 && table.collection === undefined && title.name) || table.name || title.name,
    dice: table.dice ?? title.dice,
  }));
}
