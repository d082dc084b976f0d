import { type Signal, signal } from '@preact/signals';
import type { RandomTable } from '../../oracle/random-table.ts';
import { shelf } from '../../storage/shelf.ts';

interface Kept {
  format: 1;
  /** Keeps the order in which a file gave its tables. */
  added: number;
  table: RandomTable;
}

const kept = shelf<Kept>('oracles');
const addedAt = new Map<string, number>();

/** This phone's own random tables, oldest first. It shows only what is on the disk, and is null until that is read. */
export const library: Signal<RandomTable[] | null> = signal(null);

export async function loadLibrary(): Promise<void> {
  const all = (await kept.all()).filter(({ format }) => format === 1).sort((a, b) => a.added - b.added);
  for (const { table, added } of all) addedAt.set(table.id, added);
  library.value = all.map(({ table }) => table);
}

/** Adds the tables, or replaces those that have their ids. */
export async function keepTables(tables: readonly RandomTable[]): Promise<void> {
  const first = [...addedAt.values()].reduce((latest, added) => Math.max(latest, added + 1), Date.now());
  for (const [index, { id }] of tables.entries()) if (!addedAt.has(id)) addedAt.set(id, first + index);
  await Promise.all(tables.map((table) => kept.put(table.id, { format: 1, added: addedAt.get(table.id) ?? 0, table })));
  const byId = new Map([...(library.peek() ?? []), ...tables].map((table) => [table.id, table]));
  library.value = [...byId.values()].sort((a, b) => (addedAt.get(a.id) ?? 0) - (addedAt.get(b.id) ?? 0));
}

export async function removeTables(tables: readonly RandomTable[]): Promise<void> {
  const ids = new Set(tables.map(({ id }) => id));
  await Promise.all([...ids].map(kept.remove));
  library.value = library.peek()?.filter(({ id }) => !ids.has(id)) ?? null;
}
