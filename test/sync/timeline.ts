import { seededRoll } from '../support/seeded.ts';

/** Time and chance for a whole network of phones, from one seed. */
export class Timeline {
  now = Date.UTC(2026, 0, 1);
  /** The jobs that are due at each moment, and those moments from the latest to the soonest. */
  #jobs = new Map();
  #moments = [];
  /** Of the one wifi that every phone shares. */
  bitsPerSecond = Number.POSITIVE_INFINITY;
  #busyUntil = 0;

  constructor(seed = 1) {
    this.roll = seededRoll(seed);
  }

  random = (length) => Uint8Array.from({ length }, () => this.roll(256) - 1);

  /** How many milliseconds that many bytes take to get through, behind all that was sent before. */
  queue(bytes) {
    this.#busyUntil = Math.max(this.#busyUntil, this.now) + (bytes * 8000) / this.bitsPerSecond;
    return Math.ceil(this.#busyUntil - this.now);
  }

  after = (ms, run) => {
    const [job, at] = [{ run }, this.now + ms];
    if (!this.#jobs.has(at)) {
      this.#jobs.set(at, []);
      let [low, high] = [0, this.#moments.length];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (this.#moments[middle] > at) low = middle + 1;
        else high = middle;
      }
      this.#moments.splice(low, 0, at);
    }
    this.#jobs.get(at).push(job);
    return () => {
      job.run = null;
    };
  };

  async pass(ms) {
    const end = this.now + ms;
    while (this.#moments.at(-1) <= end) {
      this.now = this.#moments.at(-1);
      const due = this.#jobs.get(this.now);
      const { run } = due.shift();
      if (due.length === 0) this.#jobs.delete(this.#moments.pop());
      if (!run) continue;
      run();
      // Setting up a call takes a few promises in a row.
      for (let turn = 0; turn < 12; turn++) await null;
    }
    this.now = end;
  }
}
