import { concatBytes } from '@noble/hashes/utils.js';

// No UTF-8 text starts with 0xb7, so no link or label is ever taken for one of these codes.
const MAGIC = [0xb7, 0x4d];
const VERSION = 1;
const KINDS = ['frame', 'pairing'] as const;

export const CODE_HEAD_BYTES = 4;

export type CodeKind = (typeof KINDS)[number];
export type Code = { kind: CodeKind; body: Uint8Array } | { kind: 'foreign' } | { kind: 'newer' };

/** The bytes of one of the app's binary QR codes. */
export const writeCode = (kind: CodeKind, body: Uint8Array): Uint8Array =>
  concatBytes(Uint8Array.of(...MAGIC, VERSION, KINDS.indexOf(kind)), body);

export function readCode(bytes: Uint8Array): Code {
  const [, , version, number] = bytes;
  if (MAGIC.some((byte, at) => bytes[at] !== byte) || !version || number === undefined) return { kind: 'foreign' };
  const kind = KINDS[number];
  return kind && version === VERSION ? { kind, body: bytes.subarray(CODE_HEAD_BYTES) } : { kind: 'newer' };
}
