import { concatBytes } from '@noble/hashes/utils.js';
import { MAX_SEALED_BYTES } from '../seal.ts';

/** The first byte of each data-channel message. Others are ignored. */
export const FRAME = { beat: 0, probe: 1, more: 2, last: 3 } as const;

/** The most that every browser's data channel takes in one message. */
const FRAME_BYTES = 16 * 1024;

export function toFrames(sealed: Uint8Array): Uint8Array<ArrayBuffer>[] {
  const frames: Uint8Array<ArrayBuffer>[] = [];
  for (let at = 0; at < sealed.length; at += FRAME_BYTES - 1) {
    const end = at + FRAME_BYTES - 1;
    frames.push(concatBytes(Uint8Array.of(end < sealed.length ? FRAME.more : FRAME.last), sealed.subarray(at, end)));
  }
  return frames;
}

/** Joins the frames of an ordered, reliable channel. A message past the size limit is dropped as it comes. */
export class FrameReader {
  #parts: Uint8Array[] = [];
  #length = 0;

  add(frame: Uint8Array): Uint8Array | null {
    if (frame[0] !== FRAME.more && frame[0] !== FRAME.last) return null;
    // Counting a short frame as a full one bounds the number of parts too.
    this.#length += Math.max(frame.length, FRAME_BYTES) - 1;
    const fits = this.#length < MAX_SEALED_BYTES + FRAME_BYTES;
    if (fits) this.#parts.push(frame.subarray(1));
    if (frame[0] === FRAME.more) return null;
    const message = fits ? concatBytes(...this.#parts) : null;
    this.#parts = [];
    this.#length = 0;
    return message;
  }
}
