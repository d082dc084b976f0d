export type Pairs = [writer: number, clock: number][];

/** Some of a vector's writers. Two with the same sums are taken to be the same. */
interface Group {
  clocks: ReadonlyMap<number, number>;
  count: number;
  high: number;
  low: number;
}

const GROUPS = 64;
const EMPTY: Group = { clocks: new Map(), count: 0, high: 0, low: 0 };

/** MurmurHash3's last step. */
function stir(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

function groupOf(clocks: ReadonlyMap<number, number>): Group {
  const group = { ...EMPTY, clocks };
  clocks.forEach((clock, writer) => {
    group.count += clock;
    group.high = (group.high + stir(stir(writer) + clock)) >>> 0;
    group.low = (group.low + stir(stir(clock) + writer)) >>> 0;
  });
  return group;
}

/**
 * How many events of each writer a phone holds. A writer is one page load that added something, so an old table has
 * thousands, of which a change moves one. They are kept in groups, and work is done only on the groups that differ.
 */
export class Vector {
  /** The number of writers, and of events. */
  readonly size: number = 0;
  readonly count: number = 0;
  /** 53 bits that tell one vector from another. */
  readonly sum: number;
  readonly #groups: readonly Group[];

  constructor(groups: readonly Group[] = Array(GROUPS).fill(EMPTY)) {
    let [high, low] = [0, 0];
    for (const group of groups) {
      this.size += group.clocks.size;
      this.count += group.count;
      high += group.high;
      low += group.low;
    }
    this.sum = (high % 2 ** 21) * 2 ** 32 + (low % 2 ** 32);
    this.#groups = groups;
  }

  get(writer: number): number {
    return this.#groups[writer % GROUPS]?.clocks.get(writer) ?? 0;
  }

  /** A copy with those clocks. */
  with(pairs: Iterable<readonly [number, number]>): Vector {
    const changed = new Map<number, Map<number, number>>();
    for (const [writer, clock] of pairs) {
      const at = writer % GROUPS;
      if (!changed.has(at) && this.get(writer) === clock) continue;
      const clocks = changed.get(at) ?? new Map(this.#groups[at]?.clocks);
      changed.set(at, clocks);
      if (clock > 0) clocks.set(writer, clock);
      else clocks.delete(writer);
    }
    if (changed.size === 0) return this;
    const groups = [...this.#groups];
    for (const [at, clocks] of changed) groups[at] = groupOf(clocks);
    return new Vector(groups);
  }

  /** The writers of which this holds more than `other`, with this one's clocks. */
  past(other: Vector): Pairs {
    const pairs: Pairs = [];
    this.#groups.forEach((mine, at) => {
      const theirs = other.#groups[at] ?? EMPTY;
      if (mine.high === theirs.high && mine.low === theirs.low && mine.count === theirs.count) return;
      mine.clocks.forEach((clock, writer) => {
        if (clock > (theirs.clocks.get(writer) ?? 0)) pairs.push([writer, clock]);
      });
    });
    return pairs;
  }
}

export const NOTHING = new Vector();

/** The number of events that `vector` holds and `other` lacks. */
export const countAhead = (vector: Vector, other: Vector = NOTHING): number =>
  other.count === 0 ? vector.count : vector.past(other).reduce((sum, [writer, to]) => sum + to - other.get(writer), 0);

export const covers = (vector: Vector, other: Vector): boolean =>
  vector.count >= other.count && other.past(vector).length === 0;

/** What at least one of them holds. */
export const union = (vectors: readonly Vector[]): Vector =>
  vectors.reduce((all, next) => (all.count === 0 ? next : all.with(next.past(all))), NOTHING);

/** What every one of them holds; nothing, when there are none. */
export function intersection(vectors: readonly Vector[]): Vector {
  const [least = NOTHING, ...others] = vectors.toSorted((a, b) => a.count - b.count);
  return others.reduce((all, next) => all.with(all.past(next).map(([writer]) => [writer, next.get(writer)])), least);
}

/** Sorted, so that equal vectors are written, and hash, alike. */
export const toPairs = (vector: Vector): Pairs => vector.past(NOTHING).sort(([a], [b]) => a - b);
