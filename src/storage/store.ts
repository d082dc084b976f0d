import { readCheckpoint, saveCheckpoint } from './checkpoints.ts';
import type { Checkpoint, TableRecord } from './database.ts';
import { type Disk, indexedDisk } from './disk.ts';
import { type Holding, holdingOf } from './holding.ts';
import { indexedPictureDisk, type PictureDisk } from './picture-disk.ts';
import { indexedPrivateDisk, type PrivateDisk } from './private-disk.ts';
import { addRecord, allRecords, type Contents, changeRecord, deleteTable, findRecord, putBack } from './records.ts';

/** Where a phone keeps its tables. The simulation has a twin in memory. */
export interface Store {
  all(): Promise<TableRecord[]>;
  find(table: string): Promise<TableRecord | undefined>;
  add(record: TableRecord, contents?: Contents): Promise<boolean>;
  change(table: string, changes: Partial<TableRecord>): Promise<void>;
  remove(table: string): Promise<void>;
  holding(record: TableRecord): Promise<Holding>;
  putBack(record: TableRecord, contents: Contents): Promise<void>;
  disk(record: TableRecord): Disk;
  privateDisk(record: TableRecord): PrivateDisk;
  pictureDisk(record: TableRecord): PictureDisk;
  readCheckpoint(table: string, build: string): Promise<string | null>;
  saveCheckpoint(checkpoint: Omit<Checkpoint, 'sum'>, seq: number): Promise<void>;
  /** Asks the browser not to erase it when room runs short. */
  persist(): Promise<unknown>;
}

export const indexedStore: Store = {
  all: allRecords,
  find: findRecord,
  add: addRecord,
  change: changeRecord,
  remove: deleteTable,
  holding: holdingOf,
  putBack,
  disk: indexedDisk,
  privateDisk: indexedPrivateDisk,
  pictureDisk: indexedPictureDisk,
  readCheckpoint,
  saveCheckpoint,
  // Plain http has no storage manager.
  persist: async () => navigator.storage?.persist(),
};
