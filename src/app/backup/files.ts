import {
  type FiledTable,
  type FileFault,
  MAX_FILE_BYTES,
  readChosenFile,
  readTableFile,
} from '../../sync/file/table-file.ts';
import { restoreBoards } from '../convention/board-backup.ts';
import { type Invite, joinTable, type Meaning } from '../joining/invites.ts';
import { tables } from '../tables.ts';
import { type RestoredBelongings, restoreBelongings } from './belongings.ts';

export type { FileFault };
export { MAX_FILE_BYTES };

export interface MergedTable {
  invite: Invite;
  name: string;
  /** With `wrong-key`, nothing was taken. */
  meaning: Meaning;
  added: number;
}

export type OpenedFile =
  { ok: true; tables: MergedTable[]; belongings: RestoredBelongings | null } | { ok: false; fault: FileFault };

export async function mergeFiled({ invite, name, update, pictures = [] }: FiledTable): Promise<MergedTable> {
  const wasOpen = tables.running.some(({ id }) => id === invite.id);
  const joined = await joinTable(invite, { name, update });
  const table = pictures.length > 0 && joined.meaning !== 'wrong-key' ? await tables.peek(invite.id) : null;
  for (const bytes of pictures) await table?.pictures.store(bytes);
  // A backup can hold many tables, and none of them is being played.
  if (!wasOpen) await tables.close(invite.id);
  return { invite, name, ...joined };
}

/** Merges a chosen file or pasted text into this phone. Rejects when the phone's storage fails. */
export async function openFile(source: Blob | string): Promise<OpenedFile> {
  const file = typeof source === 'string' ? readTableFile(source) : await readChosenFile(source);
  if (!file.ok) return file;
  const merged: MergedTable[] = [];
  for (const table of file.tables) merged.push(await mergeFiled(table));
  const isBackup = Object.keys(file.extras).length > 0;
  const belongings = isBackup ? await restoreBelongings(file.extras) : null;
  await restoreBoards(file.extras.boards);
  if (isBackup) await Promise.all(tables.running.map(({ privateStore }) => privateStore.load()));
  return { ok: true, tables: merged, belongings };
}
