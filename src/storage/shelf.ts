import { withDatabase } from './database.ts';

/** Things that belong to this phone and to no table's log: its own characters, oracles and settings. */
export interface Shelf<T> {
  all(): Promise<T[]>;
  get(id: string): Promise<T | undefined>;
  put(id: string, value: T): Promise<void>;
  remove(id: string): Promise<void>;
}

export const shelf = <T>(name: string): Shelf<T> => ({
  all: async () =>
    (await withDatabase((db) => db.shelves.where({ shelf: name }).toArray())).map((row) => row.value as T),
  get: async (id) => (await withDatabase((db) => db.shelves.get([name, id])))?.value as T | undefined,
  put: async (id, value) => void (await withDatabase((db) => db.shelves.put({ shelf: name, id, value }))),
  remove: (id) => withDatabase((db) => db.shelves.delete([name, id])),
});
