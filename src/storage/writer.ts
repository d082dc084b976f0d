export type Saving = 'saved' | 'saving' | 'full' | 'failing';

/** Calls `run` after `ms`. Injected, so that a simulation can own time. */
export type Later = (run: () => void, ms: number) => void;

const RETRY_MS = [200, 1_000, 3_000, 10_000];
const WORST_FIRST = ['failing', 'full', 'saving'] as const;

export const worstOf = (...all: Saving[]): Saving => WORST_FIRST.find((saving) => all.includes(saving)) ?? 'saved';

/** Writes whatever waits, one write at a time, tries again until the disk takes it, and says how that goes. */
export abstract class Writer {
  saving: Saving = 'saved';
  readonly #later: Later;
  readonly #listeners = new Set<(saving: Saving) => void>();
  #failures = 0;
  #isDue = false;
  #isStopped = false;

  constructor(later: Later) {
    this.#later = later;
  }

  protected abstract get hasWaiting(): boolean;

  /** If it rejects, all that waited must still wait. */
  protected abstract writeWaiting(): Promise<void>;

  /** For a table that has been removed: whatever still waits is dropped. */
  stop(): void {
    this.#isStopped = true;
  }

  onSaving(listener: (saving: Saving) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves when everything is on the disk. */
  whenSaved(): Promise<void> {
    return this.#when(() => this.saving === 'saved');
  }

  /** Waits for the write under way, but not for a disk that refuses. */
  async isSaved(): Promise<boolean> {
    await this.#when(() => this.saving !== 'saving');
    return this.saving === 'saved';
  }

  protected writeWithin(ms: number): void {
    if (this.saving !== 'saved' && !this.#isDue) return;
    this.#isDue = true;
    this.#later(() => {
      if (!this.#isDue) return;
      this.#isDue = false;
      void this.#write();
    }, ms);
    if (this.saving === 'saved') this.#set('saving');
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

  async #write(): Promise<void> {
    try {
      while (!this.#isStopped && this.hasWaiting) await this.writeWaiting();
    } catch (error) {
      this.#set(/quota/i.test(String(error)) ? 'full' : 'failing');
      this.#later(() => void this.#write(), RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)] ?? 0);
      return;
    }
    this.#failures = 0;
    if (!this.hasWaiting) this.#set('saved');
  }

  #set(saving: Saving): void {
    this.saving = saving;
    for (const listener of [...this.#listeners]) listener(saving);
  }
}
