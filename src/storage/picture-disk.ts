import { ifUnreadable, type TableRecord, withDatabase } from './database.ts';
import { holdingOf } from './holding.ts';

/** Where one table's pictures are kept, by hash. */
export interface PictureDisk {
  /** Each hash, and since when nothing has named it, or 0. It reads no bytes. */
  list(): Promise<Map<string, number>>;
  /** Undefined if there is none. After damage it may be anything else. */
  read(hash: string): Promise<unknown>;
  /** Resolves once it would survive a kill. */
  write(hash: string, bytes: Uint8Array): Promise<void>;
  mark(hash: string, unusedSince: number): Promise<void>;
  remove(hash: string): Promise<void>;
}

export function indexedPictureDisk(record: TableRecord): PictureDisk {
  const table = record.id;
  const remove = (hash: string): Promise<void> => withDatabase((db) => db.pictures.delete([table, hash]));
  return {
    async list() {
      const keys = await withDatabase((db) =>
        db.pictures.where('[table+unusedSince+hash]').between([table], [table, []]).keys(),
      );
      return new Map((keys as unknown as [string, number, string][]).map(([, since, hash]) => [hash, since]));
    },
    read: (hash) =>
      withDatabase((db) =>
        db.pictures.get([table, hash]).then(
          (row) => row && (row.bytes ?? null),
          (error) => ifUnreadable(error) ?? null,
        ),
      ),
    async write(hash, bytes) {
      await withDatabase((db) => db.pictures.put({ table, hash, bytes, unusedSince: 0 }));
      // Asked afterwards, since a transaction that also read the record would hold up the log's writes.
      if ((await holdingOf(record)) === 'removed') await remove(hash);
    },
    mark: async (hash, unusedSince) =>
      void (await withDatabase((db) => db.pictures.update([table, hash], { unusedSince }).catch(ifUnreadable))),
    remove,
  };
}
