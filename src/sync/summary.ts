import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { countAhead, NOTHING, toPairs, type Vector } from '../replica/vector.ts';
import { type Id, idFromBytes } from '../table/ids.ts';
import type { Summary } from './message.ts';

/** A table gains a writer with every page load, so past this many only those that moved last are named. */
const BRIEF_WRITERS = 24;

export const hashOf = (vector: Vector): Id => idFromBytes(sha256(utf8ToBytes(JSON.stringify(toPairs(vector)))));

/** What this phone has on disk, and how to say so briefly. */
export class Stored {
  #vector: Vector = NOTHING;
  #hash = hashOf(NOTHING);
  #moved: number[] = [];

  get vector(): Vector {
    return this.#vector;
  }

  /** Returns whether that was news. */
  advance(vector: Vector): boolean {
    const moved = [...vector].filter(([writer, clock]) => clock > (this.#vector.get(writer) ?? 0));
    if (moved.length === 0) return false;
    this.#vector = new Map([...this.#vector, ...moved]);
    this.#hash = hashOf(this.#vector);
    // A whole table coming off the disk says nothing of which writers moved last.
    if (moved.length > BRIEF_WRITERS) return true;
    this.#moved = [...new Set([...moved.map(([writer]) => writer).reverse(), ...this.#moved])].slice(0, BRIEF_WRITERS);
    return true;
  }

  summary(isWhole: boolean): Summary {
    const entries = toPairs(this.#vector).filter(([writer]) => isWhole || this.#moved.includes(writer));
    return { hash: this.#hash, count: countAhead(this.#vector), entries };
  }
}

/** The sender's exact vector, if its entries turn one of the guesses into a vector with that hash. */
export function resolve({ hash, count, entries }: Summary, guesses: readonly Vector[]): Vector | null {
  for (const guess of [NOTHING, ...guesses]) {
    const vector = new Map([...guess, ...entries]);
    if (countAhead(vector) === count && hashOf(vector) === hash) return vector;
  }
  return null;
}
