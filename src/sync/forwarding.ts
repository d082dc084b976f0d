// A convention's table that changes its key leaves the new one for its board, which nobody else can read.
import { schnorr } from '@noble/curves/secp256k1.js';
import { bytesToHex, concatBytes } from '@noble/hashes/utils.js';
import { fromBase64Url, toBase64Url } from '../log/base64url.ts';
import type { Id } from '../log/ids.ts';
import { type Invite, inviteFromBytes, inviteToBytes, KEY_BYTES, type TableKey } from './invite.ts';
import type { Random } from './platform.ts';
import { seal, unseal } from './seal.ts';

const numberOf = (bytes: Uint8Array): bigint => BigInt(`0x${bytesToHex(bytes)}`);

/** Diffie-Hellman, on the curve that signs for the relays. */
const sharedKey = (id: Id, secret: Uint8Array, other: Uint8Array): TableKey => ({
  id,
  key: schnorr.utils.pointToBytes(schnorr.utils.lift_x(numberOf(other)).multiply(numberOf(secret))),
  keyNumber: 0,
});

export const boardOf = (secret: Uint8Array): string => toBase64Url(schnorr.getPublicKey(secret));

/** Undefined if `board` is no public key. */
export function forwardKey(invite: Invite, board: string, random: Random): string | undefined {
  const once = random(KEY_BYTES);
  try {
    const key = sharedKey(invite.id, once, fromBase64Url(board) ?? new Uint8Array());
    const sealed = seal(key, inviteToBytes({ ...invite, relays: [], stun: [] }), random);
    return toBase64Url(concatBytes(schnorr.getPublicKey(once), sealed));
  } catch {
    return undefined;
  }
}

/** It names no servers. Null for one that is damaged, or is for another table or board. */
export function forwardedKey(table: Id, secret: Uint8Array, forwarded: string): Invite | null {
  const bytes = fromBase64Url(forwarded) ?? new Uint8Array();
  try {
    const opened = unseal(sharedKey(table, secret, bytes.subarray(0, KEY_BYTES)), bytes.subarray(KEY_BYTES));
    const reading = opened.ok ? inviteFromBytes(opened.bytes) : null;
    return reading?.ok ? reading.invite : null;
  } catch {
    return null;
  }
}
