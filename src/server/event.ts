import { createHash } from 'node:crypto';
import { verifySchnorr } from 'tiny-secp256k1';
import * as v from 'valibot';

export const hex = (bytes: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.length(bytes * 2), v.regex(/^[0-9a-f]+$/));
export const Whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const TagValue = v.pipe(v.string(), v.maxLength(256));

export const EventSchema = v.object({
  id: hex(32),
  pubkey: hex(32),
  created_at: Whole,
  kind: v.pipe(Whole, v.maxValue(65_535)),
  tags: v.pipe(v.array(v.pipe(v.array(TagValue), v.maxLength(4))), v.maxLength(16)),
  content: v.string(),
  sig: hex(64),
});

/** A NIP-01 event. */
export type NostrEvent = v.InferOutput<typeof EventSchema>;

/** The part of an event that filters look at. */
export type Heading = Omit<NostrEvent, 'content' | 'sig'>;

export function isSigned({ id, pubkey, created_at, kind, tags, content, sig }: NostrEvent): boolean {
  const hash = createHash('sha256')
    .update(JSON.stringify([0, pubkey, created_at, kind, tags, content]))
    .digest();
  try {
    // libsecp256k1, because a convention's signatures would take most of a core in plain JavaScript.
    return hash.toString('hex') === id && verifySchnorr(hash, Buffer.from(pubkey, 'hex'), Buffer.from(sig, 'hex'));
  } catch {
    return false;
  }
}

const tagOf = ({ tags }: Heading, name: string): string | undefined => tags.find(([key]) => key === name)?.[1];

export const isEphemeral = ({ kind }: Heading): boolean => kind >= 20_000 && kind < 30_000;

/** Events with one slot replace each other. */
export function slotOf(event: Heading): string {
  const { kind, pubkey, id } = event;
  if (kind === 0 || kind === 3 || (kind >= 10_000 && kind < 20_000)) return `${kind}:${pubkey}`;
  if (kind >= 30_000 && kind < 40_000) return `${kind}:${pubkey}:${tagOf(event, 'd') ?? ''}`;
  return id;
}

/** NIP-40, in seconds. */
export const expiryOf = (event: Heading): number => Number(tagOf(event, 'expiration')) || Number.POSITIVE_INFINITY;

export const newestFirst = (a: Heading, b: Heading): number =>
  b.created_at - a.created_at || Number(a.id > b.id) - Number(a.id < b.id);
