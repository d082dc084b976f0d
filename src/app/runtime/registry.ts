import type { Id } from '../../log/ids.ts';
import { Log } from '../../log/log.ts';
import type { Tip } from '../../log/preview.ts';
import { Replica } from '../../replica/replica.ts';
import { readInto } from '../../storage/recovery.ts';
import type { TableState } from '../../table/state.ts';
import { Pictures } from '../pictures/pictures.ts';
import type { Surroundings } from '../surroundings.ts';
import { countedRows } from './old-key.ts';
import {
  addTable,
  type Contents,
  isTour,
  type Labels,
  labelClosedTable,
  newRecord,
  removeTable,
  type TableRecord,
} from './record.ts';
import { TableRuntime } from './runtime.ts';
import { tabsOf } from './upkeep.ts';

/** A table as it is now, for reading. It does not follow later changes. */
export interface Peek {
  record: TableRecord;
  pictures: Pictures;
  /** Needs no game's rules. */
  contents(): Promise<Contents>;
  /** Null for one that has not arrived, or that this release cannot read. */
  state(): Promise<TableState | null>;
}

/** The tables on this phone, and the one runtime of each that this page has open. */
export class Registry {
  readonly #around: Surroundings;
  readonly #running = new Map<Id, TableRuntime>();

  constructor(around: Surroundings) {
    this.#around = around;
  }

  /** Whether or not they are on the screen. */
  get running(): TableRuntime[] {
    return [...this.#running.values()];
  }

  /** The most recently opened first. */
  async list(withHidden = false): Promise<TableRecord[]> {
    const records = await this.#around.store.all();
    return records
      .filter((record) => withHidden || !(record.isHidden || isTour(record)))
      .sort((a, b) => b.opened - a.opened);
  }

  /** Adds a table with its first events, all or nothing. False if this phone holds it already. */
  add(known: Partial<TableRecord> & { id: Id }, contents?: Contents): Promise<boolean> {
    return addTable(this.#around, newRecord(this.#around, known), contents);
  }

  /** Null when this phone does not hold the table. It stays open, so that leaving its screens drops no write. */
  async open(id: Id): Promise<TableRuntime | null> {
    const record = this.#running.has(id) ? undefined : await this.#around.store.find(id);
    // Another call may have opened it meanwhile.
    const running = this.#running.get(id);
    if (running || !record) return running ?? null;
    const table = new TableRuntime(record, this.#around);
    this.#running.set(id, table);
    table.phase.subscribe((phase) => /closed|failed/.test(phase) && this.#running.delete(id));
    return table;
  }

  /** Starts no sync, and writes nothing. An open table is read from memory, which has what the disk refused. */
  async peek(id: Id): Promise<Peek | null> {
    const { store, build, findRules, report } = this.#around;
    const running = this.#running.get(id);
    if (running?.sharing.peek()) {
      const state = running.state.peek();
      if (state || running.phase.peek() === 'awaiting')
        return {
          record: running.record.peek(),
          pictures: running.pictures,
          contents: async () => running.contents(),
          state: async () => state,
        };
    }
    const record = await store.find(id);
    if (!record) return null;
    const read = async (): Promise<Replica> => {
      const replica = new Replica();
      await readInto(replica, store.disk(record), 0);
      return replica;
    };
    const contents = async (): Promise<Contents> => {
      const replica = await read();
      return { whole: replica.diff(), events: replica.size };
    };
    const state = async (): Promise<TableState | null> => {
      const json = await store.readCheckpoint(id, build);
      if (json) return (JSON.parse(json) as Tip<TableState>).state;
      const rules = await findRules(record.game ?? '');
      if (!rules) return null;
      const log = new Log(id, rules, report);
      log.add(countedRows((await read()).rows(), record));
      return log.state;
    };
    return { record, pictures: running?.pictures ?? new Pictures(store.pictureDisk(record)), contents, state };
  }

  /** For a table that may or may not be open. */
  label(id: Id, labels: Partial<Labels>): Promise<void> {
    return this.#running.get(id)?.label(labels) ?? labelClosedTable(this.#around, id, labels);
  }

  /** Stops its sync and frees its memory. One with unsaved changes stays open, and goes on trying. */
  async close(id: Id): Promise<void> {
    const table = this.#running.get(id);
    if (await table?.isSaved()) table?.close();
  }

  async remove(id: Id): Promise<void> {
    await removeTable(this.#around, id);
    this.#running.get(id)?.close();
    const tabs = tabsOf(this.#around, id);
    tabs.tell();
    tabs.close();
  }

  async isAllSaved(): Promise<boolean> {
    return !(await Promise.all(this.running.map((table) => table.isSaved()))).includes(false);
  }
}
