import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { deflateSync, Inflate } from 'fflate';
import type { TableKey } from './invite.ts';
import type { Random } from './platform.ts';

export const MAX_SEALED_BYTES = 16 * 2 ** 20;
export const MAX_OPENED_BYTES = 64 * 2 ** 20;

/** `older-key` and `newer-key` describe the sender's key, against this phone's. */
export type SealFault = 'damaged' | 'too-large' | 'newer' | 'other-table' | 'older-key' | 'newer-key';
export type Unsealed = { ok: true; bytes: Uint8Array } | { ok: false; fault: SealFault };

const VERSION = 1;
const NONCE_BYTES = 24;
const MARK_AT = 1 + NONCE_BYTES;
const HEADER_BYTES = MARK_AT + 6;
const TAG_BYTES = 16;

/** The table's key is never used directly: each purpose gets its own. */
export const deriveKey = ({ id, key }: TableKey, purpose: string): Uint8Array =>
  hmac(sha256, key, utf8ToBytes(`brass-mirror/${purpose}/${id}`));

/** Lets a member tell another table's message, or another key's, from a damaged one. It is noise to anyone else. */
function maskOf(table: TableKey, nonce: Uint8Array): DataView {
  return new DataView(sha256(concatBytes(utf8ToBytes(table.id), nonce)).buffer);
}

/** Compresses, encrypts and authenticates. */
export function seal(table: TableKey, bytes: Uint8Array, random: Random): Uint8Array {
  const nonce = random(NONCE_BYTES);
  const mask = maskOf(table, nonce);
  const header = concatBytes(Uint8Array.of(VERSION), nonce, new Uint8Array(HEADER_BYTES - MARK_AT));
  const view = new DataView(header.buffer);
  view.setUint32(MARK_AT, mask.getUint32(0));
  view.setUint16(MARK_AT + 4, mask.getUint16(4) ^ table.keyNumber);
  return concatBytes(header, xchacha20poly1305(deriveKey(table, 'seal'), nonce, header).encrypt(deflateSync(bytes)));
}

export function unseal(table: TableKey, sealed: Uint8Array): Unsealed {
  if (sealed.length > MAX_SEALED_BYTES) return { ok: false, fault: 'too-large' };
  if (sealed.length < HEADER_BYTES + TAG_BYTES || sealed[0] === 0) return { ok: false, fault: 'damaged' };
  if (sealed[0] !== VERSION) return { ok: false, fault: 'newer' };
  const header = Uint8Array.from(sealed.subarray(0, HEADER_BYTES));
  const nonce = header.slice(1, MARK_AT);
  const mask = maskOf(table, nonce);
  const view = new DataView(header.buffer);
  if (view.getUint32(MARK_AT) !== mask.getUint32(0)) return { ok: false, fault: 'other-table' };
  const keyNumber = view.getUint16(MARK_AT + 4) ^ mask.getUint16(4);
  if (keyNumber !== table.keyNumber)
    return { ok: false, fault: keyNumber < table.keyNumber ? 'older-key' : 'newer-key' };
  try {
    const cipher = xchacha20poly1305(deriveKey(table, 'seal'), nonce, header);
    const bytes = inflateWithin(cipher.decrypt(sealed.subarray(HEADER_BYTES)), MAX_OPENED_BYTES);
    return bytes ? { ok: true, bytes } : { ok: false, fault: 'too-large' };
  } catch {
    return { ok: false, fault: 'damaged' };
  }
}

/** Null as soon as the output passes `limit`. Deflate can grow a thousandfold, so it is fed a little at a time. */
export function inflateWithin(deflated: Uint8Array, limit: number): Uint8Array | null {
  const STEP = 8192;
  const parts: Uint8Array[] = [];
  let length = 0;
  const inflate = new Inflate((part) => {
    parts.push(part);
    length += part.length;
  });
  for (let at = 0; at < deflated.length && length <= limit; at += STEP)
    inflate.push(deflated.subarray(at, at + STEP), at + STEP >= deflated.length);
  return length > limit ? null : concatBytes(...parts);
}
