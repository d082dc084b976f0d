// Libraries that would take most of a run, and hold nothing that it tests.
import { deflateRawSync, inflateRawSync } from 'node:zlib';

/** Signatures are only for relays, and the fake one checks none. */
export const schnorr = { getPublicKey: (secret) => secret, sign: (id) => id, Point: { BASE: { precompute() {} } } };

/** The same format from Node's own zlib: fflate sets up large tables for every message. */
export const deflateSync = (bytes) => deflateRawSync(bytes, { level: 1, memLevel: 2, windowBits: 11, chunkSize: 1024 });

export class Inflate {
  #parts = [];

  constructor(done) {
    this.done = done;
  }

  push(part, isLast) {
    this.#parts.push(part);
    if (isLast) this.done(inflateRawSync(Buffer.concat(this.#parts), { windowBits: 11, chunkSize: 2048 }));
  }
}
