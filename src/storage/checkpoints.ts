import { type Checkpoint, withDatabase } from './database.ts';

/** Every stored update deletes the checkpoint, so one that is found is never stale. */
export const findCheckpoint = (table: string): Promise<Checkpoint | undefined> =>
  withDatabase((db) => db.checkpoints.get(table));

/** Keeps the checkpoint only if `seq`, the last update in it, is still the table's last. */
export const saveCheckpoint = (checkpoint: Checkpoint, seq: number): Promise<void> =>
  withDatabase((db) =>
    db.transaction('rw', db.updates, db.checkpoints, async () => {
      const stored = await db.updates.where({ table: checkpoint.table }).primaryKeys();
      if (stored.at(-1) === seq) await db.checkpoints.put(checkpoint);
    }),
  );
