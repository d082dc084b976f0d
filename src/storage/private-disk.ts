import { ifUnreadable, inTransaction, type PrivateEntry, type PrivateKind, type TableRecord } from './database.ts';
import { holdingIn } from './holding.ts';
import { dropAhead, writeAhead, writtenAhead } from './write-ahead.ts';

/** Where one table's private entries are kept. */
export interface PrivateDisk {
  read(): Promise<PrivateEntry[]>;
  /** Resolves once they would survive a kill. An entry that another tab has written later is left alone. */
  write(entries: readonly PrivateEntry[]): Promise<void>;
  /** Keeps an entry through a close of the page, until it has been written. */
  writeAhead(entry: PrivateEntry): void;
  writtenAhead(): PrivateEntry[];
}

// One by one, since a row that cannot be read would fail a read of them all.
const entriesWhere = (where: { table: string } | { kind: PrivateKind }): Promise<PrivateEntry[]> =>
  inTransaction('r', async (db) => {
    const keys = await db.privateEntries.where(where).primaryKeys();
    const entries = await Promise.all(keys.map((key) => db.privateEntries.get(key).catch(ifUnreadable)));
    return entries.filter((entry) => entry !== undefined);
  });

const keyOf = ({ table, kind, id }: PrivateEntry): [string, string, string] => [table, kind, id];

export const indexedPrivateDisk = (record: Pick<TableRecord, 'id' | 'device'>): PrivateDisk => ({
  read: () => entriesWhere({ table: record.id }),
  async write(entries) {
    await inTransaction('rw', async (db) => {
      const reads = entries.map((entry) => db.privateEntries.get(keyOf(entry)).catch(ifUnreadable));
      const [holding, ...held] = await Promise.all([holdingIn(db, record), ...reads]);
      if (holding !== 'held') throw new Error(`The table has been ${holding}.`);
      const latest = entries.filter(({ time }, at) => time >= (held[at]?.time ?? 0));
      await Promise.all([
        db.privateEntries.bulkPut(latest.filter(({ json }) => json !== null)),
        db.privateEntries.bulkDelete(latest.filter(({ json }) => json === null).map(keyOf)),
      ]);
    });
    dropAhead(entries);
  },
  writeAhead,
  writtenAhead: () => writtenAhead(record.id),
});

/** Of every table, for a backup. */
export const entriesOfKind = (kind: PrivateKind): Promise<PrivateEntry[]> => entriesWhere({ kind });

/** Of any tables, from a backup. */
export const restoreEntries = (entries: readonly PrivateEntry[]): Promise<unknown> =>
  inTransaction('rw', (db) => db.privateEntries.bulkPut(entries));
