// The ST's private key. It stays on this phone: it is in no log, message or backup.
import type { Move } from '../../games/d0/offer.ts';
import type { Character, Offer } from '../../games/d0/state.ts';
import { fromBase64Url, toBase64Url } from '../../log/base64url.ts';
import { isRefusal, type Refusal } from '../../log/gate.ts';
import { shelf } from '../../storage/shelf.ts';
import { randomBytes } from '../random.ts';
import { KEY_BYTES, NONCE_BYTES, openEnvelope, openReply, publicKeyOf, sealOffer, sealReply } from './envelope.ts';

/** By public key. */
const secrets = shelf<Uint8Array>('seal-keys');

/** This phone's public key. Its private half is on the disk before any bid can be sealed to it. */
export async function ownKey(): Promise<string> {
  const [held] = await secrets.all();
  const secret = held ?? randomBytes(KEY_BYTES);
  const key = publicKeyOf(secret);
  if (!held) await secrets.put(key, secret);
  return key;
}

/** The bidder's phone keeps `once`, to open a reply. */
export function seal(key: string, character: Character, offer: Offer): Refusal | { envelope: string; once: string } {
  const once = randomBytes(KEY_BYTES);
  const envelope = sealOffer(key, character, offer, once);
  return isRefusal(envelope) ? envelope : { envelope, once: toBase64Url(once) };
}

const opened = new Map<string, Move[] | null>();

/** Opening is too slow to repeat at every tap. */
function remembered(text: string, open: () => Move[] | null): Move[] | null {
  if (!opened.has(text)) opened.set(text, open());
  return opened.get(text) ?? null;
}

export const rulingsIn = (reply: string, key: string, kept: readonly string[]): Move[] =>
  kept.flatMap(
    (once) => remembered(once + reply, () => openReply(fromBase64Url(once) ?? new Uint8Array(), key, reply)) ?? [],
  );

export interface Reader {
  open(envelope: string): Move[] | null;
  reply(envelope: string, character: Character, ruled: Offer): string;
}

/** Null on every phone but the one that the key belongs to. */
export async function readerFor(key: string): Promise<Reader | null> {
  const secret = await secrets.get(key);
  if (!secret) return null;
  return {
    open: (envelope) => remembered(key + envelope, () => openEnvelope(secret, envelope)),
    reply: (envelope, character, ruled) => sealReply(secret, envelope, character, ruled, randomBytes(NONCE_BYTES)),
  };
}
