import { Dexie, type Table } from 'dexie';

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
}

export interface UpdateRow {
  seq?: number;
  table: string;
  bytes: Uint8Array;
}

/** A table's folded state, for painting before the log has loaded. Disposable. */
export interface Checkpoint {
  table: string;
  build: string;
  json: string;
}

export interface ShelfRow {
  shelf: string;
  id: string;
  value: unknown;
}

class Database extends Dexie {
  declare records: Table<TableRecord, string>;
  declare updates: Table<UpdateRow, number>;
  /** The rows that the last compaction replaced. */
  declare spares: Table<UpdateRow, number>;
  declare checkpoints: Table<Checkpoint, string>;
  declare shelves: Table<ShelfRow, [string, string]>;

  constructor() {
    // Without "strict", Chromium reports a commit before it has reached the disk.
    super('brass-mirror', { chromeTransactionDurability: 'strict' });
    this.version(1).stores({
      records: 'id',
      updates: '++seq, table',
      spares: 'seq, table',
      checkpoints: 'table',
      shelves: '[shelf+id], shelf',
    });
  }
}

const database = new Database();

/** Runs some work on the database, and once more on a new connection: Safari drops the old one without warning. */
export async function withDatabase<T>(work: (db: Database) => Promise<T>): Promise<T> {
  try {
    return await work(database);
  } catch {
    database.close({ disableAutoOpen: false });
    await database.open();
    return work(database);
  }
}
