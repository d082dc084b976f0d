import type { Replica } from '../replica/replica.ts';
import type { Disk, Stored } from './disk.ts';

export type Saving = 'saved' | 'saving' | 'full' | 'failing';

/** Calls `run` after `ms`. Injected, so that a simulation can own time. */
export type Later = (run: () => void, ms: number) => void;

const COMPACT_AT = 300;
const RETRY_MS = [200, 1_000, 3_000, 10_000];

/** Keeps a replica's updates on a disk, in order. One lost update would hide all later ones, so none is skipped. */
export class Journal {
  saving: Saving = 'saved';
  /** The last stored update that the replica is known to hold. */
  seq = 0;
  readonly #replica: Replica;
  readonly #disk: Disk;
  readonly #later: Later;
  readonly #queue: Uint8Array[] = [];
  readonly #listeners = new Set<(saving: Saving) => void>();
  #readTo = 0;
  #rows = 0;
  #failures = 0;

  constructor(replica: Replica, disk: Disk, later: Later) {
    this.#replica = replica;
    this.#disk = disk;
    this.#later = later;
    replica.onUpdate((update, origin) => {
      if (origin === 'disk') return;
      this.#queue.push(update);
      if (this.saving !== 'saved') return;
      this.#set('saving');
      void this.#write();
    });
  }

  /** Loads what is on the disk and not yet read: everything at first, and later what another tab stored. */
  async load(): Promise<void> {
    const stored = await this.#disk.read(this.#readTo);
    this.#rows += stored.filter(({ seq }) => seq > this.seq).length;
    this.#take(stored);
  }

  /** Many small rows load three times slower than one. Failing to compact loses nothing. */
  async compactIfDue(): Promise<void> {
    if (this.#rows < COMPACT_AT || this.saving !== 'saved') return;
    this.#rows = 0;
    const seq = await this.#disk.compact((stored) => {
      this.#take(stored.filter(({ seq }) => seq > this.#readTo));
      return this.#replica.diff();
    });
    this.#readTo = Math.max(this.#readTo, seq);
    this.seq = Math.max(this.seq, seq);
  }

  onSaving(listener: (saving: Saving) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves when everything in the replica is on the disk. */
  whenSaved(): Promise<void> {
    if (this.saving === 'saved') return Promise.resolve();
    return new Promise((resolve) => {
      const stop = this.onSaving((saving) => {
        if (saving !== 'saved') return;
        stop();
        resolve();
      });
    });
  }

  #take(stored: readonly Stored[]): void {
    for (const { seq, bytes } of stored) {
      this.#replica.apply(bytes, 'disk');
      this.#readTo = Math.max(this.#readTo, seq);
      this.seq = Math.max(this.seq, seq);
    }
  }

  async #write(): Promise<void> {
    while (this.#queue.length > 0) {
      const batch = [...this.#queue];
      try {
        this.seq = Math.max(await this.#disk.append(batch), this.seq);
      } catch (error) {
        this.#set(/quota/i.test(String(error)) ? 'full' : 'failing');
        this.#later(() => void this.#write(), RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)] ?? 0);
        return;
      }
      this.#queue.splice(0, batch.length);
      this.#rows += batch.length;
    }
    this.#failures = 0;
    this.#set('saved');
  }

  #set(saving: Saving): void {
    this.saving = saving;
    for (const listener of [...this.#listeners]) listener(saving);
  }
}
