import { writeFiles } from '../../sync/file/parts.ts';
import type { FiledTable, Note } from '../../sync/file/table-file.ts';
import { picturesOf } from '../../table/pictures/picture.ts';
import type { TableState } from '../../table/state.ts';
import { t } from '../../words/t.ts';
import { storedBoards } from '../convention/board-backup.ts';
import type { Pictures } from '../pictures/pictures.ts';
import { type Contents, inviteOf, isTour, type TableRecord } from '../runtime/record.ts';
import type { Peek } from '../runtime/registry.ts';
import type { TableRuntime } from '../runtime/runtime.ts';
import { tables } from '../tables.ts';
import { packBelongings } from './belongings.ts';

export interface Backup {
  /** One file, unless there is nothing to put in it, or more than one can hold. */
  texts: string[];
  tables: number;
  /** A sentence for each thing that the storage would not give up. */
  missed: string[];
  /** Records with each table that it has been backed up. For when the person has found every file. */
  noteKept(): void;
}

type Filed = FiledTable & { events: number };

const filedOf = (record: TableRecord, { whole, events }: Contents, pictures: Uint8Array[]): Filed => ({
  invite: inviteOf(record),
  name: record.name,
  update: whole,
  events,
  pictures,
});

/** Those that are part of the table, and have arrived. Null if the storage would not give them up. */
export function picturesIn(pictures: Pictures, state: TableState | null): Promise<Uint8Array[] | null> {
  const hashes = new Set(state ? picturesOf(state).map(({ hash }) => hash) : []);
  return Promise.all([...hashes].map((hash) => pictures.read(hash))).then(
    (all) => all.filter((bytes) => bytes !== null),
    () => null,
  );
}

/** A closed table is folded only if it has some. */
async function picturesToBackUp({ pictures, state }: Peek, isOpen: boolean): Promise<Uint8Array[] | null> {
  return isOpen || (await pictures.disk.list()).size > 0 ? picturesIn(pictures, await state()) : [];
}

const picturesMissed = (name: string): string => t('The storage would not give up the pictures of “{name}”.', { name });

const note = (): Note => ({
  untitled: t('a backup'),
  lines: [
    t('To use this file, open it in Brass Mirror, or paste all of its text there.'),
    t('It adds to what the phone has, and overwrites nothing.'),
    '',
    t('It includes the key: anyone who has it can read and change what it holds.'),
  ],
});

function backupOf(filed: Filed[], extras: Record<string, unknown>, missed: string[]): Backup {
  const isEmpty = filed.length + Object.values(extras).flat().length === 0;
  const at = Date.now();
  const counts = filed.map(({ invite, events }) => ({ id: invite.id, events }));
  const noteKept = (): void => {
    // The file is safe whether or not this is stored.
    for (const { id, events } of counts)
      tables.label(id, { backedUp: { at, events, isConfirmed: true } }).catch(() => {});
  };
  return {
    texts: isEmpty ? [] : writeFiles({ tables: filed, extras, note: note() }),
    tables: filed.length,
    missed,
    noteKept,
  };
}

/** One table's file. Its log comes from memory, so that is saved even while the disk does not work. */
export function fileOf(table: TableRuntime, pictures: Uint8Array[] | null): Backup {
  const record = table.record.peek();
  const missed = pictures ? [] : [picturesMissed(record.name)];
  return backupOf([filedOf(record, table.contents(), pictures ?? [])], {}, missed);
}

async function packExtras(): Promise<Record<string, unknown>> {
  const boards = await storedBoards();
  return { ...(await packBelongings()), ...(boards.length > 0 && { boards }) };
}

/** Everything on this phone as one file, or only the tables that this page has in `memory`. */
export async function makeBackup(from: 'everywhere' | 'memory'): Promise<Backup> {
  const missed: string[] = [];
  const read = <T>(reading: () => Promise<T>, what: string): Promise<T | undefined> =>
    reading().catch(() => void missed.push(what));
  const opened = tables.running.map(({ record }) => record.peek()).filter((record) => !isTour(record));
  const [stored = [], extras = {}] =
    from === 'memory'
      ? []
      : await Promise.all([
          read(() => tables.list(), t('The storage would not give up the tables that are not open.')),
          read(packExtras, t('The storage would not give up your characters, oracles and secrets.')),
        ]);
  const isOpened = ({ id }: TableRecord): boolean => opened.some((record) => record.id === id);

  const filed: Filed[] = [];
  for (const record of [...opened, ...stored.filter((record) => !isOpened(record))]) {
    const { id, name } = record;
    const held = await read(
      async () => {
        const table = await tables.peek(id);
        return table && { table, contents: await table.contents() };
      },
      t('The storage would not give up “{name}”.', { name }),
    );
    if (!held) continue;
    const pictures = await picturesToBackUp(held.table, isOpened(record)).catch(() => null);
    if (!pictures) missed.push(picturesMissed(name));
    filed.push(filedOf(record, held.contents, pictures ?? []));
  }
  return backupOf(filed, extras, missed);
}
