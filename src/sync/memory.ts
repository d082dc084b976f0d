import * as v from 'valibot';
import { toBase64Url } from '../log/base64url.ts';
import type { Invite } from './invite.ts';
import { CountSchema, IdSchema, PairsSchema } from './message.ts';

const Phone = v.object({
  device: IdSchema,
  seat: v.optional(IdSchema),
  vector: PairsSchema,
  count: CountSchema,
  page: v.optional(IdSchema),
  serial: CountSchema,
  loaded: v.number(),
  heardAt: v.number(),
  rekeyed: v.optional(v.boolean()),
  forwarded: v.optional(v.string()),
});

/** How far one relay's backlog has been read, and what it held. */
const Bookmark = v.object({
  relay: v.string(),
  edition: CountSchema,
  last: v.object({ number: CountSchema, id: v.string() }),
  vector: PairsSchema,
  expires: v.optional(v.number()),
  openedAt: v.number(),
});

/** A key whose letters may still lie on those relays. */
const OldKey = v.object({ key: v.string(), keyNumber: CountSchema, relays: v.array(v.string()), since: v.number() });

const MemorySchema = v.object({
  version: v.literal(1),
  keyNumber: CountSchema,
  key: v.optional(v.string()),
  relays: v.optional(v.array(v.string()), []),
  phones: v.array(Phone),
  isKeyOld: v.optional(v.boolean()),
  bookmarks: v.optional(v.array(Bookmark), []),
  oldKeys: v.optional(v.array(OldKey), []),
});

/** What sync remembers across page loads, as plain JSON. */
export type Memory = v.InferOutput<typeof MemorySchema>;
export type Bookmark = v.InferOutput<typeof Bookmark>;
export type OldKey = v.InferOutput<typeof OldKey>;

const MAX_OLD_KEYS = 4;

/** What was known under another key is forgotten, along with whoever that key shut out. Its letters are yet to go. */
export function recall(remembered: unknown, { key, keyNumber, relays }: Invite, now: number): Memory {
  const { success, output: was } = v.safeParse(MemorySchema, remembered);
  const current = { version: 1 as const, keyNumber, key: toBase64Url(key), relays };
  if (success && was.keyNumber === keyNumber && (was.key ?? current.key) === current.key) return { ...was, ...current };
  const oldKeys = success ? was.oldKeys.filter((old) => old.keyNumber < keyNumber) : [];
  if (success && was.key && was.keyNumber < keyNumber)
    oldKeys.push({ key: was.key, keyNumber: was.keyNumber, relays: was.relays, since: now });
  return { ...current, phones: [], bookmarks: [], oldKeys: oldKeys.slice(-MAX_OLD_KEYS) };
}
