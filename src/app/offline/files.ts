import {
  type FiledTable,
  type FileFault,
  MAX_FILE_BYTES,
  readTableFile,
  writeTableFile,
} from '../../sync/file/table-file.ts';
import type { Id } from '../../table/ids.ts';
import { type RestoredBelongings, restoreBelongings } from '../belongings.ts';
import type { Engine } from '../engine.ts';
import { type FindRules, type OpenTable, openTable } from '../open-table.ts';
import { inviteOf } from '../sharing.ts';
import { type Invite, joinTable, type Meaning } from '../sharing-join.ts';

export type { FileFault };
export { MAX_FILE_BYTES };

/** Made from memory, so it works while the disk does not. */
export function fileOf(table: OpenTable, { replica }: Engine): string {
  const record = table.record.peek();
  const filed = { invite: inviteOf(record), name: record.name, update: replica.diff() };
  return writeTableFile({ tables: [filed], extras: {} });
}

export interface MergedTable {
  invite: Invite;
  name: string;
  /** With `wrong-key`, nothing was taken. */
  meaning: Meaning;
  added: number;
}

export type OpenedFile =
  { ok: true; tables: MergedTable[]; belongings: RestoredBelongings | null } | { ok: false; fault: FileFault };

async function merge({ invite, name, update }: FiledTable, findRules: FindRules): Promise<MergedTable> {
  const sizeOf = async (id: Id): Promise<number> => (await (await openTable(id, findRules))?.engine)?.replica.size ?? 0;
  const before = await sizeOf(invite.id);
  const meaning = await joinTable(invite, findRules, update);
  return { invite, name, meaning, added: (await sizeOf(invite.id)) - before };
}

/** Merges a chosen file or pasted text into this phone. Rejects when the phone's storage fails. */
export async function openFile(source: Blob | string, findRules: FindRules): Promise<OpenedFile> {
  if (typeof source !== 'string' && source.size > MAX_FILE_BYTES) return { ok: false, fault: 'too-large' };
  const file = readTableFile(typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer()));
  if (!file.ok) return file;
  const tables: MergedTable[] = [];
  for (const table of file.tables) tables.push(await merge(table, findRules));
  const isBackup = Object.keys(file.extras).length > 0;
  return { ok: true, tables, belongings: isBackup ? await restoreBelongings(file.extras) : null };
}
