import { NOTHING, type Pairs, toPairs, type Vector } from '../replica/vector.ts';
import type { Summary } from './message.ts';

/** A table gains a writer with every page load, so past this many only those that moved last are named. */
const BRIEF_WRITERS = 24;

/** What this phone has on disk, and how to say so briefly. */
export class StoredVector {
  #vector: Vector = NOTHING;
  #moved: number[] = [];

  get vector(): Vector {
    return this.#vector;
  }

  /** Returns whether that was news. */
  advance(vector: Vector): boolean {
    const moved = vector.past(this.#vector);
    if (moved.length === 0) return false;
    this.#vector = this.#vector.with(moved);
    // A whole table coming off the disk says nothing of which writers moved last.
    if (moved.length > BRIEF_WRITERS) return true;
    this.#moved = [...new Set([...moved.map(([writer]) => writer), ...this.#moved])].slice(0, BRIEF_WRITERS);
    return true;
  }

  summary(isWhole: boolean): Summary {
    const vector = this.#vector;
    const entries: Pairs = isWhole ? toPairs(vector) : this.#moved.map((writer) => [writer, vector.get(writer)]);
    return { sum: vector.sum, count: vector.count, entries };
  }
}

/** The sender's exact vector, if its entries turn one of the guesses into a vector with that sum. */
export function resolve({ sum, count, entries }: Summary, guesses: readonly Vector[]): Vector | null {
  for (const guess of [...guesses, NOTHING]) {
    const total = entries.reduce((total, [writer, clock]) => total + clock - guess.get(writer), guess.count);
    const vector = total === count ? guess.with(entries) : null;
    if (vector && vector.sum === sum) return vector;
  }
  return null;
}
