import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import type { Id } from '../../log/ids.ts';
import { packedPage } from '../snapshot/snapshot.ts';

export const SECRET_KINDS = ['character', 'trait', 'aim', 'note'] as const;

/** Kept on one phone. Revealing it writes the events that anyone would have written in the open. */
export const secretSchema = v.object({
  format: v.literal(1),
  id: field.id,
  table: field.id,
  kind: v.picklist(SECRET_KINDS),
  /** For a trait or an aim: a character, or the secret that is one. */
  of: v.nullable(field.id),
  /** As it was typed: "Vesna: poisoner 5, proud 3". */
  text: field.prose(field.LIMITS.words),
  /** A note with a page of its own, which the World tab shows and reveals. `text` is its name. */
  page: v.optional(v.object({ ...packedPage.entries, jpeg: v.optional(v.string()) })),
  /** For a character that was written as a whole sheet. The gate checks its traits when it is revealed. */
  sheet: v.optional(
    v.object({
      name: v.nullable(v.string()),
      named: v.optional(v.boolean()),
      aim: v.optional(v.string()),
      traits: v.array(v.looseObject({ name: v.string(), removed: v.boolean() })),
    }),
  ),
  written: field.whole(0, Number.MAX_SAFE_INTEGER),
  /** The event that revealed it. If that is undone, it is a secret again. */
  revealed: v.nullable(field.id),
});

export type Secret = v.InferOutput<typeof secretSchema>;

/** Those that are still secret, oldest first, each pointing at what its character has become since. */
export function unrevealed(
  secrets: readonly Secret[],
  stands: (event: Id) => boolean,
  merged: Record<Id, Id>,
): Secret[] {
  const out = new Map(secrets.flatMap(({ id, revealed }) => (revealed && stands(revealed) ? [[id, revealed]] : [])));
  const now = (of: Id): Id => merged[out.get(of) ?? of] ?? out.get(of) ?? of;
  return secrets
    .filter(({ id, page }) => !page && !out.has(id))
    .map((secret) => ({ ...secret, of: secret.of && now(secret.of) }))
    .sort((a, b) => a.written - b.written);
}
