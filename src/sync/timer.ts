import type { Cancel, Platform } from './platform.ts';

/** One job that is due at most once, however often it is asked for. */
export class Timer {
  readonly #platform: Pick<Platform, 'after'>;
  readonly #run: () => void;
  #cancel: Cancel | null = null;
  #delay = 0;

  constructor(platform: Pick<Platform, 'after'>, run: () => void) {
    this.#platform = platform;
    this.#run = run;
  }

  get isSet(): boolean {
    return this.#cancel !== null;
  }

  /** Runs the job no later than this. Asking again never puts it off, which is what makes a batch. */
  within(milliseconds: number): void {
    if (this.#cancel && this.#delay <= milliseconds) return;
    this.clear();
    this.#delay = milliseconds;
    this.#cancel = this.#platform.after(milliseconds, () => {
      this.#cancel = null;
      this.#run();
    });
  }

  /** Runs the job that long from now, whenever it was due. */
  postpone(milliseconds: number): void {
    this.clear();
    this.within(milliseconds);
  }

  clear(): void {
    this.#cancel?.();
    this.#cancel = null;
  }
}

/** The wait before try number `tries` (from 0), doubling from `first` up to `longest`. */
export const backOff = (tries: number, first: number, longest: number): number => Math.min(first * 2 ** tries, longest);
