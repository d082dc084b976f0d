import { coded, say } from '../../log/message.ts';
import { Replica } from '../../replica/replica.ts';
import { type FiledTable, MAX_FILE_BYTES, type TableFile, writeWithin } from './table-file.ts';

const halves = <T>(items: readonly T[]): T[][] => [items.slice(0, items.length >> 1), items.slice(items.length >> 1)];

/** The rows are written afresh under their own ids, so that neither half waits for the other. */
function halveTable(table: FiledTable): FiledTable[] {
  const { pictures = [], update } = table;
  if (pictures.length > 1 && pictures.reduce((sum, { length }) => sum + length, 0) > update.length)
    return halves(pictures).map((some) => ({ ...table, pictures: some }));
  const whole = new Replica();
  whole.apply(table.update, 'elsewhere');
  whole.freeStranded();
  if (whole.size < 2) throw new Error(coded(say('file.change-too-large', { name: table.name })));
  return halves(whole.rows()).map((rows, at) => {
    const half = new Replica();
    half.add(rows);
    return { ...table, update: half.diff(), pictures: halves(pictures)[at] };
  });
}

function halve({ tables, extras }: TableFile): TableFile[] {
  const items = Object.entries(extras).flatMap(([name, list]) => [list].flat().map((item) => ({ name, item })));
  const withTables = (some: FiledTable[]): TableFile => ({ tables: some, extras: {} });
  const [first] = tables;
  if (first && items.length > 0) return [withTables(tables), { tables: [], extras }];
  if (first) return (tables.length > 1 ? halves(tables) : halves(halveTable(first))).map(withTables);
  if (items.length < 2) throw new Error(coded(say('file.oracle-too-large')));
  const named = (some: typeof items, name: string): unknown[] =>
    some.filter((one) => one.name === name).map(({ item }) => item);
  return halves(items).map((some) => ({
    tables: [],
    extras: Object.fromEntries(Object.keys(extras).map((name) => [name, named(some, name)])),
  }));
}

/** One file, or several when one would be too large to open. Each opens by itself, in any order. */
export function writeFiles(file: TableFile, limit: number = MAX_FILE_BYTES): string[] {
  const text = writeWithin(file, limit);
  return text === null ? halve(file).flatMap((half) => writeFiles({ ...half, note: file.note }, limit)) : [text];
}
