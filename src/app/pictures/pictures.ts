import { sha256 } from '@noble/hashes/sha2.js';
import { type Signal, signal } from '@preact/signals';
import { toBase64Url } from '../../log/base64url.ts';
import type { PictureDisk } from '../../storage/picture-disk.ts';
import type { Jpeg } from '../../table/pictures/jpeg.ts';
import type { Picture } from '../../table/pictures/picture.ts';

const hashOf = (bytes: Uint8Array): string => toBase64Url(sha256(bytes));

/** The bytes of one table's pictures. Nothing is read until it is asked for. */
export class Pictures {
  /** Goes up whenever a picture may have arrived. */
  readonly arrivals: Signal<number> = signal(0);
  readonly #disk: PictureDisk;

  constructor(disk: PictureDisk) {
    this.#disk = disk;
  }

  /** Stores it, for an event to name. Until one does, it stays on this phone. Rejects if the disk refuses. */
  async add({ bytes, width, height }: Jpeg): Promise<Picture> {
    const hash = hashOf(bytes);
    await this.#disk.write(hash, bytes);
    this.arrivals.value++;
    return { hash, width, height, size: bytes.length };
  }

  /** Null until it has arrived. */
  async read(hash: string): Promise<Uint8Array<ArrayBuffer> | null> {
    const bytes = await this.#disk.read(hash);
    return bytes instanceof Uint8Array && hashOf(bytes) === hash ? (bytes as Uint8Array<ArrayBuffer>) : null;
  }
}
