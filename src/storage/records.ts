import { type Database, inTransaction, type TableRecord, withDatabase } from './database.ts';
import { addUpdates } from './disk.ts';
import { holdingIn, recordIn } from './holding.ts';
import { sumOf } from './record-sum.ts';
import { dropAhead, writtenAhead } from './write-ahead.ts';

/** A table's whole log as one update. */
export interface Contents {
  whole: Uint8Array;
  events: number;
}

async function putRecord(db: Database, record: TableRecord): Promise<void> {
  const row = { ...record, sum: sumOf(record) };
  await Promise.all([db.records.put(row), db.spareRecords.put(row)]);
}

export const allRecords = (): Promise<TableRecord[]> =>
  inTransaction('r', async (db) => {
    const ids = await Promise.all([db.records, db.spareRecords].map((store) => store.toCollection().primaryKeys()));
    const records = await Promise.all([...new Set(ids.flat())].map((id) => recordIn(db, id)));
    return records.filter((record) => record !== undefined);
  });

export const findRecord = (id: string): Promise<TableRecord | undefined> =>
  inTransaction('r', (db) => recordIn(db, id));

/** Adds a table with its first events, all or nothing. False for a table that is already there, and left as it is. */
export const addRecord = (record: TableRecord, contents?: Contents): Promise<boolean> =>
  inTransaction('rw', async (db) => {
    if (await recordIn(db, record.id)) return false;
    await putRecord(db, record);
    const tally = { table: record.id, events: contents?.events ?? 0, rows: 0, compacted: 0 };
    await addUpdates(db, tally, contents ? [contents.whole] : []);
    return true;
  });

/** Stores a table again from memory, if the browser has wiped it. */
export const putBack = (record: TableRecord, { whole, events }: Contents): Promise<void> =>
  inTransaction('rw', async (db) => {
    if ((await holdingIn(db, record)) !== 'wiped') return;
    await putRecord(db, record);
    // A wiped database numbers its rows from 1 again, and open tabs read only those past the last that they saw.
    const [last = 0] = await db.updates.toCollection().reverse().limit(1).primaryKeys();
    await addUpdates(db, { table: record.id, events, rows: 0, compacted: 0 }, [whole], Math.max(last + 1, Date.now()));
  });

export const changeRecord = (id: string, changes: Partial<TableRecord>): Promise<void> =>
  inTransaction('rw', async (db) => {
    const record = await recordIn(db, id);
    if (!record) throw new Error('The table is not on this phone.');
    await putRecord(db, { ...record, ...changes });
  });

export async function deleteTable(id: string): Promise<void> {
  await withDatabase((db) =>
    db.transaction('rw', db.tables, async () => {
      await Promise.all([db.records.delete(id), db.spareRecords.delete(id), db.checkpoints.delete(id)]);
      await Promise.all(
        [db.updates, db.spares, db.privateEntries, db.pictures].map((store) => store.where({ table: id }).delete()),
      );
      await db.tallies.put({ table: id, events: 0, rows: 0, compacted: 0, removed: true });
    }),
  );
  dropAhead(writtenAhead(id));
}
