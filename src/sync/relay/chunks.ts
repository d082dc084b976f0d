import { concatBytes } from '@noble/hashes/utils.js';
import { fromBase64Url, toBase64Url } from '../../log/base64url.ts';
import { MAX_SEALED_BYTES } from '../seal.ts';

/** In base64 and inside its event, a chunk stays under the 16 KiB that the strictest relays allow. */
export const CHUNK_BYTES = 11_400;
const MAX_CHUNKS = Math.ceil(MAX_SEALED_BYTES / CHUNK_BYTES);
const MAX_UNFINISHED = 64;

/** Each is `name.index.count.bytes`. The name, from the message's nonce, keeps two messages' chunks apart. */
export function toChunks(sealed: Uint8Array): string[] {
  const name = toBase64Url(sealed.subarray(1, 7));
  const count = Math.ceil(sealed.length / CHUNK_BYTES);
  return Array.from({ length: count }, (_, index) => {
    const bytes = sealed.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES);
    return `${name}.${index}.${count}.${toBase64Url(bytes)}`;
  });
}

/** Puts messages together from chunks that come in any order, in bounded memory. */
export class Assembler {
  readonly #unfinished = new Map<string, Map<number, Uint8Array>>();

  /** Returns the message that this chunk completes. */
  add(author: string, chunk: string): Uint8Array | null {
    const match = /^([\w-]{8})\.(\d{1,4})\.(\d{1,4})\.([\w-]+)$/.exec(chunk);
    const bytes = fromBase64Url(match?.[4] ?? '');
    const [index, count] = [Number(match?.[2]), Number(match?.[3])];
    if (!match || !bytes || bytes.length > CHUNK_BYTES || index >= count || count > MAX_CHUNKS) return null;
    if (count === 1) return bytes;
    const name = `${author.slice(0, 64)}.${match[1]}.${count}`;
    const parts = (this.#unfinished.get(name) ?? new Map<number, Uint8Array>()).set(index, bytes);
    this.#unfinished.delete(name);
    if (parts.size === count) return concatBytes(...[...parts].sort(([a], [b]) => a - b).map(([, part]) => part));
    this.#unfinished.set(name, parts);
    this.#dropStalest();
    return null;
  }

  #dropStalest(): void {
    let chunks = [...this.#unfinished.values()].reduce((sum, parts) => sum + parts.size, 0);
    for (const [name, parts] of this.#unfinished) {
      if (chunks <= 2 * MAX_CHUNKS && this.#unfinished.size <= MAX_UNFINISHED) return;
      chunks -= parts.size;
      this.#unfinished.delete(name);
    }
  }
}
