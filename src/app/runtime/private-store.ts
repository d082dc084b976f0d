import { batch, type Signal, signal } from '@preact/signals';
import type { Id } from '../../log/ids.ts';
import type { PrivateEntry, PrivateKind } from '../../storage/database.ts';
import type { PrivateDisk } from '../../storage/private-disk.ts';
import type { Later } from '../../storage/writer.ts';
import { Writer } from '../../storage/writer.ts';

/** The entries of one kind, as plain JSON. Reading them subscribes to that kind. */
export interface Section<T> {
  all(): [id: string, value: T][];
  get(id: string): T | undefined;
  /** It shows at once. The table's `saving` says when it is stored. */
  set(id: string, value: T): void;
  /** It goes at once, but stays on the disk until the log is saved, since an event may be what takes its place. */
  remove(id: string): void;
}

interface Setup {
  table: Id;
  disk: PrivateDisk;
  later: Later;
  now(): number;
  whenLogSaved(): Promise<void>;
}

type Held = PrivateEntry & { value: unknown };

/** Keystrokes share a write. */
const WRITE_MS = 100;

const keyOf = ({ kind, id }: PrivateEntry): string => `${kind} ${id}`;

function withValue(entry: PrivateEntry): Held {
  try {
    return { ...entry, value: entry.json === null ? undefined : JSON.parse(entry.json) };
  } catch {
    // A damaged entry must not keep the table from opening.
    return { ...entry, value: undefined };
  }
}

/** What this phone keeps about one table and tells no other: secrets, sealed bids and their keys, and drafts. */
export class PrivateStore extends Writer {
  readonly #setup: Setup;
  readonly #kinds = new Map<PrivateKind, Signal<ReadonlyMap<string, Held>>>();
  readonly #waiting = new Map<string, PrivateEntry>();
  /** Changed here, and not yet known to be on the disk. */
  readonly #unsaved = new Map<string, PrivateEntry>();
  /** The drafts that this page has typed in. Another tab must not change a field under someone's thumb. */
  readonly #typed = new Map<string, PrivateEntry>();
  #writes = 0;

  constructor(setup: Setup) {
    super(setup.later);
    this.#setup = setup;
  }

  section<T>(kind: PrivateKind): Section<T> {
    const held = this.#held(kind);
    const entryOf = (id: string, json: string | null): PrivateEntry => {
      const time = Math.max(this.#setup.now(), (held.peek().get(id)?.time ?? 0) + 1);
      return { table: this.#setup.table, kind, id, json, time };
    };
    return {
      all: () => [...held.value.values()].flatMap(({ id, value }) => (value === undefined ? [] : [[id, value as T]])),
      get: (id) => held.value.get(id)?.value as T | undefined,
      set: (id, value) => {
        const entry = entryOf(id, JSON.stringify(value));
        if (kind === 'draft') this.#typed.set(id, entry);
        this.#setup.disk.writeAhead(entry);
        this.#change(entry, value);
        this.#queue(entry);
      },
      remove: (id) => {
        if (held.peek().get(id)?.value === undefined) return;
        const entry = entryOf(id, null);
        if (kind === 'draft') this.#typed.delete(id);
        this.#change(entry, undefined);
        void this.#setup.whenLogSaved().then(() => this.#unsaved.get(keyOf(entry)) === entry && this.#queue(entry));
      },
    };
  }

  /** The first read. It also stores what a page that was closed had no time to. */
  async open(): Promise<void> {
    const left = this.#setup.disk.writtenAhead();
    await this.load();
    for (const entry of left) {
      const isLatest = entry.time >= (this.#held(entry.kind).peek().get(entry.id)?.time ?? 0);
      if (isLatest) this.#change(entry, withValue(entry).value);
      this.#queue(entry);
    }
  }

  /** Takes what another tab, or a backup, has stored. */
  async load(): Promise<void> {
    const writes = this.#writes;
    const stored = await this.#setup.disk.read();
    if (writes !== this.#writes) return this.load();
    const entries = [...stored, ...this.#typed.values(), ...this.#unsaved.values()];
    batch(() => {
      for (const kind of new Set([...this.#kinds.keys(), ...entries.map(({ kind }) => kind)])) {
        const held = this.#held(kind);
        const before = held.peek();
        const now = new Map<string, Held>();
        for (const entry of entries.filter((entry) => entry.kind === kind)) {
          const known = before.get(entry.id);
          now.set(entry.id, known?.json === entry.json && known.time === entry.time ? known : withValue(entry));
        }
        if (now.size !== before.size || [...now].some(([id, entry]) => entry !== before.get(id))) held.value = now;
      }
    });
  }

  /** For when the browser has wiped the database. */
  storeAgain(): void {
    for (const held of this.#kinds.values()) {
      for (const { value, ...entry } of held.peek().values()) {
        if (value === undefined) continue;
        this.#unsaved.set(keyOf(entry), entry);
        this.#queue(entry);
      }
    }
  }

  protected get hasWaiting(): boolean {
    return this.#waiting.size > 0;
  }

  protected async writeWaiting(): Promise<void> {
    const entries = [...this.#waiting.values()];
    await this.#setup.disk.write(entries);
    this.#writes++;
    for (const entry of entries) {
      for (const some of [this.#waiting, this.#unsaved])
        if (some.get(keyOf(entry)) === entry) some.delete(keyOf(entry));
    }
  }

  #held(kind: PrivateKind): Signal<ReadonlyMap<string, Held>> {
    const held = this.#kinds.get(kind) ?? signal(new Map());
    this.#kinds.set(kind, held);
    return held;
  }

  #change(entry: PrivateEntry, value: unknown): void {
    const held = this.#held(entry.kind);
    this.#unsaved.set(keyOf(entry), entry);
    held.value = new Map(held.peek()).set(entry.id, { ...entry, value });
  }

  #queue(entry: PrivateEntry): void {
    this.#waiting.set(keyOf(entry), entry);
    this.writeWithin(WRITE_MS);
  }
}
