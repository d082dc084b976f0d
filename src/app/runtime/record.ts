// The only writer of a table's record.
import { type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Id } from '../../log/ids.ts';
import type { TableRecord } from '../../storage/database.ts';
import type { Contents } from '../../storage/records.ts';
import { type Invite, KEY_BYTES } from '../../sync/invite.ts';
import type { Surroundings, Tabs } from '../surroundings.ts';

export type { Contents, TableRecord };

/** What every tab must agree on: one that went on under an old key would keep feeding whoever the new one shut out. */
export type Settings = Pick<TableRecord, 'key' | 'keyNumber' | 'relays' | 'stun' | 'shared'>;

/** What is only ever shown. */
export type Labels = Omit<TableRecord, keyof Settings | 'id' | 'device' | 'syncMemory'>;

/** Someone who invites others to a tour's table has made it a real one. */
export const isTour = ({ tour, shared }: TableRecord): boolean => !!tour && !shared;

export const inviteOf = ({ id, key, keyNumber, relays, stun }: TableRecord): Invite => ({
  id,
  key,
  keyNumber,
  relays: relays ?? [],
  stun: stun ?? [],
});

/** For a table that is new to this phone. One that is joined gives the id and the key. */
export const newRecord = ({ newId, platform }: Surroundings, known: Partial<TableRecord>): TableRecord => ({
  id: newId(),
  device: newId(),
  key: platform.random(KEY_BYTES),
  keyNumber: 1,
  relays: null,
  stun: null,
  shared: false,
  name: '',
  game: null,
  opened: platform.now(),
  ...known,
});

/** All or nothing. False for a table that is already there, and left as it is. */
export const addTable = ({ store }: Surroundings, record: TableRecord, contents?: Contents): Promise<boolean> =>
  store.add(record, contents);

export const labelClosedTable = ({ store }: Surroundings, id: Id, labels: Partial<Labels>): Promise<void> =>
  store.change(id, labels);

export const removeTable = ({ store }: Surroundings, id: Id): Promise<void> => store.remove(id);

/** An open table's record, the same in memory, in the store and in the other tabs. */
export class RecordKeeper {
  readonly #record: Signal<TableRecord>;
  readonly #around: Surroundings;
  readonly #tabs: Tabs;
  #remembered: string | undefined;

  constructor(record: TableRecord, around: Surroundings) {
    this.#record = signal(record);
    this.#around = around;
    this.#remembered = JSON.stringify(record.syncMemory);
    this.#tabs = around.tabs(`sharing ${record.id}`, () => void this.reload().catch(around.report));
  }

  get record(): ReadonlySignal<TableRecord> {
    return this.#record;
  }

  /** Shown at once, since a label is right whether or not it could be stored. */
  label(labels: Partial<Labels>): Promise<void> {
    this.#show(labels);
    return this.#store(labels);
  }

  /** Stored first: an invite must never show a key that a reload would forget. */
  async settle(settings: Partial<Settings>): Promise<void> {
    await this.#store(settings);
    this.#show(settings);
    this.#tabs.tell();
  }

  /** No screen shows it, and losing it costs only some repeated traffic. */
  remember(syncMemory: unknown): void {
    const text = JSON.stringify(syncMemory);
    if (text === this.#remembered) return;
    this.#store({ syncMemory }).then(() => (this.#remembered = text), this.#around.report);
  }

  /** Takes the settings that another tab stored. */
  async reload(): Promise<void> {
    const before = this.#record.peek();
    const stored = await this.#around.store.find(before.id);
    if (stored?.device !== before.device || stored.keyNumber < this.#record.peek().keyNumber) return;
    const { key, keyNumber, relays, stun, shared } = stored;
    this.#show({ key, keyNumber, relays, stun, shared });
  }

  /** Stores the table again from memory, if the browser has wiped it. */
  putBack(contents: Contents): Promise<void> {
    return this.#around.store.putBack(this.#record.peek(), contents);
  }

  close(): void {
    this.#tabs.close();
  }

  #show(changes: Partial<TableRecord>): void {
    this.#record.value = { ...this.#record.peek(), ...changes };
  }

  #store(changes: Partial<TableRecord>): Promise<void> {
    return this.#around.store.change(this.#record.peek().id, changes);
  }
}
