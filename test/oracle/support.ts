import { entryAt, pickRow } from '../../src/oracle/entry.ts';
import { readTables } from '../../src/oracle/import/read.ts';
import { format } from '../../src/words/t.ts';

/** Rows are texts, or [weight, text]. */
export const tableOf = (name, rows, more = {}) => ({
  id: `${more.collection ?? ''}/${name}`,
  name,
  rows: rows.map((row) => (typeof row === 'string' ? { weight: 1, text: row } : { weight: row[0], text: row[1] })),
  ...more,
});

export const mixOf = (...tables) => ({ sources: tables.map((table) => ({ table, weight: 1 })), tables });

export function read(content, fileName = '', choices = {}) {
  const result = readTables({ fileName, content, ...choices });
  if (result.refusal) throw new Error(format(result.refusal));
  return result;
}

/** The main table, each row as "weight text". */
export const rowsOf = (...given) => read(...given).tables[0].rows.map(({ weight, text }) => `${weight} ${text}`);

export const notesOf = (...given) =>
  read(...given).notes.map(({ at, text }) => `${typeof at === 'number' ? at : format(at)} ${format(text)}`);

/** What most samples say, however they are written. */
export const OMENS = ['3 Fog', '2 Salt, stolen', '1 Näkki'];
export const EVEN = ['1 Fog', '1 Salt, stolen', '1 Näkki'];

export const drawFrom = (table, tables, roll) => entryAt(table, pickRow(table, roll), tables, roll);
