import * as v from 'valibot';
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
});

const Backlog = v.object({ base: PairsSchema, vector: PairsSchema, madeAt: v.number(), relays: v.array(v.string()) });

const MemorySchema = v.object({
  version: v.literal(1),
  keyNumber: CountSchema,
  phones: v.array(Phone),
  invitedAt: v.optional(v.number()),
  backlog: v.optional(Backlog),
});

/** What sync remembers across page loads. It is plain JSON, and losing it costs only some repeated traffic. */
export type Memory = v.InferOutput<typeof MemorySchema>;

/** What was known under another key is forgotten, along with whoever that key shut out. */
export function recall(remembered: unknown, keyNumber: number): Memory {
  const { success, output } = v.safeParse(MemorySchema, remembered);
  return success && output.keyNumber === keyNumber ? output : { version: 1, keyNumber, phones: [] };
}
