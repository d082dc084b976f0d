import { seededRoll } from '../support/seeded.ts';

/** Time and chance for a whole network of phones, from one seed. */
export class Timeline {
  now = Date.UTC(2026, 0, 1);
  #jobs = [];

  constructor(seed = 1) {
    this.roll = seededRoll(seed);
  }

  random = (length) => Uint8Array.from({ length }, () => this.roll(256) - 1);

  after = (ms, run) => {
    const job = { at: this.now + ms, run };
    let [low, high] = [0, this.#jobs.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#jobs[middle].at <= job.at) low = middle + 1;
      else high = middle;
    }
    this.#jobs.splice(low, 0, job);
    return () => {
      job.run = null;
    };
  };

  async pass(ms) {
    const end = this.now + ms;
    while (this.#jobs[0]?.at <= end) {
      const { at, run } = this.#jobs.shift();
      this.now = at;
      if (!run) continue;
      run();
      // Setting up a call takes a few promises in a row.
      for (let turn = 0; turn < 12; turn++) await null;
    }
    this.now = end;
  }
}
