// A sealed bid: padded, and encrypted to one phone with X25519, HKDF-SHA-256 and XChaCha20-Poly1305.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { x25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { type Move, moveSchema, movesOf } from '../../games/d0/offer.ts';
import type { Character, Offer } from '../../games/d0/state.ts';
import { fromBase64Url, toBase64Url } from '../../table/base64url.ts';
import { type Refusal, refuse } from '../../table/gate.ts';

const VERSION = 1;
export const KEY_BYTES = 32;
const NONCE_BYTES = 24;
const BYTES_A_TRAIT = 18;
const BYTES_FOR_SACRIFICES = 400;
const SPACE = 0x20;

export const publicKeyOf = (secret: Uint8Array): string => toBase64Url(x25519.getPublicKey(secret));

function cipherFor(shared: Uint8Array, sender: Uint8Array, reader: Uint8Array): ReturnType<typeof xchacha20poly1305> {
  const key = hkdf(sha256, shared, concatBytes(sender, reader), utf8ToBytes('brass-mirror sealed bid'), KEY_BYTES);
  // The sender's key is new for every envelope, so one nonce is never used twice with a key.
  return xchacha20poly1305(key, new Uint8Array(NONCE_BYTES), Uint8Array.of(VERSION));
}

/** `once` is 32 fresh random bytes. The length depends on the sheet, which everyone knows, and never on the bid. */
export function sealOffer(key: string, character: Character, offer: Offer, once: Uint8Array): Refusal | string {
  const { traits, sacrifices } = offer;
  const written = utf8ToBytes(
    JSON.stringify([traits.map(({ trait }) => trait), sacrifices.map(({ text, trait }) => [text, trait])]),
  );
  const room = BYTES_FOR_SACRIFICES + BYTES_A_TRAIT * Object.keys(character.traits).length;
  if (written.length > room) return refuse('too-long', 'The sacrifices are too long to seal. Use fewer words.');
  const padded = new Uint8Array(room).fill(SPACE);
  padded.set(written);
  try {
    const reader = fromBase64Url(key) ?? new Uint8Array();
    const sender = x25519.getPublicKey(once);
    const sealed = cipherFor(x25519.getSharedSecret(once, reader), sender, reader).encrypt(padded);
    return toBase64Url(concatBytes(Uint8Array.of(VERSION), sender, sealed));
  } catch {
    return refuse('bad-key', 'This auction’s seal is damaged. Ask the ST to run it again.');
  }
}

const contents = v.tuple([v.array(v.string()), v.array(v.tuple([v.string(), v.nullable(v.string())]))]);

/** The bidder's moves. Null when it is damaged, from a newer release, or sealed to another phone. */
export function openEnvelope(secret: Uint8Array, envelope: string): Move[] | null {
  const bytes = fromBase64Url(envelope);
  if (bytes?.[0] !== VERSION) return null;
  try {
    const sender = bytes.subarray(1, 1 + KEY_BYTES);
    const cipher = cipherFor(x25519.getSharedSecret(secret, sender), sender, x25519.getPublicKey(secret));
    const written = new TextDecoder().decode(cipher.decrypt(bytes.subarray(1 + KEY_BYTES)));
    const [traits, sacrifices] = v.parse(contents, JSON.parse(written));
    const moves = movesOf({
      traits: traits.map((trait) => ({ trait, struck: null })),
      sacrifices: sacrifices.map(([text, trait]) => ({ text, trait, doublings: null })),
    });
    return v.parse(v.array(moveSchema), moves);
  } catch {
    return null;
  }
}
