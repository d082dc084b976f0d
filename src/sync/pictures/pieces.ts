import { concatBytes } from '@noble/hashes/utils.js';
import type { Picture } from '../../table/pictures/picture.ts';

/** Sealed, a piece fits one event on a relay and one frame on a link. A die never waits behind more. */
export const PIECE_BYTES = 11_000;
const OPEN_PICTURES = 4;

export const countPieces = ({ size }: Picture): number => Math.ceil(size / PIECE_BYTES);

export const indexesOf = (picture: Picture): number[] => Array.from({ length: countPieces(picture) }, (_, at) => at);

/** A table's pictures on this phone, as sync sees them. */
export interface PictureStock {
  /** Those that are part of the table, by hash, the most pressing first. */
  readonly named: ReadonlyMap<string, Picture>;
  /** Those of them that were put there on this page. */
  readonly added: readonly Picture[];
  holds(hash: string): boolean;
  read(hash: string): Promise<Uint8Array | null>;
  /** False, with nothing kept, if the bytes are not that hash's. */
  take(hash: string, bytes: Uint8Array): boolean;
}

/** Cuts pictures up and puts them together. One may come partly by link and partly by relay. */
export class Pieces {
  readonly stock: PictureStock;
  readonly #partial = new Map<string, Map<number, Uint8Array>>();
  readonly #open = new Map<string, Promise<Uint8Array | null>>();

  constructor(stock: PictureStock) {
    this.stock = stock;
  }

  get lacking(): Picture[] {
    return [...this.stock.named.values()].filter(({ hash }) => !this.stock.holds(hash));
  }

  offers(hash: string): boolean {
    return this.stock.named.has(hash) && this.stock.holds(hash);
  }

  missing(picture: Picture): number[] {
    return indexesOf(picture).filter((index) => !this.#partial.get(picture.hash)?.has(index));
  }

  /** The only way out for a picture's bytes. Null for one that is not part of the table. */
  async give(hash: string, index: number): Promise<Uint8Array | null> {
    if (!this.offers(hash)) return null;
    const reading = this.#open.get(hash) ?? this.stock.read(hash);
    this.#open.set(hash, reading);
    for (const oldest of this.#open.keys()) if (this.#open.size > OPEN_PICTURES) this.#open.delete(oldest);
    const piece = (await reading)?.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES);
    if (!piece) this.#open.delete(hash);
    return piece?.length && this.offers(hash) ? piece : null;
  }

  /** False when it completes a picture that is not the one named. Its pieces are then dropped. */
  take(hash: string, index: number, bytes: Uint8Array): boolean {
    const picture = this.stock.named.get(hash);
    if (!picture || this.stock.holds(hash)) return true;
    if (index >= countPieces(picture) || bytes.length > PIECE_BYTES) return false;
    const pieces = (this.#partial.get(hash) ?? new Map<number, Uint8Array>()).set(index, bytes);
    this.#partial.set(hash, pieces);
    if (pieces.size < countPieces(picture)) return true;
    this.#partial.delete(hash);
    return this.stock.take(hash, concatBytes(...indexesOf(picture).flatMap((at) => pieces.get(at) ?? [])));
  }
}
