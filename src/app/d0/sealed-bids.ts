// The ST's private key. It stays on this phone: it is in no log, message or backup.
import type { Move } from '../../games/d0/offer.ts';
import type { Character, Offer } from '../../games/d0/state.ts';
import { shelf } from '../../storage/shelf.ts';
import type { Refusal } from '../../table/gate.ts';
import { randomBytes } from '../random.ts';
import { KEY_BYTES, openEnvelope, publicKeyOf, sealOffer } from './envelope.ts';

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

export const seal = (key: string, character: Character, offer: Offer): Refusal | string =>
  sealOffer(key, character, offer, randomBytes(KEY_BYTES));

export type Opener = (envelope: string) => Move[] | null;

/** Null on every phone but the one that the key belongs to. */
export async function openerFor(key: string): Promise<Opener | null> {
  const secret = await secrets.get(key);
  if (!secret) return null;
  const opened = new Map<string, Move[] | null>();
  return (envelope) => {
    if (!opened.has(envelope)) opened.set(envelope, openEnvelope(secret, envelope));
    return opened.get(envelope) ?? null;
  };
}
