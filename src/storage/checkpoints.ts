import { type Checkpoint, inTransaction } from './database.ts';

/** Keeps the checkpoint only if `seq`, the last update in it, is still the table's last. */
export const saveCheckpoint = (checkpoint: Omit<Checkpoint, 'copy'>, seq: number): Promise<void> =>
  inTransaction('rw', async (db) => {
    const stored = await db.updates.where({ table: checkpoint.table }).primaryKeys();
    if (stored.at(-1) === seq) await db.checkpoints.put({ ...checkpoint, copy: checkpoint.json });
  });
