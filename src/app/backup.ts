import { Replica } from '../replica/replica.ts';
import { indexedDisk } from '../storage/disk.ts';
import { allRecords, changeRecord } from '../storage/records.ts';
import { readInto } from '../storage/recovery.ts';
import { type FiledTable, readTableFile, writeTableFile } from '../sync/file/table-file.ts';
import { packBelongings } from './belongings.ts';
import { type OpenTable, openedTables, type TableRecord } from './open-table.ts';
import { inviteOf } from './sharing.ts';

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

/** An open table is read from memory, which has what the disk refused. No game's rules are needed for either. */
async function replicaOf(record: TableRecord, table: OpenTable | undefined): Promise<Replica> {
  const engine = await table?.engine.catch(() => undefined);
  if (engine) return engine.replica;
  const replica = new Replica();
  await readInto(replica, indexedDisk(record), 0);
  return replica;
}

/** Everything on this phone as one file, or only the tables that this page has in `memory`. */
export async function makeBackup(from: 'everywhere' | 'memory'): Promise<Backup> {
  const missed: string[] = [];
  const read = <T>(reading: () => Promise<T>, what: string): Promise<T | undefined> =>
    reading().catch(() => void missed.push(what));
  const opened = new Map((await openedTables()).map((table) => [table.id, table]));
  const [stored = [], extras = {}] =
    from === 'memory'
      ? []
      : await Promise.all([
          read(allRecords, 'the tables that are not open'),
          read(packBelongings, 'your characters and oracles'),
        ]);
  const records = [
    ...[...opened.values()].map(({ record }) => record.peek()),
    ...stored.filter(({ id }) => !opened.has(id)),
  ];

  const tables: (FiledTable & { events: number })[] = [];
  for (const record of records) {
    const { id, name } = record;
    const replica = await read(() => replicaOf(record, opened.get(id)), `“${name}”`);
    if (replica) tables.push({ invite: inviteOf(record), name, update: replica.diff(), events: replica.size });
  }
  const isEmpty = tables.length + Object.values(extras).flat().length === 0;
  const text = writeTableFile({ tables, extras });
  // A backup that would be refused on the day it is needed is worse than none.
  const isTooLarge = !readTableFile(text).ok;
  const noteSaved = (): void => {
    for (const { invite, events } of tables) {
      const changes = { backedUp: { at: Date.now(), events } };
      // The file is safe whether or not this is stored.
      (opened.get(invite.id)?.changeRecord(changes) ?? changeRecord(invite.id, changes)).catch(() => {});
    }
  };
  return { text: isEmpty || isTooLarge ? null : text, isTooLarge, tables: tables.length, missed, noteSaved };
}
