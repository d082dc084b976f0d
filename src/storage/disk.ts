import { withDatabase } from './database.ts';

export interface Stored {
  seq: number;
  bytes: Uint8Array;
}

/** Where one table's updates are kept. Each call is one transaction. */
export interface Disk {
  /** The updates stored after `seq`, oldest first. */
  read(seq: number): Promise<Stored[]>;
  /** Resolves, with the last one's number, once they would survive a kill. */
  append(updates: readonly Uint8Array[]): Promise<number>;
  /** Replaces every update with what `merge` makes of them, keeps the old ones as spares, and gives the new number. */
  compact(merge: (stored: Stored[]) => Uint8Array): Promise<number>;
}

export const indexedDisk = (table: string): Disk => ({
  read: (seq) =>
    withDatabase((db) => {
      const rows = seq === 0 ? db.updates.where({ table }) : db.updates.where('seq').above(seq);
      return rows.toArray((found) => found.filter((row) => row.table === table) as Stored[]);
    }),

  append: (updates) =>
    withDatabase((db) =>
      db.transaction('rw', db.updates, db.checkpoints, async () => {
        await db.checkpoints.delete(table);
        return db.updates.bulkAdd(updates.map((bytes) => ({ table, bytes })));
      }),
    ),

  compact: (merge) =>
    withDatabase((db) =>
      db.transaction('rw', db.updates, db.spares, async () => {
        const rows = await db.updates.where({ table }).toArray();
        const bytes = merge(rows as Stored[]);
        await db.spares.where({ table }).delete();
        await db.spares.bulkPut(rows);
        await db.updates.where({ table }).delete();
        return db.updates.add({ table, bytes });
      }),
    ),
});
