import { Dexie, type Table } from 'dexie';
import { moveShelvesToPrivate } from './upgrade.ts';

/** What this phone keeps about a table, outside its log. */
export interface TableRecord {
  id: string;
  /** This phone's id at this table. It differs between tables, so that they cannot be linked by it. */
  device: string;
  key: Uint8Array;
  keyNumber: number;
  /** Null until they are chosen, which is when the first invite is shown. */
  relays: string[] | null;
  stun: string[] | null;
  /** Until it is shared or joined, the app contacts nobody about this table. */
  shared: boolean;
  /** What sync remembers of the other phones. It belongs to this device id, so a backup leaves it out. */
  syncMemory?: unknown;
  /** Copies from the log, for the list of tables. The game is null until a joined table arrives. */
  name: string;
  game: string | null;
  opened: number;
  /** For one that a convention sent out. Earlier releases told it only its world's name. */
  world?: { id?: string; name: string; slot: number; board?: string };
  /** In no list: a table whose world has yet to hear that it was sent out, or a scenario on its way to a GM. */
  isHidden?: boolean;
  /** Set when damaged storage cost some events, until that has been read. */
  lost?: number;
  /** The table's last backup, and how many events it had. Earlier releases noted one without asking whether it was kept. */
  backedUp?: { at: number; events: number; isConfirmed?: true };
  /** How many changes were held back after a change of key, when someone chose to leave them out. */
  heldSeen?: number;
  /** It was made for a game for one, or for a worked example. */
  tour?: 'alone' | 'example';
}

export type RecordRow = TableRecord & { sum: number };

export interface UpdateRow {
  seq: number;
  table: string;
  bytes: Uint8Array;
  sum: number;
}

/** What a table's rows should add up to, so that one that vanishes is missed. */
export interface Tally {
  table: string;
  events: number;
  /** Two tabs each count only the events that they know of, so this is what shows a missing row. */
  rows: number;
  /** The last row that a compaction has replaced. */
  compacted: number;
  /** All that is left of a removed table. It tells another tab that the browser did not wipe it. */
  removed?: true;
}

/** A table's folded state, for playing before the log has loaded. Disposable. */
export interface Checkpoint {
  table: string;
  build: string;
  json: string;
  sum: number;
}

export interface ShelfRow {
  shelf: string;
  id: string;
  value: unknown;
}

export type PrivateKind = 'secret' | 'bid' | 'seal-key' | 'draft' | 'board-key';

/** One thing that this phone keeps about a table, and tells no other. */
export interface PrivateEntry {
  table: string;
  kind: PrivateKind;
  id: string;
  /** Null removes it. */
  json: string | null;
  /** Of two tabs' writes to one entry, the later stands. */
  time: number;
}

export interface PictureRow {
  table: string;
  hash: string;
  bytes: Uint8Array;
  /** When the table was first seen not to name it, or 0. */
  unusedSince: number;
}

export class Database extends Dexie {
  declare records: Table<RecordRow, string>;
  declare spareRecords: Table<RecordRow, string>;
  declare updates: Table<UpdateRow, number, Omit<UpdateRow, 'seq'> & { seq?: number }>;
  /** A copy of every update, and the updates that the last compaction replaced. */
  declare spares: Table<UpdateRow, number>;
  declare tallies: Table<Tally, string>;
  declare checkpoints: Table<Checkpoint, string>;
  declare shelves: Table<ShelfRow, [string, string]>;
  declare privateEntries: Table<PrivateEntry, [string, string, string]>;
  declare pictures: Table<PictureRow, [string, string]>;

  constructor() {
    // Without "strict", Chromium reports a commit before it has reached the disk.
    super('brass-mirror', { chromeTransactionDurability: 'strict', cache: 'disabled' });
    this.version(1).stores({
      records: 'id',
      spareRecords: 'id',
      updates: '++seq, table',
      spares: 'seq, table',
      tallies: 'table',
      checkpoints: 'table',
      shelves: '[shelf+id], shelf',
    });
    this.version(2).stores({ privateEntries: '[table+kind+id], table, kind' }).upgrade(moveShelvesToPrivate);
    this.version(3).stores({ pictures: '[table+hash], table, [table+unusedSince+hash]' });
  }
}

/** A dying connection may never answer at all. */
const PATIENCE_MS = 8_000;

let database = new Database();

function patiently<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The storage did not answer.')), PATIENCE_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * Runs some work on the database, and once more on a new connection: Safari drops the old one without warning. The
 * first try may have gone through, so the work must be safe to repeat.
 */
export async function withDatabase<T>(work: (db: Database) => Promise<T>): Promise<T> {
  const used = database;
  try {
    return await patiently(work(used));
  } catch {
    // Calls that fail together share one new connection.
    if (database === used) {
      used.close();
      database = new Database();
    }
    return patiently(work(database));
  }
}

/** One transaction over every store but the pictures, so that it never waits for one. */
export const inTransaction = <T>(mode: 'r' | 'rw', work: (db: Database) => Promise<T>): Promise<T> =>
  withDatabase((db) =>
    db.transaction(
      mode,
      db.tables.filter(({ name }) => name !== 'pictures'),
      () => work(db),
    ),
  );

/** Passes over one row that the browser has lost (Chromium keeps a large one in a file of its own), and no other fault. */
export function ifUnreadable(error: unknown): undefined {
  if (!/NotReadableError|NotFoundError|DataError|large IndexedDB value|deserialize/.test(String(error))) throw error;
}
