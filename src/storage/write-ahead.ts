// A closing page finishes no write to IndexedDB, but localStorage takes one at once. So a private entry is there too,
// until the database has it.

import type { PrivateEntry } from './database.ts';

const APP = 'brass-mirror ';
const OLD_DRAFT = `${APP}draft `;
const OLD_BIDS = `${APP}sealed bids`;

const prefixOf = (table: string): string => `${APP}unsaved ${table} `;
const keyOf = ({ table, kind, id }: PrivateEntry): string => `${prefixOf(table)}${kind} ${id}`;
const keysFrom = (prefix: string): string[] => Object.keys(localStorage).filter((key) => key.startsWith(prefix));
const parsed = <T>(key: string): T | null => JSON.parse(localStorage.getItem(key) ?? 'null');
const put = (entry: PrivateEntry): void => localStorage.setItem(keyOf(entry), JSON.stringify(entry));

/** Where localStorage is refused or full, the database's own write still says whether the entry is saved. */
function ifAllowed<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The store is the table's own, so a draft's id need not name the table. */
export const draftId = (key: string, table: string): string => key.replaceAll(` ${table}`, '');

/** Earlier releases kept drafts and sealed bids in localStorage for good. */
function takeOld(table: string): void {
  for (const key of keysFrom(OLD_DRAFT).filter((key) => key.includes(table))) {
    const id = draftId(key.slice(OLD_DRAFT.length), table);
    put({ table, kind: 'draft', id, json: localStorage.getItem(key), time: 0 });
    localStorage.removeItem(key);
  }
  const { [table]: auctions, ...others } = parsed<Record<string, Record<string, object>>>(OLD_BIDS) ?? {};
  if (!auctions) return;
  for (const [auction, bids] of Object.entries(auctions)) {
    for (const [character, bid] of Object.entries(bids))
      put({ table, kind: 'bid', id: `${auction} ${character}`, json: JSON.stringify(bid), time: 0 });
  }
  if (Object.keys(others).length > 0) localStorage.setItem(OLD_BIDS, JSON.stringify(others));
  else localStorage.removeItem(OLD_BIDS);
}

export const writeAhead = (entry: PrivateEntry): void => ifAllowed(() => put(entry));

export function writtenAhead(table: string): PrivateEntry[] {
  ifAllowed(() => takeOld(table));
  return ifAllowed(() => keysFrom(prefixOf(table)).flatMap((key) => parsed<PrivateEntry>(key) ?? [])) ?? [];
}

/** Leaves one that has been written again since. */
export function dropAhead(entries: readonly PrivateEntry[]): void {
  ifAllowed(() => {
    for (const entry of entries)
      if ((parsed<PrivateEntry>(keyOf(entry))?.time ?? 0) <= entry.time) localStorage.removeItem(keyOf(entry));
  });
}
