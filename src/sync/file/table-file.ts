import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { deflateSync } from 'fflate';
import * as v from 'valibot';
import { Replica } from '../../replica/replica.ts';
import { PICTURE_LIMITS } from '../../table/pictures/picture.ts';
import { type Invite, inviteCode, readInvite } from '../invite.ts';
import { CountSchema, parseJson } from '../message.ts';
import { inflateWithin } from '../seal.ts';
import { armour, isStartOfFile, textOf, unarmour } from './armour.ts';

export interface FiledTable {
  invite: Invite;
  /** Only a label: the log has the real name. */
  name: string;
  /** The whole log. */
  update: Uint8Array;
  /** The bytes of each. Their hashes are worked out on arrival. */
  pictures?: Uint8Array[];
}

/** For whoever opens the file as text, in the writer's language. */
export interface Note {
  /** Heads a file that has no tables. */
  untitled: string;
  lines: string[];
}

export interface TableFile {
  tables: FiledTable[];
  /** Whatever else a backup holds, as JSON by name. A reader passes over names that it does not know. */
  extras: Record<string, unknown>;
  /** Written, and never read back. */
  note?: Note;
}

export type FileFault = 'empty' | 'foreign' | 'invite' | 'cut' | 'altered' | 'newer' | 'too-large';
export type FileReading = ({ ok: true } & TableFile) | { ok: false; fault: FileFault };

/** Before and after inflating. */
export const MAX_FILE_BYTES = 64 * 2 ** 20;
const START_BYTES = 256 * 2 ** 10;
const MAX_TABLES = 1000;
const VERSION = 1;
const AT = { checksum: 0, length: 8, version: 12, body: 13 };

const PictureSize = v.pipe(CountSchema, v.minValue(1), v.maxValue(PICTURE_LIMITS.size));

const Contents = v.object({
  tables: v.pipe(
    v.array(
      v.object({
        invite: v.string(),
        name: v.string(),
        bytes: CountSchema,
        pictures: v.optional(v.array(PictureSize), []),
      }),
    ),
    v.maxLength(MAX_TABLES),
  ),
  extras: v.record(v.string(), v.unknown()),
});

const checksumOf = (bytes: Uint8Array): Uint8Array => sha256(bytes.subarray(AT.length)).subarray(0, AT.length);
const refused = (fault: FileFault): FileReading => ({ ok: false, fault });

function noteOn({ tables, note }: TableFile): string {
  const title = tables.map(({ name }) => name.replace(/\s+/g, ' ')).join(', ') || (note?.untitled ?? '');
  return [`Brass Mirror: ${title}`, '', ...(note?.lines ?? [])].join('\n');
}

function bodyOf(file: TableFile): Uint8Array[] {
  const tables = file.tables.map(({ invite, name, update, pictures = [] }) => ({
    invite: inviteCode(invite),
    name,
    bytes: update.length,
    ...(pictures.length > 0 && { pictures: pictures.map(({ length }) => length) }),
  }));
  const contents = utf8ToBytes(`${JSON.stringify({ tables, extras: file.extras })}\n`);
  return [
    contents,
    ...file.tables.map(({ update }) => update),
    ...file.tables.flatMap(({ pictures = [] }) => pictures),
  ];
}

/** Whatever its size. The app saves through `writeFiles`. */
export function writeTableFile(file: TableFile): string {
  const body = deflateSync(concatBytes(...bodyOf(file)));
  const bytes = concatBytes(new Uint8Array(AT.body), body);
  new DataView(bytes.buffer).setUint32(AT.length, bytes.length);
  bytes[AT.version] = VERSION;
  bytes.set(checksumOf(bytes), AT.checksum);
  return armour(noteOn(file), bytes);
}

/** Null when a reader would refuse it for its size. */
export function writeWithin(file: TableFile, limit: number): string | null {
  const opened = bodyOf(file).reduce((sum, { length }) => sum + length, 0);
  if (opened > limit || file.tables.length > MAX_TABLES) return null;
  const text = writeTableFile(file);
  // Mail and editors may double every line end, and quote every line.
  return text.length * 1.1 > limit ? null : text;
}

function readBody(body: Uint8Array): FileReading {
  const end = body.indexOf(0x0a);
  const contents = v.safeParse(Contents, parseJson(new TextDecoder().decode(body.subarray(0, Math.max(end, 0)))));
  if (!contents.success) return refused('altered');
  const tables: FiledTable[] = [];
  let at = end + 1;
  for (const { invite, name, bytes } of contents.output.tables) {
    const reading = readInvite(invite);
    if (!reading.ok) return refused(reading.fault === 'newer' ? 'newer' : 'altered');
    const update = body.slice(at, at + bytes);
    // Tried on a scratch replica, so that one bad table cannot leave the others half merged.
    if (update.length < bytes || !new Replica().apply(update, 'elsewhere')) return refused('altered');
    tables.push({ invite: reading.invite, name, update });
    at += bytes;
  }
  for (const [index, table] of tables.entries()) {
    for (const size of contents.output.tables[index]?.pictures ?? []) {
      if (at + size > body.length) return refused('altered');
      table.pictures ??= [];
      table.pictures.push(body.slice(at, at + size));
      at += size;
    }
  }
  return { ok: true, tables, extras: contents.output.extras };
}

function inflateBlock(bytes: Uint8Array | null, limit: number): Uint8Array | FileFault {
  if (!bytes || bytes.length < AT.body) return 'cut';
  if (checksumOf(bytes).some((byte, at) => byte !== bytes[at])) {
    const length = new DataView(bytes.buffer).getUint32(AT.length);
    return bytes.length < length ? 'cut' : 'altered';
  }
  if (bytes[AT.version] !== VERSION) return 'newer';
  try {
    return inflateWithin(bytes.subarray(AT.body), limit) ?? 'too-large';
  } catch {
    return 'altered';
  }
}

/** Reads a file's bytes or pasted text, all or nothing. Several files pasted together read as one. */
export function readTableFile(input: Uint8Array | string): FileReading {
  if (input.length > MAX_FILE_BYTES) return refused('too-large');
  const text = typeof input === 'string' ? input : textOf(input);
  if (text.trim() === '') return refused('empty');
  const blocks = unarmour(text);
  if (blocks.length === 0) {
    if (readInvite(text).ok) return refused('invite');
    return refused(/^\W*Brass Mirror: /.test(text) ? 'cut' : 'foreign');
  }
  // One cap for all the blocks, and none is parsed until all are known to fit.
  const bodies: Uint8Array[] = [];
  let room = MAX_FILE_BYTES;
  for (const block of blocks) {
    const body = inflateBlock(block, room);
    if (typeof body === 'string') return refused(body);
    bodies.push(body);
    room -= body.length;
  }
  const file: TableFile = { tables: [], extras: {} };
  for (const body of bodies) {
    const reading = readBody(body);
    if (!reading.ok) return reading;
    file.tables.push(...reading.tables);
    if (file.tables.length > MAX_TABLES) return refused('too-large');
    for (const [name, more] of Object.entries(reading.extras)) {
      const held = file.extras[name];
      file.extras = { ...file.extras, [name]: Array.isArray(held) ? held.concat(more) : more };
    }
  }
  return { ok: true, ...file };
}

/** Looks at its start first, since it may be a video that was picked by mistake. */
export async function readChosenFile(file: Blob): Promise<FileReading> {
  const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());
  if (file.size > START_BYTES && !isStartOfFile(textOf(await bytesOf(file.slice(0, START_BYTES)))))
    return refused('foreign');
  return file.size > MAX_FILE_BYTES ? refused('too-large') : readTableFile(await bytesOf(file));
}
