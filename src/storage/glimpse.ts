// The one read that goes round Dexie, whose loading would be a fifth of an installed start.
import type { Checkpoint, RecordRow, TableRecord } from './database.ts';
import { soundRecord } from './record-sum.ts';

export const DATABASE_NAME = 'brass-mirror';
const PATIENCE_MS = 2_000;

/** Enough to paint a table. Every stored update deletes its checkpoint, so this is never stale. */
export interface Glimpse {
  record: TableRecord;
  json: string;
}

const answer = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function read(table: string, build: string): Promise<Glimpse | null> {
  const opening = indexedDB.open(DATABASE_NAME);
  // Making the database is Dexie's job.
  opening.onupgradeneeded = () => opening.transaction?.abort();
  const database = await answer(opening);
  try {
    const stores = database.transaction(['records', 'checkpoints']);
    const [row, checkpoint] = await Promise.all([
      answer<RecordRow | undefined>(stores.objectStore('records').get(table)),
      answer<Checkpoint | undefined>(stores.objectStore('checkpoints').get(table)),
    ]);
    const record = soundRecord(row);
    if (!record || checkpoint?.build !== build) return null;
    const { json, copy } = checkpoint;
    return typeof json === 'string' && json === copy ? { record, json } : null;
  } finally {
    database.close();
  }
}

/** Null unless this build wrote a checkpoint and all is sound. Faults are left for the full load to mend or report. */
export const glimpse = (table: string, build: string): Promise<Glimpse | null> =>
  new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS, null);
    read(table, build).then(resolve, () => resolve(null));
  });
