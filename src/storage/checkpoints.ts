import { checksum } from './checksum.ts';
import { type Checkpoint, ifUnreadable, inTransaction, withDatabase } from './database.ts';

/** Keeps the checkpoint only if `seq`, the last update in it, is still the table's last. */
export const saveCheckpoint = (checkpoint: Omit<Checkpoint, 'sum'>, seq: number): Promise<void> =>
  inTransaction('rw', async (db) => {
    const stored = await db.updates.where({ table: checkpoint.table }).primaryKeys();
    if (stored.at(-1) === seq) await db.checkpoints.put({ ...checkpoint, sum: checksum(checkpoint.json) });
  });

/** Null unless this build wrote it and it is sound. Every stored update deletes it, so it is never stale. */
export async function readCheckpoint(table: string, build: string): Promise<string | null> {
  const found = await withDatabase((db) => db.checkpoints.get(table).catch(ifUnreadable));
  return found?.build === build && typeof found.json === 'string' && checksum(found.json) === found.sum
    ? found.json
    : null;
}
