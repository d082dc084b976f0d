import { say } from '../../log/message.ts';
import { columnLabel, type Part } from '../../table/roles.ts';
import { unguard } from '../export.ts';
import { asLine, type Block, hasNumber } from './blocks.ts';
import { tableUnder } from './book.ts';
import { type Cells, columnOf, holdsWords, type Role, rolesOf } from './columns.ts';
import { COLUMN_ROLES, type ColumnRole, type FoundTable, Reader } from './found.ts';
import { gridRows } from './grid-rows.ts';
import { diceIn, followsOn } from './ranges.ts';

interface Column {
  index: number;
  role: Role;
  heading: string;
  part?: Part<ColumnRole>;
}

const cellAt = (row: Cells | undefined, index: number): string => unguard(row?.cells[index]?.trim() ?? '');

const SHOWN: Partial<Record<Role, ColumnRole>> = {
  roll: 'roll',
  low: 'roll',
  high: 'roll',
  weight: 'weight',
  text: 'text',
  other: 'text',
  aside: 'ignore',
};

/** Leaves one column of rolls, the one under the name of a die, and one of words if that is headed as the entry. */
function narrowed(columns: Column[], reader: Reader): Column[] {
  const rolls = columns.filter(({ role }) => role === 'roll');
  const worded = columns.filter(({ role }) => holdsWords(role));
  reader.columns.seen ||= worded.length > 1;
  const roll = rolls.find(({ heading }) => diceIn(heading) || /roll|range/i.test(heading)) ?? rolls[0];
  const entry =
    worded.length > 0 ? worded.find(({ role }) => role === 'text') : columns.find(({ role }) => role === 'aside');
  return columns.map((column) => {
    const isRival = rolls.includes(column) ? column !== roll : entry && !reader.columns.join && worded.includes(column);
    return { ...column, role: column === entry ? 'text' : isRival ? 'aside' : column.role };
  });
}

/** The columns as the preview shows them, and as someone changed them there. */
function settled(columns: Column[], rows: Cells[], reader: Reader): Column[] {
  const shown = columns.filter(({ role }) => SHOWN[role]);
  const parts = reader.roles.columns(
    shown.map(({ index, role, heading }) => ({
      label: columnLabel(heading, columnOf(rows.slice(0, 20), index)),
      role: SHOWN[role] ?? 'ignore',
    })),
    COLUMN_ROLES,
    (role) => (role === 'roll' || role === 'weight' ? ['roll', 'weight'] : []),
  );
  return columns.map((column) => {
    const part = parts[shown.indexOf(column)];
    if (!part || part.role === SHOWN[column.role]) return { ...column, part };
    // What looked like weights can only be rolls as the upper ends of their ranges.
    const roll = column.role === 'weight' ? 'high' : 'roll';
    return { ...column, part, role: ({ roll, weight: 'weight', text: 'other', ignore: 'aside' } as const)[part.role] };
  });
}

/** The columns of words that make each table, the main table's first. */
function wordColumns(columns: Column[], rows: Cells[], reader: Reader): Column[][] {
  const worded = columns.filter(({ role }) => holdsWords(role));
  if (reader.columns.join || worded.some(({ part }) => part?.isChosen)) return [worded];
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

function tablesIn(guessed: Column[], all: Cells[], at: number, reader: Reader): FoundTable[] {
  const columns = settled(narrowed(guessed, reader), all, reader);
  const groups = wordColumns(columns, all, reader);
  if (groups.length > 1) reader.note(at, say('import.columnsApart'));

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
        columns: columns.flatMap(({ part }) => part ?? []),
        // The rows' faults are named once, and not again for each column.
        rows: gridRows(rows, layout, place === 0 ? reader : new Reader(reader)),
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
    const taken = new Set(last?.rows.map(({ range }) => range?.[0]));
    const isSame = last?.name === table.name && table.rows.every(({ range }) => !taken.has(range?.[0]));
    if (last && end && start && (followsOn(end, start) || isSame)) {
      last.rows = [...last.rows, ...table.rows].sort((a, b) =>
        a.range && b.range ? (a.range[1] || 100) - (b.range[1] || 100) : 0,
      );
      last.columns = [last.columns ?? [], table.columns ?? []].flat();
    } else joined.push(table);
  }
  return joined;
}

/** A second line of header, such as "(1-6)" or "%". */
const isUnits = (row: Cells): boolean => row.cells.every((cell) => /^([([].{0,20}[)\]]|[-%:]*)$/.test(cell.trim()));

export function readBlock(block: Block, reader: Reader): FoundTable[] {
  const [first, second] = block.rows;
  const units = block.header && first && second && isUnits(first) && !hasNumber(first) && hasNumber(second);
  if (units) reader.leaveOut(asLine(first));
  const rows = block.rows.slice(units ? 1 : 0);
  const at = block.header?.at ?? first?.at ?? 1;
  const columns = rolesOf(block.header?.cells, rows).flatMap((role, index) =>
    role ? { index, role, heading: block.header?.cells[index]?.trim() ?? '' } : [],
  );
  const starts = [...columns.keys()].filter(
    (place) => columns[place]?.role === 'roll' && holdsWords(columns[place + 1]?.role),
  );
  const cuts = [0, ...starts.slice(1)];
  const parts = cuts.flatMap((from, place) => tablesIn(columns.slice(from, cuts[place + 1]), rows, at, reader));
  const tables = cuts.length > 1 ? joinHalves(parts) : parts;
  const title = tableUnder(block.above.map(asLine), at, reader);
  return tables.map((table) => ({
    ...table,
    name: (tables.length === 1 && table.collection === undefined && title.name) || table.name || title.name,
    dice: table.dice ?? title.dice,
  }));
}
