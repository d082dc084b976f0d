// A sealed bid: padded, and encrypted to one phone with X25519, HKDF-SHA-256 and XChaCha20-Poly1305.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { x25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { type Move, moveSchema, movesOf } from '../../games/d0/offer.ts';
import type { Character, Offer } from '../../games/d0/state.ts';
import { fromBase64Url, toBase64Url } from '../../log/base64url.ts';
import { type Refusal, refuse } from '../../log/gate.ts';
import { say } from '../../log/message.ts';

const VERSION = 1;
export const KEY_BYTES = 32;
export const NONCE_BYTES = 24;
const BYTES_A_TRAIT = 18;
const BYTES_FOR_SACRIFICES = 400;
const SPACE = 0x20;

export const publicKeyOf = (secret: Uint8Array): string => toBase64Url(x25519.getPublicKey(secret));

const BID = 'brass-mirror sealed bid';
const REPLY = 'brass-mirror sealed rulings';

/** The sender's key is new for every bid, so a bid needs no nonce. One bid can get several replies, which do. */
function cipherFor(
  use: string,
  shared: Uint8Array,
  keys: readonly [sender: Uint8Array, reader: Uint8Array],
  nonce: Uint8Array = new Uint8Array(NONCE_BYTES),
): ReturnType<typeof xchacha20poly1305> {
  const key = hkdf(sha256, shared, concatBytes(...keys), utf8ToBytes(use), KEY_BYTES);
  return xchacha20poly1305(key, nonce, Uint8Array.of(VERSION));
}

function biddersCipher(use: string, once: Uint8Array, key: string, nonce?: Uint8Array): ReturnType<typeof cipherFor> {
  const reader = fromBase64Url(key) ?? new Uint8Array();
  return cipherFor(use, x25519.getSharedSecret(once, reader), [x25519.getPublicKey(once), reader], nonce);
}

function readersCipher(
  use: string,
  secret: Uint8Array,
  envelope: Uint8Array,
  nonce?: Uint8Array,
): ReturnType<typeof cipherFor> {
  const sender = envelope.subarray(1, 1 + KEY_BYTES);
  return cipherFor(use, x25519.getSharedSecret(secret, sender), [sender, x25519.getPublicKey(secret)], nonce);
}

const roomFor = ({ traits }: Character): number => BYTES_FOR_SACRIFICES + BYTES_A_TRAIT * Object.keys(traits).length;

/** Filled up to a whole number of rooms. */
function padded(written: Uint8Array, room: number): Uint8Array {
  const bytes = new Uint8Array(Math.ceil(written.length / room) * room).fill(SPACE);
  bytes.set(written);
  return bytes;
}

/** `once` is 32 fresh random bytes. The length depends on the sheet, which everyone knows, and never on the bid. */
export function sealOffer(key: string, character: Character, offer: Offer, once: Uint8Array): Refusal | string {
  const { traits, sacrifices } = offer;
  const written = utf8ToBytes(
    JSON.stringify([traits.map(({ trait }) => trait), sacrifices.map(({ text, trait }) => [text, trait])]),
  );
  const room = roomFor(character);
  if (written.length > room) return refuse('too-long', say('d0.too-long'));
  try {
    const sealed = biddersCipher(BID, once, key).encrypt(padded(written, room));
    return toBase64Url(concatBytes(Uint8Array.of(VERSION), x25519.getPublicKey(once), sealed));
  } catch {
    return refuse('bad-key', say('d0.bad-key'));
  }
}

const contents = v.tuple([v.array(v.string()), v.array(v.tuple([v.string(), v.nullable(v.string())]))]);

/** The bidder's moves. Null when it is damaged, from a newer release, or sealed to another phone. */
export function openEnvelope(secret: Uint8Array, envelope: string): Move[] | null {
  const bytes = fromBase64Url(envelope);
  if (bytes?.[0] !== VERSION) return null;
  try {
    const cipher = readersCipher(BID, secret, bytes);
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

/** The rulings on a bid, for whoever sealed `envelope`, which must have opened. `nonce` is 24 fresh random bytes. */
export function sealReply(
  secret: Uint8Array,
  envelope: string,
  character: Character,
  ruled: Offer,
  nonce: Uint8Array,
): string {
  const struck = ruled.traits.flatMap(({ trait, struck }) => (struck === null ? [] : trait));
  const written = utf8ToBytes(
    JSON.stringify([struck, ruled.sacrifices.map(({ text, doublings }) => [text, doublings])]),
  );
  const cipher = readersCipher(REPLY, secret, fromBase64Url(envelope) ?? new Uint8Array(), nonce);
  return toBase64Url(concatBytes(Uint8Array.of(VERSION), nonce, cipher.encrypt(padded(written, roomFor(character)))));
}

const rulings = v.tuple([v.array(v.string()), v.array(v.tuple([v.string(), v.number()]))]);

/** The ST's moves. Null unless `once` sealed the bid that this answers. */
export function openReply(once: Uint8Array, key: string, reply: string): Move[] | null {
  const bytes = fromBase64Url(reply);
  if (bytes?.[0] !== VERSION) return null;
  try {
    const cipher = biddersCipher(REPLY, once, key, bytes.subarray(1, 1 + NONCE_BYTES));
    const written = new TextDecoder().decode(cipher.decrypt(bytes.subarray(1 + NONCE_BYTES)));
    const [struck, prices] = v.parse(rulings, JSON.parse(written));
    return v.parse(v.array(moveSchema), [
      ...struck.map((trait) => ({ do: 'strike', trait, attribute: '' })),
      ...prices.map(([text, doublings]) => ({ do: 'price', text, doublings })),
    ]);
  } catch {
    return null;
  }
}
