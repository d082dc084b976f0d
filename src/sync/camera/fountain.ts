import { addScaled, inverse } from './field.ts';

// A random linear fountain. Every drop mixes all the blocks, so any n drops (very rarely n + 1) give n blocks back:
// it matters neither where a camera starts nor which frames it misses.

/** How much of each block is in drop number `seed`. Part of the format: never change it. */
function weightsOf(seed: number, blocks: number): Uint8Array {
  return Uint8Array.from({ length: blocks }, (_, block) => {
    let mixed = Math.imul(((seed << 16) | block) + 1, 0x9e3779b1);
    mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return 1 + (((mixed ^ (mixed >>> 16)) >>> 0) % 255);
  });
}

export function makeDrop(message: Uint8Array, blockBytes: number, seed: number): Uint8Array {
  const drop = new Uint8Array(blockBytes);
  for (const [block, weight] of weightsOf(seed, Math.ceil(message.length / blockBytes)).entries()) {
    addScaled(drop, message.subarray(block * blockBytes, (block + 1) * blockBytes), weight);
  }
  return drop;
}

/** Catches drops until they give the message back, by Gaussian elimination spread over their arrival. */
export class FountainDecoder {
  readonly needed: number;
  readonly #length: number;
  readonly #blockBytes: number;
  /** Each row is its weights and then its bytes. Row n has nothing before weight n, which is 1. */
  readonly #rows = new Map<number, Uint8Array>();

  constructor(length: number, blockBytes: number) {
    this.#length = length;
    this.#blockBytes = blockBytes;
    this.needed = Math.ceil(length / blockBytes);
  }

  get caught(): number {
    return this.#rows.size;
  }

  /** Returns the message once it is whole. */
  add(seed: number, drop: Uint8Array): Uint8Array | null {
    const row = new Uint8Array(this.needed + this.#blockBytes);
    row.set(weightsOf(seed, this.needed));
    row.set(drop, this.needed);
    for (let block = 0; block < this.needed; block++) {
      const weight = row[block];
      if (!weight) continue;
      const known = this.#rows.get(block);
      if (known) addScaled(row, known, weight, block);
      else {
        const scaled = new Uint8Array(row.length);
        addScaled(scaled, row, inverse(weight), block);
        this.#rows.set(block, scaled);
        break;
      }
    }
    return this.caught === this.needed ? this.#solve() : null;
  }

  #solve(): Uint8Array {
    const message = new Uint8Array(this.needed * this.#blockBytes);
    const blockAt = (block: number): Uint8Array =>
      message.subarray(block * this.#blockBytes, (block + 1) * this.#blockBytes);
    for (const [block, row] of [...this.#rows].sort(([a], [b]) => b - a)) {
      const bytes = blockAt(block);
      bytes.set(row.subarray(this.needed));
      for (let later = block + 1; later < this.needed; later++) addScaled(bytes, blockAt(later), row[later] as number);
    }
    return message.subarray(0, this.#length);
  }
}
