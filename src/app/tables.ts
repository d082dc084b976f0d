import type { TableRecord } from '../storage/database.ts';
import { allRecords, deleteTable } from '../storage/records.ts';
import type { Id } from '../table/ids.ts';
import { forgetTable } from './open-table.ts';
import { newId, randomBytes } from './random.ts';

const KEY_BYTES = 32;

/** A record for a table that is new to this phone. One that is joined overrides the id and the key. */
export const newRecord = (known: Partial<TableRecord> = {}): TableRecord => ({
  id: newId(),
  device: newId(),
  key: randomBytes(KEY_BYTES),
  keyNumber: 1,
  relays: null,
  stun: null,
  shared: false,
  name: '',
  game: null,
  opened: Date.now(),
  ...known,
});

/** The most recently opened first. */
export const heldTables = async (): Promise<TableRecord[]> => (await allRecords()).sort((a, b) => b.opened - a.opened);

/** Tells the table's other tabs to look at the disk again. */
export const tabsOf = (id: Id): BroadcastChannel => new BroadcastChannel(`table ${id}`);

export async function removeTable(id: Id): Promise<void> {
  await deleteTable(id);
  forgetTable(id);
  const tabs = tabsOf(id);
  tabs.postMessage('removed');
  tabs.close();
}
