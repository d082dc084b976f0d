import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { fromBase64Url, toBase64Url } from '../log/base64url.ts';
import { ID_BYTES, type Id, idFromBytes, idToBytes } from '../log/ids.ts';
import { type Hosts, MAX_HOSTS, relayAddress, stunAddress } from './hosts.ts';

/** What it takes to read and change a table. */
export interface TableKey {
  id: Id;
  key: Uint8Array;
  /** Starts at 1, and goes up each time that the table changes its key. */
  keyNumber: number;
}

export interface Invite extends TableKey, Hosts {
  /** Only a hint, so that a newcomer can fetch the game's code while the table is on its way. */
  game?: string;
}

/** `none`: no invite there at all. `cut`: one that lost or changed letters. `newer`: from a later release. */
export type InviteFault = 'none' | 'cut' | 'newer';
export type InviteReading = { ok: true; invite: Invite } | { ok: false; fault: InviteFault };

export const KEY_BYTES = 32;
export const LAST_KEY_NUMBER = 0xffff;
const VERSION = 1;
const CHECK_BYTES = 4;
const KEY_AT = 1 + ID_BYTES;
const NUMBER_AT = KEY_AT + KEY_BYTES;
const HOSTS_AT = NUMBER_AT + 2;
const MAX_CODE = 4000;
const MAX_TEXT = 100_000;

const checksum = (bytes: Uint8Array): Uint8Array => sha256(bytes).subarray(0, CHECK_BYTES);

export function inviteToBytes({ id, key, keyNumber, relays, stun, game }: Invite): Uint8Array {
  const number = Uint8Array.of(keyNumber >> 8, keyNumber & 0xff);
  const hosts = new TextEncoder().encode([...relays, ...stun, ...(game ? [`game:${game}`] : [])].join(' '));
  const body = concatBytes(Uint8Array.of(VERSION), idToBytes(id), key, number, hosts);
  return concatBytes(body, checksum(body));
}

export function inviteFromBytes(bytes: Uint8Array): InviteReading {
  const body = bytes.subarray(0, -CHECK_BYTES);
  const isWhole = body.length > 0 && checksum(body).every((byte, at) => byte === bytes[body.length + at]);
  if (isWhole && (body[0] ?? 0) > VERSION) return { ok: false, fault: 'newer' };
  if (!isWhole || body[0] !== VERSION || body.length < HOSTS_AT) return { ok: false, fault: 'cut' };
  // Other words are left for later releases.
  const words = new TextDecoder().decode(body.subarray(HOSTS_AT)).split(' ');
  const addresses = (read: (word: string) => string | null): string[] =>
    [...new Set(words.filter((word) => read(word) === word))].slice(0, MAX_HOSTS);
  const game = words.find((word) => word.startsWith('game:'))?.slice('game:'.length);
  const invite = {
    id: idFromBytes(body.subarray(1)),
    key: body.slice(KEY_AT, NUMBER_AT),
    keyNumber: new DataView(body.buffer, body.byteOffset).getUint16(NUMBER_AT),
    relays: addresses(relayAddress),
    stun: addresses(stunAddress),
    ...(game && { game }),
  };
  return { ok: true, invite };
}

export const inviteCode = (invite: Invite): string => toBase64Url(inviteToBytes(invite));

/** The secrets stay in the fragment, which a browser never sends to the host. */
export const inviteLink = (invite: Invite, appUrl: string): string =>
  `${appUrl.replace(/[?#].*/, '')}#/join/${inviteCode(invite)}`;

/** Reads a code, mending what mail and chat do to it: wrapped lines, and marks such as _ or - set against its end. */
function readCode(text: string): InviteReading {
  let code = '';
  for (const piece of text.match(/^[\w\s>-]*/)?.[0].match(/[\w-]+/g) ?? []) {
    code += piece;
    if (code.length > MAX_CODE) break;
    const marks = code.slice(-3).match(/[_-]*$/)?.[0].length ?? 0;
    for (let trimmed = 0; trimmed <= marks; trimmed++) {
      const reading = inviteFromBytes(fromBase64Url(code.slice(0, code.length - trimmed)) ?? new Uint8Array());
      if (reading.ok || reading.fault === 'newer') return reading;
    }
  }
  return { ok: false, fault: 'cut' };
}

/** Finds the invite in a link, a bare code, or a whole pasted message that holds a link. */
export function readInvite(pasted: string): InviteReading {
  const text = pasted.slice(0, MAX_TEXT).replace(/[\u00ad\u200b-\u200f\u2060\ufeff]/g, '');
  const links = [...text.matchAll(/(?:#|%23)(?:\/|%2F)join(?:\/|%2F|$)/gi)].slice(0, 10);
  const subscriptions = links.map((link) => readCode(text.slice(link.index + link[0].length)));
  if (subscriptions[0]) return subscriptions.find(({ ok }) => ok) ?? subscriptions[0];
  const bare = readCode(text);
  // The version byte makes every code start with one of these pairs.
  const looksLikeCode = /^A[Q-Za-f][\w-]{20,}$/.test(text.trim());
  return bare.ok || bare.fault === 'newer' || looksLikeCode ? bare : { ok: false, fault: 'none' };
}

/** What an invite means for a table that this phone holds under `held`. Only `newer-key` may replace the key. */
export function compareKeys(held: TableKey, offered: TableKey): 'same' | 'newer-key' | 'older-key' | 'wrong-key' {
  if (held.key.every((byte, at) => byte === offered.key[at])) return 'same';
  if (offered.keyNumber === held.keyNumber) return 'wrong-key';
  return offered.keyNumber > held.keyNumber ? 'newer-key' : 'older-key';
}
