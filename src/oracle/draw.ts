import { type Entry, entryAt } from './entry.ts';
import { pickIndex } from './pick.ts';
import type { OracleRow, RandomTable, Roll } from './random-table.ts';
import { referencesIn } from './references.ts';

/** A table's oracle, ready to draw from. */
export interface Mix {
  /** A draw picks one of these by weight, and then one of its rows. */
  sources: { table: RandomTable; weight: number }[];
  /** Every table that a reference may reach. */
  tables: RandomTable[];
}

export interface DrawSize {
  entries: number;
  /** Entries are added until the draw offers this many different characters, as far as the mix names any. */
  characters?: number;
}

// A row with references can come up again with other words, so it gets a few tries before it counts as used.
const TRIES_PER_ROW = 8;

export function charactersIn(entries: readonly Pick<Entry, 'characters'>[]): string[] {
  const names = entries.flatMap((entry) => entry.characters);
  return [...new Map(names.map((name) => [name.toLowerCase(), name])).values()];
}

/** An entry that is not among `drawn`; null once the mix has nothing new. */
export function drawNew(
  mix: Mix,
  drawn: readonly Entry[],
  roll: Roll,
  wanted = (_row: OracleRow): boolean => true,
): Entry | null {
  const weights = mix.sources.map(({ table }) => table.rows.map((row) => (wanted(row) ? row.weight : 0)));
  for (const [source, { table }] of mix.sources.entries()) {
    for (const { row, text } of drawn.filter((entry) => entry.table === table.id)) {
      if (table.rows[row]?.text === text) weights[source]?.fill(0, row, row + 1);
    }
  }
  for (let tries = 0; tries < TRIES_PER_ROW * (drawn.length + 1); tries++) {
    const open = mix.sources.map(({ weight }, source) => (weights[source]?.some(Boolean) ? weight : 0));
    const source = pickIndex(open, roll);
    const table = mix.sources[source]?.table;
    if (!table) return null;
    const entry = entryAt(table, pickIndex(weights[source] ?? [], roll), mix.tables, roll);
    if (entry && !drawn.some(({ text }) => text === entry.text)) return entry;
  }
  return null;
}

/** Adds entries until there are enough characters. `spent` entries do not come back. */
export function topUp(
  mix: Mix,
  entries: readonly Entry[],
  characters: number,
  roll: Roll,
  spent: readonly Entry[] = [],
): Entry[] {
  const result = [...entries];
  const seen = [...entries, ...spent];
  const namesAnyone = mix.tables.some((table) => table.rows.some((row) => row.characters?.length));
  const mayName = (row: OracleRow): boolean =>
    !!row.characters?.length || (namesAnyone && referencesIn(row.text).length > 0);
  for (let tries = 0; tries < TRIES_PER_ROW * characters && charactersIn(result).length < characters; tries++) {
    const entry = drawNew(mix, seen, roll, mayName);
    if (!entry) break;
    seen.push(entry);
    if (charactersIn([...result, entry]).length > charactersIn(result).length) result.push(entry);
  }
  return result;
}

/** Different entries, as cards are dealt. A small table gives fewer than were asked for. */
export function draw(mix: Mix, size: DrawSize, roll: Roll): Entry[] {
  const entries: Entry[] = [];
  while (entries.length < size.entries) {
    const entry = drawNew(mix, entries, roll);
    if (!entry) break;
    entries.push(entry);
  }
  return topUp(mix, entries, size.characters ?? 0, roll);
}

/** The draw with one entry replaced, and more added if that left it short of characters. */
export function redraw(mix: Mix, entries: readonly Entry[], index: number, characters: number, roll: Roll): Entry[] {
  const entry = drawNew(mix, entries, roll);
  return entry ? topUp(mix, entries.with(index, entry), characters, roll, entries) : [...entries];
}
