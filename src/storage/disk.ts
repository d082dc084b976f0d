import { checksum } from './checksum.ts';
import { type Database, ifUnreadable, inTransaction, type TableRecord, type Tally } from './database.ts';
import { holdingIn } from './holding.ts';

/** A row as it was found, which after damage may be anything. */
export interface Stored {
  seq: number;
  bytes?: unknown;
  sum?: unknown;
}

/** Where one table's updates are kept. Each call is one transaction. `events` counts those of the whole table. */
export interface Disk {
  /** The updates stored after `seq`, oldest first, how many events the table has at least, and whether a row is gone. */
  read(seq: number): Promise<{ rows: Stored[]; events: number; lacksRows: boolean }>;
  /** A second copy of every update, and the updates that the last compaction replaced. */
  spares(): Promise<Stored[]>;
  /** Resolves once they would survive a kill. */
  append(updates: readonly Uint8Array[], events: number): Promise<void>;
  /** Replaces the updates up to `seq` with the whole table. Any that another tab has stored since are left alone. */
  compact(seq: number, whole: readonly Uint8Array[], events: number): Promise<void>;
}

type Rows = Database['updates' | 'spares'];

const keysIn = (store: Rows, table: string): Promise<number[]> => store.where({ table }).primaryKeys();

// One by one, since a row that cannot be read would fail a read of them all.
async function rowsAt(store: Rows, keys: number[]): Promise<Stored[]> {
  const rows = await Promise.all(keys.map((seq) => store.get(seq).catch(ifUnreadable)));
  return keys.map((seq, at) => ({ ...rows[at], seq }));
}

async function tallyIn(db: Database, table: string): Promise<Tally> {
  const { events, rows, compacted } = (await db.tallies.get(table).catch(ifUnreadable)) ?? {};
  const whole = (value: unknown): number => (Number.isSafeInteger(value) ? Number(value) : 0);
  return { table, events: whole(events), rows: whole(rows), compacted: whole(compacted) };
}

/** Inside a transaction: stores each update twice, and the tally that goes with them. */
export async function addUpdates(
  db: Database,
  tally: Tally,
  updates: readonly Uint8Array[],
  seq?: number,
): Promise<void> {
  const { table } = tally;
  const rows = updates.map((bytes, at) => ({ table, bytes, sum: checksum(bytes), ...(seq && { seq: seq + at }) }));
  const keys = await db.updates.bulkAdd(rows, { allKeys: true });
  const spares = rows.map((row, at) => ({ ...row, seq: keys[at] ?? 0 }));
  await Promise.all([
    db.spares.bulkPut(spares),
    db.tallies.put({ ...tally, rows: tally.rows + rows.length }),
    db.checkpoints.delete(table),
  ]);
}

export function indexedDisk(record: Pick<TableRecord, 'id' | 'device'>): Disk {
  const table = record.id;
  // Rows with no record would be called saved, and never be found again.
  const write = (work: (db: Database, tally: Tally) => Promise<void>): Promise<void> =>
    inTransaction('rw', async (db) => {
      const [holding, tally] = await Promise.all([holdingIn(db, record), tallyIn(db, table)]);
      if (holding !== 'held') throw new Error(`The table has been ${holding}.`);
      await work(db, tally);
    });

  return {
    read: (seq) =>
      inTransaction('r', async (db) => {
        const [keys, tally] = await Promise.all([keysIn(db.updates, table), tallyIn(db, table)]);
        const rows = await rowsAt(
          db.updates,
          keys.filter((key) => key > seq),
        );
        return { rows, events: tally.events, lacksRows: keys.length < tally.rows };
      }),

    spares: () => inTransaction('r', async (db) => rowsAt(db.spares, await keysIn(db.spares, table))),

    append: (updates, events) =>
      write((db, tally) => addUpdates(db, { ...tally, events: Math.max(events, tally.events) }, updates)),

    compact: (seq, whole, events) =>
      write(async (db, { compacted }) => {
        const keys = await keysIn(db.updates, table);
        const replaced = keys.filter((key) => key <= seq);
        await db.updates.bulkDelete(replaced);
        await db.spares.bulkDelete((await keysIn(db.spares, table)).filter((key) => key <= Math.min(compacted, seq)));
        await addUpdates(db, { table, events, rows: keys.length - replaced.length, compacted: seq }, whole);
      }),
  };
}
