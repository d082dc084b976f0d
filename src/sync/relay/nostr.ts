import { schnorr } from '@noble/curves/secp256k1.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import type { Id } from '../../log/ids.ts';
import type { TableKey } from '../invite.ts';
import { parseJson } from '../message.ts';
import type { Random } from '../platform.ts';
import { deriveKey } from '../seal.ts';

/** Application data (NIP-78), which a relay replaces by author and `d` tag. */
export const MAILBOX_KIND = 30078;
/** In the ephemeral range, so it is passed on and not kept. */
export const SIGNAL_KIND = 25078;
export const KEEP_SECONDS = 30 * 24 * 60 * 60;
/** Every phone posts pictures under this one name, so that any can replace or blank what another posted. */
export const PICTURES_AUTHOR = 'pictures';
const MAX_FRAME = 128 * 1024;

// The curve's usual table takes three times as long to build, on the way into every shared table.
schnorr.Point.BASE.precompute(6);

export interface UnsignedEvent {
  kind: number;
  created_at: number;
  tags: string[][];
  content: string;
}

/** One device's or page's name on relays, at one table, under one key. */
export class Author {
  readonly topic: string;
  readonly backlogTopic: string;
  readonly piecesTopic: string;
  readonly wantsTopic: string;
  readonly #secret: Uint8Array;
  #pubkey: string | undefined;

  constructor(table: TableKey, name: Id) {
    const topicOf = (purpose: string): string => bytesToHex(deriveKey(table, purpose).subarray(0, 16));
    this.topic = topicOf('topic');
    this.backlogTopic = topicOf('backlog');
    this.piecesTopic = topicOf('pieces');
    this.wantsTopic = topicOf('wants');
    this.#secret = deriveKey(table, `author/${name}`);
  }

  // The curve's first use builds a table, which a phone with no relay need not pay for.
  get pubkey(): string {
    this.#pubkey ??= bytesToHex(schnorr.getPublicKey(this.#secret));
    return this.#pubkey;
  }

  sign(event: UnsignedEvent, random: Random): UnsignedEvent & { id: string; pubkey: string; sig: string } {
    const { pubkey } = this;
    const id = sha256(
      utf8ToBytes(JSON.stringify([0, pubkey, event.created_at, event.kind, event.tags, event.content])),
    );
    return { ...event, id: bytesToHex(id), pubkey, sig: bytesToHex(schnorr.sign(id, this.#secret, random(32))) };
  }
}

// Signatures are for the relay. Phones skip them: the content is authenticated by the table's key.
const Event = v.object({
  id: v.optional(v.string(), ''),
  pubkey: v.string(),
  created_at: v.pipe(v.number(), v.safeInteger()),
  tags: v.array(v.array(v.string())),
  content: v.string(),
});
const Reason = v.optional(v.string(), '');
const Frame = v.union([
  v.tuple([v.literal('EVENT'), v.string(), Event]),
  v.tuple([v.literal('EOSE'), v.string()]),
  v.tuple([v.literal('OK'), v.string(), v.boolean(), Reason]),
  v.tuple([v.literal('CLOSED'), v.string(), Reason]),
]);

export type RelayEvent = v.InferOutput<typeof Event>;
export type Frame = v.InferOutput<typeof Frame>;

export const tagOf = ({ tags }: Pick<UnsignedEvent, 'tags'>, name: string): string | undefined =>
  tags.find(([key]) => key === name)?.[1];

/** Events with one slot replace each other. A signal has none. */
export function slotOf(event: Pick<RelayEvent, 'pubkey' | 'tags'>): string | undefined {
  const name = tagOf(event, 'd');
  return name && `${event.pubkey} ${name}`;
}

/** Null for garbage, and for the frames that a phone has no use for. */
export function readFrame(text: string): Frame | null {
  const frame = v.safeParse(Frame, text.length > MAX_FRAME ? null : parseJson(text), { abortEarly: true });
  return frame.success ? frame.output : null;
}
