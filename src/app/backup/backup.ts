import { type FiledTable, readTableFile, writeTableFile } from '../../sync/file/table-file.ts';
import { inviteOf, type TableRecord } from '../table/record.ts';
import { tables } from '../tables.ts';
import { packBelongings } from './belongings.ts';

export interface Backup {
  /** Null when there is nothing to put in one, or more than a file can hold. */
  text: string | null;
  isTooLarge: boolean;
  tables: number;
  /** What the storage would not give up, in people's words. */
  missed: string[];
  /** Records with each table that it has been backed up. */
  noteSaved(): void;
}

/** Everything on this phone as one file, or only the tables that this page has in `memory`. */
export async function makeBackup(from: 'everywhere' | 'memory'): Promise<Backup> {
  const missed: string[] = [];
  const read = <T>(reading: () => Promise<T>, what: string): Promise<T | undefined> =>
    reading().catch(() => void missed.push(what));
  const opened = tables.running.map(({ record }) => record.peek());
  const [stored = [], extras = {}] =
    from === 'memory'
      ? []
      : await Promise.all([
          read(() => tables.list(), 'the tables that are not open'),
          read(packBelongings, 'your characters and oracles'),
        ]);
  const isOpened = ({ id }: TableRecord): boolean => opened.some((record) => record.id === id);

  const filed: (FiledTable & { events: number })[] = [];
  for (const record of [...opened, ...stored.filter((record) => !isOpened(record))]) {
    const { id, name } = record;
    const contents = await read(async () => (await tables.peek(id))?.contents(), `“${name}”`);
    if (contents) filed.push({ invite: inviteOf(record), name, update: contents.whole, events: contents.events });
  }
  const isEmpty = filed.length + Object.values(extras).flat().length === 0;
  const text = writeTableFile({ tables: filed, extras });
  // A backup that would be refused on the day it is needed is worse than none.
  const isTooLarge = !readTableFile(text).ok;
  const noteSaved = (): void => {
    // The file is safe whether or not this is stored.
    for (const { invite, events } of filed)
      tables.label(invite.id, { backedUp: { at: Date.now(), events } }).catch(() => {});
  };
  return { text: isEmpty || isTooLarge ? null : text, isTooLarge, tables: filed.length, missed, noteSaved };
}
