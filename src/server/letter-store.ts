import sqlite, { type BindValues, type Database, type Statement } from 'node-sqlite3-wasm';
import type { Heading } from './event.ts';
import { keysOn } from './filter.ts';

export interface Letter {
  number: number;
  heading: Heading;
  expires: number;
  bytes: number;
}

// This build of SQLite has no shared memory, so it keeps a write-ahead log only when it has the file to itself.
// With NORMAL a commit is in the system's hands when it returns: a kill loses nothing, a power cut the last moments.
const SCHEMA = `
  PRAGMA locking_mode = EXCLUSIVE;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  PRAGMA foreign_keys = ON;
  PRAGMA wal_autocheckpoint = 8000;
  CREATE TABLE IF NOT EXISTS letters (
    number INTEGER PRIMARY KEY, slot TEXT NOT NULL UNIQUE, id TEXT NOT NULL, arrived INTEGER NOT NULL,
    expires REAL NOT NULL, bytes INTEGER NOT NULL, heading TEXT NOT NULL, json TEXT NOT NULL);
  CREATE INDEX IF NOT EXISTS letters_by_id ON letters (id);
  CREATE INDEX IF NOT EXISTS letters_by_arrival ON letters (arrived);
  CREATE INDEX IF NOT EXISTS letters_by_expiry ON letters (expires);
  CREATE TABLE IF NOT EXISTS keys (
    key TEXT NOT NULL, number INTEGER NOT NULL REFERENCES letters ON DELETE CASCADE,
    PRIMARY KEY (key, number)) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS keys_by_letter ON keys (number);
  PRAGMA user_version = 1;`;

const LETTERS = 'SELECT number, heading, expires, bytes FROM letters';
const PUT = `
  INSERT INTO letters (slot, id, arrived, expires, bytes, heading, json)
  VALUES (?, ?, (SELECT ifnull(max(arrived), 0) + 1 FROM letters), ?, ?, ?, ?)
  ON CONFLICT (slot) DO UPDATE SET (id, arrived, expires, bytes, heading, json) =
    (excluded.id, excluded.arrived, excluded.expires, excluded.bytes, excluded.heading, excluded.json)`;

/** The id has a column of its own, so that a letter's next version seldom changes these. */
const lastingKeys = (heading: Heading): string[] => keysOn(heading).filter((key) => key !== heading.id);

/** Any failure but these says that the file itself is wrong. */
export const isDamage = (error: unknown): boolean =>
  !/disk is full|disk I\/O|readonly|open database|open the database|locked|out of memory/i.test(String(error));

/** The mailbox's rows, in SQLite. Every look-up but the total goes by an index. */
export class LetterStore {
  readonly #database: Database;
  readonly #statements = new Map<string, Statement>();

  /** In memory, without a file. */
  constructor(file?: string) {
    this.#database = new sqlite.Database(file);
    try {
      this.#database.exec(SCHEMA);
      const verdict = this.#database.get('PRAGMA integrity_check(1)')?.integrity_check;
      if (verdict !== 'ok') throw new Error('it fails the integrity check');
    } catch (error) {
      this.#database.close();
      throw error;
    }
  }

  totalBytes(): number {
    return Number(this.#ask('SELECT total(bytes) AS bytes FROM letters')[0]?.bytes);
  }

  inSlot(slot: string): Letter | undefined {
    return this.#letters(`${LETTERS} WHERE slot = ?`, slot)[0];
  }

  withKey(key: string): Letter[] {
    return this.#letters(`${LETTERS} WHERE id = ?1 OR number IN (SELECT number FROM keys WHERE key = ?1)`, key);
  }

  expiredBy(now: number): Letter[] {
    return this.#letters(`${LETTERS} WHERE expires <= ?`, now);
  }

  oldest(): Letter | undefined {
    return this.#letters(`${LETTERS} ORDER BY arrived LIMIT 1`)[0];
  }

  jsonOf({ heading }: Letter): string | undefined {
    const json = this.#ask('SELECT json FROM letters WHERE id = ?', heading.id)[0]?.json as string | undefined;
    // SQLite does not notice damage inside a value.
    if (json !== undefined) JSON.parse(json);
    return json;
  }

  /** `held` is what the slot has now. */
  put(slot: string, { heading, expires, bytes }: Omit<Letter, 'number'>, json: string, held?: Letter): void {
    this.#ask(PUT, [slot, heading.id, expires, bytes, JSON.stringify(heading), json]);
    const keys = lastingKeys(heading);
    if (held && JSON.stringify(lastingKeys(held.heading)) === JSON.stringify(keys)) return;
    if (held) this.#ask('DELETE FROM keys WHERE number = ?', held.number);
    for (const key of keys)
      this.#ask('INSERT OR IGNORE INTO keys SELECT ?, number FROM letters WHERE slot = ?', [key, slot]);
  }

  remove({ number }: Letter): void {
    this.#ask('DELETE FROM letters WHERE number = ?', number);
  }

  /** What changes from here on can be read at once, and is stored by `commit`. */
  begin(): void {
    if (!this.#database.inTransaction) this.#ask('BEGIN');
  }

  commit(): void {
    if (this.#database.inTransaction) this.#ask('COMMIT');
  }

  rollBack(): void {
    if (this.#database.inTransaction) this.#ask('ROLLBACK');
  }

  close(): void {
    for (const statement of this.#statements.values()) statement.finalize();
    this.#database.close();
  }

  #letters(sql: string, values?: BindValues): Letter[] {
    return this.#ask(sql, values).map((row) => ({ ...row, heading: JSON.parse(String(row.heading)) }) as Letter);
  }

  #ask(sql: string, values?: BindValues): Record<string, unknown>[] {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    // A statement that has failed would give the same error on its next use, so only one that worked is kept.
    this.#statements.delete(sql);
    try {
      const rows = statement.all(values);
      this.#statements.set(sql, statement);
      return rows;
    } catch (error) {
      // Finalizing it throws the same error again.
      statement.finalize();
      throw error;
    }
  }
}
