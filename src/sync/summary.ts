import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { type Id, idFromBytes } from '../log/ids.ts';
import { NOTHING, type Pairs, toPairs, type Vector } from '../replica/vector.ts';
import type { Summary } from './message.ts';

/** A table gains a writer with every page load, so past this many only those that moved last are named. */
const BRIEF_WRITERS = 24;

/** Unlike a vector's sum, this reads every writer. */
export const hashOf = (vector: Vector): Id => idFromBytes(sha256(utf8ToBytes(JSON.stringify(toPairs(vector)))));

const NO_HASH = 'AAAAAAAAAAA';

/** What this phone has on disk, and how to say so briefly. */
export class Stored {
  #vector: Vector = NOTHING;
  #hash: Id | undefined;
  #moved: number[] = [];

  get vector(): Vector {
    return this.#vector;
  }

  /** Returns whether that was news. */
  advance(vector: Vector): boolean {
    const moved = vector.past(this.#vector);
    if (moved.length === 0) return false;
    this.#vector = this.#vector.with(moved);
    this.#hash = undefined;
    // A whole table coming off the disk says nothing of which writers moved last.
    if (moved.length > BRIEF_WRITERS) return true;
    this.#moved = [...new Set([...moved.map(([writer]) => writer), ...this.#moved])].slice(0, BRIEF_WRITERS);
    return true;
  }

  summary(isWhole: boolean, needsHash: boolean): Summary {
    const vector = this.#vector;
    const entries: Pairs = isWhole ? toPairs(vector) : this.#moved.map((writer) => [writer, vector.get(writer)]);
    if (needsHash) this.#hash ??= hashOf(vector);
    return { hash: this.#hash ?? NO_HASH, sum: vector.sum, count: vector.count, entries };
  }
}

/** The sender's exact vector, if its entries turn one of the guesses into a vector with that sum or hash. */
export function resolve({ hash, sum, count, entries }: Summary, guesses: readonly Vector[]): Vector | null {
  for (const guess of [...guesses, NOTHING]) {
    const total = entries.reduce((total, [writer, clock]) => total + clock - guess.get(writer), guess.count);
    const vector = total === count ? guess.with(entries) : null;
    if (vector && (sum === undefined ? hashOf(vector) === hash : vector.sum === sum)) return vector;
  }
  return null;
}
