import type { ComponentChildren, ComponentType } from 'preact';
import type { Entry } from '../../oracle/entry.ts';
import type { RandomTable } from '../../oracle/random-table.ts';

/** What an open table adds to the oracle screens, which also work with none. */
export interface AtGameTable {
  shared: RandomTable[];
  /** Above the library. */
  overview: ComponentChildren;
  /** On a random table's own screen. */
  ShareWithTable: ComponentType<{ id: string }>;
  /** Beside a drawn entry. */
  EntryAction: ComponentType<{ entry: Entry }>;
  /** Shares a table with those that it refers to, and puts it in the oracle. `saved` came in with it. */
  adopt(table: RandomTable, saved: RandomTable[], alone: boolean): Promise<unknown>;
}

export interface Place {
  /** The path of the library's screen. */
  path: string;
  library: RandomTable[];
  /** All that references may reach: the library, what is shared, and the decks. */
  tables: RandomTable[];
  at?: AtGameTable;
}
