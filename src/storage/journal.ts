import type { Replica } from '../replica/replica.ts';
import type { Disk } from './disk.ts';
import { readInto } from './recovery.ts';

export type Saving = 'saved' | 'saving' | 'full' | 'failing';

/** Calls `run` after `ms`. Injected, so that a simulation can own time. */
export type Later = (run: () => void, ms: number) => void;

const COMPACT_AT = 300;
/** A write lets the screen paint first. Another phone's change can wait longer, since that phone has it too. */
const PAINT_MS = { here: 0, elsewhere: 50 };
const RETRY_MS = [200, 1_000, 3_000, 10_000];

/** Keeps a replica's updates on a disk, in order. One lost update would hide all later ones, so none is skipped. */
export class Journal {
  saving: Saving = 'saved';
  /** The replica holds every stored update up to this one. */
  seq = 0;
  /** Told how many events damaged storage has cost. The damage is cleared away only after this resolves. */
  onLoss: (events: number) => Promise<void> = async () => {};
  readonly #replica: Replica;
  readonly #disk: Disk;
  readonly #later: Later;
  readonly #queue: Uint8Array[] = [];
  readonly #listeners = new Set<(saving: Saving) => void>();
  #rows = 0;
  #failures = 0;
  #isDue = false;
  #mustRewrite = false;
  #isStopped = false;
  #loading: Promise<unknown> = Promise.resolve();

  constructor(replica: Replica, disk: Disk, later: Later) {
    this.#replica = replica;
    this.#disk = disk;
    this.#later = later;
    replica.onUpdate((update, origin) => {
      if (origin === 'disk') return;
      this.#queue.push(update);
      this.#start(PAINT_MS[origin]);
    });
  }

  /** Loads what is on the disk and not yet read: everything at first, and later what another tab stored. */
  load(): Promise<void> {
    const loading = this.#loading.then(() => this.#load());
    this.#loading = loading.catch(() => {});
    return loading;
  }

  /** Many small rows load three times slower than one. Call it after `load`. Failing to compact loses nothing. */
  async compactIfDue(rows = COMPACT_AT): Promise<void> {
    if (this.#rows >= rows && this.saving === 'saved') await this.#compact();
  }

  /** For a table that has been removed: whatever still waits is dropped. */
  stop(): void {
    this.#isStopped = true;
  }

  onSaving(listener: (saving: Saving) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves when everything in the replica is on the disk. */
  whenSaved(): Promise<void> {
    return this.#when(() => this.saving === 'saved');
  }

  /** Waits for the write under way, but not for a disk that refuses. */
  async isSaved(): Promise<boolean> {
    await this.#when(() => this.saving !== 'saving');
    return this.saving === 'saved';
  }

  #when(holds: () => boolean): Promise<void> {
    if (holds()) return Promise.resolve();
    return new Promise((resolve) => {
      const stop = this.onSaving(() => {
        if (!holds()) return;
        stop();
        resolve();
      });
    });
  }

  async #load(): Promise<void> {
    const { seq, rows, isDamaged, lost } = await readInto(this.#replica, this.#disk, this.seq);
    if (lost > 0) await this.onLoss(lost);
    this.seq = seq;
    this.#rows += rows;
    if (!isDamaged) return;
    this.#mustRewrite = true;
    this.#start(0);
  }

  #compact(): Promise<void> {
    this.#rows = 0;
    return this.#disk.compact(this.seq, this.#replica.diff(), this.#replica.size);
  }

  #start(withinMs: number): void {
    if (this.saving !== 'saved' && !this.#isDue) return;
    this.#isDue = true;
    this.#later(() => {
      if (!this.#isDue) return;
      this.#isDue = false;
      void this.#write();
    }, withinMs);
    if (this.saving === 'saved') this.#set('saving');
  }

  async #write(): Promise<void> {
    while (!this.#isStopped && (this.#queue.length > 0 || this.#mustRewrite)) {
      const batch = [...this.#queue];
      const isRewrite = this.#mustRewrite;
      this.#mustRewrite = false;
      try {
        await (isRewrite ? this.#compact() : this.#disk.append(batch, this.#replica.size));
      } catch (error) {
        this.#mustRewrite ||= isRewrite;
        this.#set(/quota/i.test(String(error)) ? 'full' : 'failing');
        this.#later(() => void this.#write(), RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)] ?? 0);
        return;
      }
      this.#queue.splice(0, batch.length);
    }
    this.#failures = 0;
    this.#set('saved');
  }

  #set(saving: Saving): void {
    this.saving = saving;
    for (const listener of [...this.#listeners]) listener(saving);
  }
}
