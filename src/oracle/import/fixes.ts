import { isPack, rangeLabel } from '../numbering.ts';
import type { Range } from '../random-table.ts';
import type { FoundRow, FoundTable, Line } from './found.ts';
import { followsOn, RANGE, rangeOf } from './ranges.ts';

/** What someone put right in the preview. Tables and rows are counted as the fixes before it left them. */
export type Fix =
  /** "merge" joins the whole table to the one before it. */
  | { kind: 'drop' | 'join' | 'split' | 'title' | 'merge'; table: number; row: number }
  /** Makes a row of a line that was left out, or read as part of the row above. */
  | ({ kind: 'keep' } & Line);

const LEAD = new RegExp(String.raw`^\s*(${RANGE})[.):]?\s+(?=\S)`, 'iu');

/** Printed numbers mean nothing in another table, but their odds do. */
const byWeight = ({ rows, dice }: FoundTable): FoundRow[] =>
  rows.map(({ range, ...row }) => {
    const ways = range && (dice?.ways(range) || range[1] - range[0] + 1);
    return { ...row, weight: ways && ways < Infinity ? ways : row.weight };
  });

/** A number that does not follow on was part of the words. */
function joined(above: FoundRow, { text, range }: FoundRow): FoundRow {
  const span =
    above.range && range && followsOn(above.range, range) ? ([above.range[0], range[1]] as Range) : undefined;
  const number = range && !span && range.every(Number.isFinite) ? rangeLabel(range) : '';
  return { ...above, range: span ?? above.range, text: `${above.text} ${number} ${text}` };
}

/** Among numbered rows, a new one takes the number that it starts with, or else the next that is free. */
function newRow({ rows }: FoundTable, above: FoundRow | undefined, { at, text }: Line): FoundRow {
  const [lead, written = ''] = LEAD.exec(text) ?? [];
  if (!rows.every(({ range }) => range && range[1] < Infinity)) return { at, text };
  if (lead) return { at, text: text.slice(lead.length), range: rangeOf(written) };
  let free = (above?.range?.[1] ?? 0) + 1;
  for (const [low, high] of rows.flatMap(({ range }) => (range ? [range] : [])).sort((a, b) => a[0] - b[0]))
    if (low <= free && free <= high) free = high + 1;
  return { at, text, range: [free, free] };
}

function withLine(tables: FoundTable[], { at, text }: Line): FoundTable[] {
  const place = Math.max(
    0,
    tables.findLastIndex((table) => Number(table.rows[0]?.at) <= at || table.at === at),
  );
  const table = tables[place];
  if (!table) return tables;
  const index = table.rows.findLastIndex((row) => Number(row.at) < at);
  const above = table.rows[index];
  const cut = above?.text.lastIndexOf(text.trim()) ?? -1;
  const rows =
    above && cut > 0
      ? table.rows.toSpliced(
          index,
          1,
          { ...above, text: above.text.slice(0, cut) },
          newRow(table, above, { at, text: above.text.slice(cut) }),
        )
      : table.rows.toSpliced(index + 1, 0, newRow(table, above, { at, text }));
  return tables.with(place, { ...table, rows });
}

function fixed(tables: FoundTable[], fix: Fix): FoundTable[] {
  if (fix.kind === 'keep') return withLine(tables, fix);
  const [before, table] = [tables[fix.table - 1], tables[fix.table]];
  if (!table) return tables;
  if (fix.kind === 'merge') {
    if (!before) return tables;
    return tables.toSpliced(fix.table - 1, 2, { ...before, dice: undefined, rows: [before, table].flatMap(byWeight) });
  }
  const [above, row] = [table.rows[fix.row - 1], table.rows[fix.row]];
  if (!row) return tables;
  const withRows = (rows: FoundRow[]): FoundTable[] => tables.with(fix.table, { ...table, rows });
  if (fix.kind === 'drop') return withRows(table.rows.toSpliced(fix.row, 1));
  if (fix.kind === 'join') return above ? withRows(table.rows.toSpliced(fix.row - 1, 2, joined(above, row))) : tables;
  const isTitle = fix.kind === 'title';
  const tail = { at: row.at, name: isTitle ? row.text : undefined, collection: table.collection };
  if (!above) return tables.with(fix.table, { ...table, ...tail, rows: table.rows.slice(1) });
  // Both halves of a pack keep their cards.
  const pack = isPack(table.dice?.label) ? table.dice : undefined;
  const head = { ...table, dice: table.dice?.flat ? pack : table.dice, rows: table.rows.slice(0, fix.row) };
  const rows = (pack ? table.rows : byWeight(table)).slice(fix.row + Number(isTitle));
  return tables.toSpliced(fix.table, 1, head, { ...tail, dice: pack, rows });
}

export const withFixes = (tables: FoundTable[], fixes: readonly Fix[]): FoundTable[] =>
  fixes.reduce((held, fix) => fixed(held, fix).filter(({ rows }) => rows.length > 0), tables);
