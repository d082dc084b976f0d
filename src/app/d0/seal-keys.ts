// The private keys of sealed bids. They stay on this phone: they are in no log, message or backup.
import type { Move } from '../../games/d0/offer.ts';
import type { Character, Offer } from '../../games/d0/state.ts';
import { fromBase64Url, toBase64Url } from '../../log/base64url.ts';
import { isRefusal, type Refusal } from '../../log/gate.ts';
import { randomBytes } from '../random.ts';
import type { PrivateStore, Section } from '../runtime/private-store.ts';
import { KEY_BYTES, NONCE_BYTES, openEnvelope, openReply, publicKeyOf, sealOffer, sealReply } from './envelope.ts';

/** By public key. */
const keysIn = (store: PrivateStore): Section<string> => store.section('seal-key');

/** This phone's public key at one table. Null unless its private half is on the disk, so no bid is sealed to a lost key. */
export async function ownKey(store: PrivateStore): Promise<string | null> {
  const keys = keysIn(store);
  if (keys.all().length === 0) {
    const secret = randomBytes(KEY_BYTES);
    keys.set(publicKeyOf(secret), toBase64Url(secret));
  }
  return ((await store.isSaved()) && keys.all()[0]?.[0]) || null;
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
export function readerFor(store: PrivateStore, key: string): Reader | null {
  const kept = keysIn(store).get(key);
  const secret = kept && fromBase64Url(kept);
  if (!secret) return null;
  return {
    open: (envelope) => remembered(key + envelope, () => openEnvelope(secret, envelope)),
    reply: (envelope, character, ruled) => sealReply(secret, envelope, character, ruled, randomBytes(NONCE_BYTES)),
  };
}
