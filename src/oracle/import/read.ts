import { type Message, say } from '../../log/message.ts';
import { pastedLines } from '../../table/pasted.ts';
import { type Chosen, type Part, rolesWith } from '../../table/roles.ts';
import { asName, type TableDraft } from '../random-table.ts';
import { isDiceRoll, referencesIn, resolverFor } from '../references.ts';
import { joinSuits } from './card-suits.ts';
import { decode } from './decode.ts';
import { find } from './find.ts';
import { type Fix, withFixes } from './fixes.ts';
import { type ColumnRole, excerpt, type FoundTable, linesOf, type Note, Reader } from './found.ts';
import {
  LEGACY_ENCODINGS,
  type LegacyEncoding,
  MAX_IMPORT_BYTES,
  NAMELESS_LINK,
  TOO_LARGE,
  UNNAMED,
} from './limits.ts';
import { eachLine } from './lists.ts';
import { settle } from './settle.ts';

export interface ImportRequest {
  /** Empty for a paste. */
  fileName: string;
  content: string | Uint8Array;
  /** What to call a table that has no name. */
  unnamed?: string;
  link?: string;
  /** The tables already at hand, which references may name. Their rows are not needed. */
  known?: TableDraft[];
  /** The preview's ways to overrule a guess. */
  asLines?: boolean;
  joinColumns?: boolean;
  roles?: Chosen<ColumnRole>;
  encoding?: LegacyEncoding;
  fixes?: Fix[];
}

export interface Preview {
  format: Message;
  /** The main table comes first. */
  tables: TableDraft[];
  /** Those of each table. */
  columns: Part<ColumnRole>[][];
  notes: Note[];
  sawColumns: boolean;
  encoding?: LegacyEncoding;
}

export type ImportResult = Preview | { refusal: Message };

const MAX_NOTES = 2000;

const tidy = (text: string): string =>
  pastedLines(text)
    .join('\n')
    .replace(/[\u00a0\u2009\u202f]/g, ' ')
    .replace(/^(?:```|~~~)\w{0,20} {0,5}$/gm, '');

/** Gives each table a name that no other in its collection has. */
function named(tables: FoundTable[], stem: string, reader: Reader): (FoundTable & { name: string })[] {
  const uses = new Map<string, number>();
  return tables.map((table) => {
    const collection = asName(table.collection ?? (tables.length > 1 ? stem : ''));
    const name = asName(table.name ?? '') || stem;
    const key = `${collection}\n${name}`.toLowerCase();
    const count = (uses.get(key) ?? 0) + 1;
    uses.set(key, count);
    if (count > 1 && table.name) reader.note(table.at, say('import.namesake', { name: excerpt(name) }));
    return { ...table, collection, name: count > 1 ? `${name.slice(0, 80).trim()} ${count}` : name };
  });
}

function noteRowFaults(found: FoundTable[], tables: TableDraft[], known: TableDraft[], reader: Reader): void {
  const resolve = resolverFor([...tables, ...known]);
  for (const [index, table] of tables.entries()) {
    for (const { at, text } of found[index]?.rows ?? []) {
      for (const name of new Set(referencesIn(text))) {
        if (!resolve(name, table) && !isDiceRoll(name)) reader.note(at, say('import.missing', { name: excerpt(name) }));
      }
      if (text.includes('\ufffd')) reader.note(at, say('import.lostLetters'));
    }
  }
}

/** Works out what a paste or a file is, and reads its tables. Never throws, and runs nothing that it reads. */
export function readTables(request: ImportRequest): ImportResult {
  const { content, fileName } = request;
  if (content.length > MAX_IMPORT_BYTES) return { refusal: TOO_LARGE };
  const decoded = typeof content === 'string' ? { text: content } : decode(content, request.encoding);
  if ('refusal' in decoded) return decoded;
  const text = tidy(decoded.text);
  if (!text.trim()) return { refusal: say('import.empty') };

  const { unnamed = UNNAMED, link = NAMELESS_LINK } = request;
  const reader = new Reader({
    words: { unnamed, link },
    roles: rolesWith(request.roles),
    columns: { join: !!request.joinColumns, seen: false },
  });
  const stem = asName(fileName.replace(/^.*[/\\]|\.\w{1,8}$/g, '').replaceAll('_', ' ')) || unnamed;
  const found = request.asLines ? eachLine(linesOf(text)) : find(text, stem, reader);
  if ('refusal' in found) return found;
  for (const { at, name } of found.tables.filter(({ rows, name }) => rows.length === 0 && name))
    reader.note(at, say('import.emptyTable', { name: excerpt(name ?? '') }));
  const { fixes = [] } = request;
  const filled = found.tables.filter(({ rows }) => rows.length > 0);
  const kept = named(withFixes(joinSuits(filled), fixes), stem, reader);
  if (kept.length === 0) return { refusal: say('import.noRows', { format: found.format }) };
  const tables = kept.map(({ name, collection, ...table }) => ({
    name,
    ...(collection && { collection }),
    ...settle(table, reader),
  }));
  noteRowFaults(kept, tables, request.known ?? [], reader);

  const lineOf = ({ at }: Note): number => (typeof at === 'number' ? at : 0);
  const madeRows = new Set(fixes.map((fix) => fix.kind === 'keep' && fix.at));
  const notes = reader.notes
    .filter((note) => !(note.line && madeRows.has(lineOf(note))))
    .sort((a, b) => lineOf(a) - lineOf(b));
  const untold = notes.splice(MAX_NOTES).length;
  if (untold > 0) notes.push({ text: say('import.more', { untold }) });
  const encoding = 'guessed' in decoded ? decoded.guessed : undefined;
  if (encoding) notes.unshift({ text: say('import.guessed', { encoding: LEGACY_ENCODINGS[encoding] }) });
  const columns = kept.map((table) => table.columns ?? []);
  return { format: found.format, tables, columns, notes, sawColumns: reader.columns.seen, encoding };
}
