// A card as text, for its QR code and its link. docs/formats.md has the layout.
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { fromBase64Url, toBase64Url } from '../../log/base64url.ts';
import * as field from '../../log/fields.ts';
import type { Card } from './card.ts';

const VERSION = 2;
const CHECK_BYTES = 3;
const MAX_TEXT = 100_000;
const MAX_JSON = 2 ** 20;
const MAX_LINES = 100;
const MAX_DEPTH = 32;

/** `none`: no card there at all. `cut`: one that lost or changed letters. `newer`: from a later release. */
export type CardFault = 'none' | 'cut' | 'newer';

/** Whatever walks a sheet later does so by recursion. */
const isWithin = (depth: number, value: unknown): boolean =>
  !(value instanceof Object) || (depth > 0 && Object.values(value).every((inner) => isWithin(depth - 1, inner)));

const { name, id, whole, list, effect } = field;
const layoutV1 = v.strictTuple([
  name,
  id,
  whole(0, 2 ** 40),
  name,
  name,
  list(effect, 100),
  v.custom<unknown>((sheet) => isWithin(MAX_DEPTH, sheet)),
  v.optional(name),
]);

const layout = v.strictObject({ game: name, time: whole(0, 2 ** 40), character: v.unknown(), items: v.unknown() });

/** What deflate is told in advance, so that field names cost the code next to nothing. Part of the format. */
const dictionary = strToU8(
  '"deck":[{"name":"","id":"~"kind":"consequence""sacrifice","text":"","trait":null{"game":"d0"' +
    '"tertiary""reserve""secondary","column":"primary","attributes":[{"says":"how""why"null,"text":""}],"removed":false}},' +
    '{"game":"fantasy","time":17,"character":{"id":"","name":{"version":"","value":""},"aim":{"version":"","value":""},' +
    '"traits":[{"id":":0","version":"","value":{"name":"","value":3,"removed":false}},{"id":":1","removed":false}}],' +
    '"outdated":"","look":{"emblem":"","colour":""},"pronouns":""},"items":[{"id":"","character":"","time":17}]}',
);

export interface CardV1 {
  game: string;
  id: string;
  time: number;
  emblem: string;
  colour: string;
  /** The latest six versions that edits to the sheet had replaced. */
  seen: string[];
  sheet: unknown;
  pronouns?: string;
}

/** Only its game can check the rest: see `openCard`. */
export type UnreadCard = { code: string } & (CardV1 | v.InferOutput<typeof layout>);

const checksum = (bytes: Uint8Array): Uint8Array => sha256(bytes).subarray(0, CHECK_BYTES);

export function cardCode(card: Card): string {
  const deflated = deflateSync(strToU8(JSON.stringify(card)), { level: 9, dictionary });
  const body = concatBytes(Uint8Array.of(VERSION), deflated);
  return toBase64Url(concatBytes(body, checksum(body)));
}

/** The card stays in the fragment, which a browser never sends to the host. */
export const cardLink = (code: string, appUrl: string): string => `${appUrl.replace(/[?#].*/, '')}#/card/${code}`;

export function readCode(code: string): UnreadCard | CardFault {
  const bytes = (code.length <= MAX_TEXT && fromBase64Url(code)) || new Uint8Array();
  const body = bytes.subarray(0, -CHECK_BYTES);
  if (body.length === 0 || checksum(body).some((byte, at) => byte !== bytes[body.length + at])) return 'cut';
  if (body[0] !== VERSION && body[0] !== 1) return 'newer';
  try {
    const json = strFromU8(inflateSync(body.subarray(1), { out: new Uint8Array(MAX_JSON), dictionary }));
    if (body[0] === VERSION) return { code, ...v.parse(layout, JSON.parse(json)) };
    const [game, id, time, emblem, colour, seen, sheet, pronouns] = v.parse(layoutV1, JSON.parse(json));
    return { code, game, id, time, emblem, colour, seen, sheet, pronouns };
  } catch {
    return 'cut';
  }
}

/** Finds the card in a link, or in a whole message that holds one, even if mail has wrapped it. */
export function readCard(pasted: string): UnreadCard | CardFault {
  const text = pasted.slice(0, MAX_TEXT).replace(/[\u00ad\u200b-\u200f\u2060\ufeff]/g, '');
  const after = /(?:#|%23)(?:\/|%2F)card(?:\/|%2F)([\w\s>-]*)/i.exec(text)?.[1];
  if (after === undefined) return 'none';
  let code = '';
  for (const piece of after.match(/[\w-]+/g)?.slice(0, MAX_LINES) ?? []) {
    code += piece;
    const card = readCode(code);
    if (card !== 'cut') return card;
  }
  return 'cut';
}
