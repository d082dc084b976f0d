import { type TableRecord, withDatabase } from './database.ts';

export const allRecords = (): Promise<TableRecord[]> => withDatabase((db) => db.records.toArray());

export const findRecord = (id: string): Promise<TableRecord | undefined> => withDatabase((db) => db.records.get(id));

/** Adds a table with its first updates, all or nothing. A record that is already there is kept as it is. */
export const addRecord = (record: TableRecord, updates: readonly Uint8Array[] = []): Promise<void> =>
  withDatabase((db) =>
    db.transaction('rw', db.records, db.updates, db.checkpoints, async () => {
      if (!(await db.records.get(record.id))) await db.records.add(record);
      await db.updates.bulkAdd(updates.map((bytes) => ({ table: record.id, bytes })));
      await db.checkpoints.delete(record.id);
    }),
  );

export async function changeRecord(id: string, changes: Partial<TableRecord>): Promise<void> {
  await withDatabase((db) => db.records.update(id, changes));
}

export const deleteTable = (id: string): Promise<void> =>
  withDatabase((db) =>
    db.transaction('rw', db.records, db.updates, db.spares, db.checkpoints, async () => {
      await db.records.delete(id);
      await db.updates.where({ table: id }).delete();
      await db.spares.where({ table: id }).delete();
      await db.checkpoints.delete(id);
    }),
  );
