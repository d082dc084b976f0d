import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Id } from '../../log/ids.ts';
import { CODE_HEAD_BYTES, writeCode } from './code.ts';
import { FountainDecoder, makeDrop } from './fountain.ts';

export const FRAMES_PER_SECOND = 5;
/** What a QR code of 65 modules a side holds. Denser ones scan much worse. */
export const FRAME_BYTES = 367;
/** Some seven minutes of scanning. Past that, a file is the way. */
const MAX_BLOCKS = 2048;
const SEEDS = 2 ** 16;
/** Several senders can pass in front of one camera without wiping each other's progress. */
const MAX_BASINS = 4;

const AT = { checksum: 0, mark: 4, length: 8, seed: 12, drop: 14 };
const MAX_BLOCK_BYTES = FRAME_BYTES - CODE_HEAD_BYTES - AT.drop;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const digest = (bytes: Uint8Array): number => viewOf(sha256(bytes)).getUint32(0);

/** Tells a member at the first frame that a code is this table's. Without the table's id, it is noise. */
const markOf = (table: Id, checksum: number): number => digest(utf8ToBytes(`${table}:${checksum}`));

export interface MovingCode {
  /** How many different frames a camera must catch. */
  blocks: number;
  frame(number: number): Uint8Array;
}

/** Null when the parcel is too large to scan. */
export function movingCode(table: Id, parcel: Uint8Array): MovingCode | null {
  const blocks = Math.ceil(parcel.length / MAX_BLOCK_BYTES);
  if (blocks > MAX_BLOCKS) return null;
  const blockBytes = Math.ceil(parcel.length / blocks);
  const checksum = digest(parcel);
  const head = new Uint8Array(AT.drop);
  const view = viewOf(head);
  view.setUint32(AT.checksum, checksum);
  view.setUint32(AT.mark, markOf(table, checksum));
  view.setUint32(AT.length, parcel.length);
  return {
    blocks,
    frame(number) {
      const seed = number % SEEDS;
      view.setUint16(AT.seed, seed);
      return writeCode('frame', concatBytes(head, makeDrop(parcel, blockBytes, seed)));
    },
  };
}

export type Catch =
  | { is: 'part'; caught: number; needed: number }
  | { is: 'whole'; parcel: Uint8Array }
  /** A frame of a code that was already caught whole. */
  | { is: 'spent' }
  | { is: 'other-table' }
  | { is: 'damaged' };

/** Puts one table's moving codes back together from whatever frames a camera sees. */
export class Catcher {
  readonly #table: Id;
  readonly #basins = new Map<string, FountainDecoder>();
  readonly #spent = new Set<string>();

  constructor(table: Id) {
    this.#table = table;
  }

  /** `frame` is the body of a code of the kind `frame`. */
  add(frame: Uint8Array): Catch {
    const drop = frame.subarray(AT.drop);
    if (drop.length === 0 || drop.length > MAX_BLOCK_BYTES) return { is: 'damaged' };
    const view = viewOf(frame);
    const checksum = view.getUint32(AT.checksum);
    if (view.getUint32(AT.mark) !== markOf(this.#table, checksum)) return { is: 'other-table' };
    const length = view.getUint32(AT.length);
    if (length < drop.length || length > drop.length * MAX_BLOCKS) return { is: 'damaged' };

    const name = `${checksum} ${length} ${drop.length}`;
    if (this.#spent.has(name)) return { is: 'spent' };
    const decoder = this.#basins.get(name) ?? new FountainDecoder(length, drop.length);
    this.#basins.delete(name);
    const parcel = decoder.add(view.getUint16(AT.seed), drop);
    if (parcel) {
      // One misread frame spoils the mix. The code is still playing, so the catch starts over.
      if (digest(parcel) !== checksum) return { is: 'damaged' };
      this.#spent.add(name);
      return { is: 'whole', parcel };
    }
    this.#basins.set(name, decoder);
    for (const stale of [...this.#basins.keys()].slice(0, -MAX_BASINS)) this.#basins.delete(stale);
    return { is: 'part', caught: decoder.caught, needed: decoder.needed };
  }
}
