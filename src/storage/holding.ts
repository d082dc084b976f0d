import { type Database, ifUnreadable, inTransaction, type TableRecord } from './database.ts';
import { soundRecord } from './record-sum.ts';

/** `removed` by someone, perhaps in another tab; `wiped` by the browser, under a page that still has it open. */
export type Holding = 'held' | 'removed' | 'wiped';

/** Inside a transaction: the table's record, or its spare if that is damaged or gone. */
export async function recordIn(db: Database, id: string): Promise<TableRecord | undefined> {
  const first = soundRecord(await db.records.get(id).catch(ifUnreadable));
  return first ?? soundRecord(await db.spareRecords.get(id).catch(ifUnreadable));
}

export async function holdingIn(db: Database, { id, device }: Pick<TableRecord, 'id' | 'device'>): Promise<Holding> {
  const held = await recordIn(db, id);
  // Under another device id, it has been removed and joined again.
  if (held) return held.device === device ? 'held' : 'removed';
  return (await db.tallies.get(id))?.removed ? 'removed' : 'wiped';
}

export const holdingOf = (record: TableRecord): Promise<Holding> => inTransaction('r', (db) => holdingIn(db, record));
