import type { Transaction } from 'dexie';
import { toBase64Url } from '../log/base64url.ts';
import type { PrivateEntry, RecordRow, ShelfRow } from './database.ts';

/** Version 1 kept secrets on a shelf, and on another the one key that all of a phone's tables sealed bids to. */
export async function moveShelvesToPrivate(upgrade: Transaction): Promise<void> {
  const onShelf = (shelf: string) => upgrade.table<ShelfRow>('shelves').where({ shelf });
  const [secrets, keys] = [await onShelf('secrets').toArray(), await onShelf('seal-keys').toArray()];
  const idsIn = (store: string) => upgrade.table<RecordRow, string>(store).toCollection().primaryKeys();
  const tables = new Set([...(await idsIn('records')), ...(await idsIn('spareRecords'))]);
  await upgrade.table<PrivateEntry>('privateEntries').bulkPut([
    ...secrets.map(({ id, value }): PrivateEntry => {
      const { table } = value as { table: string };
      return { table, kind: 'secret', id, json: JSON.stringify(value), time: 0 };
    }),
    ...keys.flatMap(({ id, value }) => {
      const json = JSON.stringify(toBase64Url(value as Uint8Array));
      return [...tables].map((table): PrivateEntry => ({ table, kind: 'seal-key', id, json, time: 0 }));
    }),
  ]);
  await onShelf('secrets').delete();
  await onShelf('seal-keys').delete();
}
