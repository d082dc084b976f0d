import { sha256 } from '@noble/hashes/sha2.js';
import { type Signal, signal } from '@preact/signals';
import { toBase64Url } from '../../log/base64url.ts';
import type { PictureDisk } from '../../storage/picture-disk.ts';
import type { Jpeg } from '../../table/pictures/jpeg.ts';
import type { Picture } from '../../table/pictures/picture.ts';

type Bytes = Uint8Array<ArrayBuffer>;

export const hashOf = (bytes: Uint8Array): string => toBase64Url(sha256(bytes));

/** The bytes of one table's pictures. Nothing is read until it is asked for. upkeep.ts fetches and frees them. */
export class Pictures {
  /** Goes up whenever a picture may have come or gone. */
  readonly arrivals: Signal<number> = signal(0);
  /** Other tables on this phone, from which this one copies whatever it names and lacks. */
  readonly sources: Signal<readonly Pictures[]> = signal([]);
  /** The hashes that `add` has stored on this page. */
  readonly added = new Set<string>();
  /** Those that have arrived, until the disk takes them. */
  readonly unsaved = new Map<string, Bytes>();
  readonly disk: PictureDisk;

  constructor(disk: PictureDisk) {
    this.disk = disk;
  }

  /** Stores it, for an event to name. Until one does, it stays on this phone. Rejects if the disk refuses. */
  async add({ bytes, width, height }: Jpeg): Promise<Picture> {
    const hash = await this.store(bytes);
    this.added.add(hash);
    return { hash, width, height, size: bytes.length };
  }

  /** Gives its hash. */
  async store(bytes: Uint8Array): Promise<string> {
    const hash = hashOf(bytes);
    await this.disk.write(hash, bytes);
    this.unsaved.delete(hash);
    this.arrivals.value++;
    return hash;
  }

  /** Null until it has arrived. A damaged one is dropped, and so fetched again. */
  async read(hash: string): Promise<Bytes | null> {
    const bytes = this.unsaved.get(hash) ?? (await this.disk.read(hash));
    if (bytes instanceof Uint8Array && hashOf(bytes) === hash) return bytes as Bytes;
    if (bytes === undefined) return null;
    await this.disk.remove(hash);
    this.arrivals.value++;
    return null;
  }

  copyFrom(other: Pictures): void {
    if (!this.sources.peek().includes(other)) this.sources.value = [...this.sources.peek(), other];
  }
}
