import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { ID_PATTERN, type Id } from '../log/ids.ts';
import { hashSchema } from '../table/pictures/picture.ts';
import type { TableKey } from './invite.ts';
import type { Random } from './platform.ts';
import { type SealFault, seal, unseal } from './seal.ts';

/** The longest that any list in a report may be. */
export const MAX_PHONES = 64;
/** The most pictures that one message may ask for. */
export const MAX_WANTED = 1000;
const MAX_HEAD_BYTES = 2 ** 21;

export const IdSchema = v.pipe(v.string(), v.regex(ID_PATTERN));
export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const PairsSchema = v.array(v.tuple([CountSchema, CountSchema]));

/** `page` is random for each page load, and `serial` counts what that page has sent. */
const sender = { page: IdSchema, serial: CountSchema };

/** A state vector in brief: its total, and all of its entries or those that moved last. Stored reports may lack `sum`. */
const Summary = v.object({ sum: v.optional(CountSchema), count: CountSchema, entries: PairsSchema });

const urls = v.optional(v.pipe(v.array(v.string()), v.maxLength(MAX_PHONES)));

const Report = v.object({
  kind: v.literal('report'),
  ...sender,
  device: IdSchema,
  seat: v.optional(IdSchema),
  /** When the page was loaded, by its own clock: only used to order one device's pages. */
  loaded: v.number(),
  /** What the sender has on disk. Every report is therefore an acknowledgement. */
  stored: Summary,
  /** Where the update starts, for each writer that it continues. */
  base: v.optional(PairsSchema),
  /** Everyone who hears this should answer. */
  hello: v.optional(v.boolean()),
  /** The sender's screen is going off. */
  away: v.optional(v.boolean()),
  /** The sender is moving to a newer key, and this is its last word under this one. */
  rekeyed: v.optional(v.boolean()),
  /** That key, for a convention's board alone. See forwarding.ts. */
  forwarded: v.optional(v.pipe(v.string(), v.maxLength(1000))),
  /** The sender has heard that this key was changed, and does not have the new one. */
  oldKey: v.optional(v.boolean()),
  /** Devices whose summary the sender could not work out, and which should send every entry. */
  ask: v.optional(v.pipe(v.array(IdSchema), v.maxLength(MAX_PHONES))),
  /** Other devices that are known to hold all that the sender does. */
  also: v.optional(
    v.pipe(v.array(v.object({ device: IdSchema, seat: v.optional(IdSchema) })), v.maxLength(MAX_PHONES)),
  ),
  /** The pages, each with its device, that the sender can pass a signal to. */
  near: v.optional(v.pipe(v.array(v.tuple([IdSchema, IdSchema])), v.maxLength(MAX_PHONES))),
  /** Those of `near` to which the sender has a direct link. */
  linked: v.optional(v.pipe(v.array(IdSchema), v.maxLength(MAX_PHONES))),
  /** The sender's relays, those of them that fail it now, and those that have lately told it to slow down. */
  relays: urls,
  failing: urls,
  rationed: urls,
  /** The sender has WebRTC. */
  direct: v.optional(v.boolean()),
  /** Its calls are answered and then fail, so a call is hardly worth a relay's allowance. */
  apart: v.optional(v.boolean()),
});

const Signal = v.object({
  kind: v.picklist(['offer', 'answer']),
  ...sender,
  to: IdSchema,
  /** Pairs an answer with its offer. */
  call: IdSchema,
  sdp: v.pipe(v.string(), v.maxLength(20_000)),
});

const hashes = v.optional(v.pipe(v.array(hashSchema), v.maxLength(MAX_WANTED)));
const piece = v.optional(v.tuple([hashSchema, CountSchema]));

const PictureMessage = v.object({
  kind: v.literal('pictures'),
  ...sender,
  /** What the sender lacks, and the relays on which it would find them. */
  want: hashes,
  relays: urls,
  /** Those that the receiver wants, and the sender can give. */
  have: hashes,
  /** Asks for a piece, by hash and index. */
  get: piece,
  /** Says which piece follows. */
  piece,
});

const Head = v.variant('kind', [Report, Signal, PictureMessage]);
const KINDS = ['report', 'offer', 'answer', 'pictures'];

export type Neighbour = [page: Id, device: Id];
export type Summary = v.InferOutput<typeof Summary>;
export type Report = v.InferOutput<typeof Report> & { update?: Uint8Array };
export type Signal = v.InferOutput<typeof Signal>;
export type PictureMessage = v.InferOutput<typeof PictureMessage> & { update?: Uint8Array };
export type WireMessage = Report | Signal | PictureMessage;
export type Opened = { ok: true; message: WireMessage } | { ok: false; fault: SealFault };

/** One line of JSON, then the bytes of the update or piece if there is one. */
export function sealMessage(table: TableKey, message: WireMessage, random: Random): Uint8Array {
  const update = 'update' in message ? message.update : undefined;
  const head = utf8ToBytes(`${JSON.stringify({ ...message, update: undefined })}\n`);
  return seal(table, update ? concatBytes(head, update) : head, random);
}

/** Unknown fields are dropped, and an unknown kind is the fault `newer`. */
export function openMessage(table: TableKey, sealed: Uint8Array): Opened {
  const unsealed = unseal(table, sealed);
  if (!unsealed.ok) return unsealed;
  const { bytes } = unsealed;
  const end = bytes.subarray(0, MAX_HEAD_BYTES).indexOf(0x0a);
  const json = end < 0 ? null : parseJson(new TextDecoder().decode(bytes.subarray(0, end)));
  const head = v.safeParse(Head, json, { abortEarly: true });
  if (!head.success) {
    const isNewKind = v.is(v.object({ kind: v.string() }), json) && !KINDS.includes(json.kind);
    return { ok: false, fault: isNewKind ? 'newer' : 'damaged' };
  }
  const hasUpdate = !('sdp' in head.output) && end + 1 < bytes.length;
  return { ok: true, message: hasUpdate ? { ...head.output, ...{ update: bytes.subarray(end + 1) } } : head.output };
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
