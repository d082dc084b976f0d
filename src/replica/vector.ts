import * as Y from 'yjs';
import type { Replica } from './replica.ts';

/** How many events of each writer a phone holds. A writer is one page load that added something. */
export type Vector = ReadonlyMap<number, number>;

export const NOTHING: Vector = new Map();

export const vectorOf = (replica: Replica): Vector => Y.decodeStateVector(replica.vector());

/** The update that takes a phone from `base` to everything in the replica. */
export const updateSince = (replica: Replica, base: Vector): Uint8Array =>
  replica.diff(Y.encodeStateVector(new Map(base)));

/** The number of events that `vector` holds and `other` lacks. */
export function countAhead(vector: Vector, other: Vector = NOTHING): number {
  let count = 0;
  for (const [writer, clock] of vector) count += Math.max(0, clock - (other.get(writer) ?? 0));
  return count;
}

export const covers = (vector: Vector, other: Vector): boolean => countAhead(other, vector) === 0;

/** What at least one of them holds. */
export function union(vectors: readonly Vector[]): Vector {
  const result = new Map<number, number>();
  for (const vector of vectors)
    for (const [writer, clock] of vector) if (clock > (result.get(writer) ?? 0)) result.set(writer, clock);
  return result;
}

/** What every one of them holds; nothing, when there are none. */
export function intersection(vectors: readonly Vector[]): Vector {
  const result = new Map<number, number>();
  for (const writer of vectors[0]?.keys() ?? []) {
    const clock = Math.min(...vectors.map((vector) => vector.get(writer) ?? 0));
    if (clock > 0) result.set(writer, clock);
  }
  return result;
}

export type Pairs = [writer: number, clock: number][];

/** Sorted, so that equal vectors are written, and hash, alike. */
export const toPairs = (vector: Vector): Pairs =>
  [...vector].filter(([, clock]) => clock > 0).sort(([a], [b]) => a - b);
