import { writeFiles } from '../../sync/file/parts.ts';
import type { FiledTable, Note } from '../../sync/file/table-file.ts';
import { t } from '../../words/t.ts';
import { type Contents, inviteOf, isTour, type TableRecord } from '../runtime/record.ts';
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

const filedOf = (record: TableRecord, { whole, events }: Contents): Filed => ({
  invite: inviteOf(record),
  name: record.name,
  update: whole,
  events,
});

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

/** One table's file. Made from memory, so it works while the disk does not. */
export const fileOf = (table: TableRuntime): Backup =>
  backupOf([filedOf(table.record.peek(), table.contents())], {}, []);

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
          read(packBelongings, t('The storage would not give up your characters, oracles and secrets.')),
        ]);
  const isOpened = ({ id }: TableRecord): boolean => opened.some((record) => record.id === id);

  const filed: Filed[] = [];
  for (const record of [...opened, ...stored.filter((record) => !isOpened(record))]) {
    const { id, name } = record;
    const contents = await read(
      async () => (await tables.peek(id))?.contents(),
      t('The storage would not give up “{name}”.', { name }),
    );
    if (contents) filed.push(filedOf(record, contents));
  }
  return backupOf(filed, extras, missed);
}
