import * as Y from 'yjs';
import type { Vector } from './vector.ts';

/** The events in an update: for each writer, the clock at which they start and the one after their last. */
export type Span = readonly (readonly [writer: number, from: number, to: number])[];

export interface Slice {
  update: Uint8Array;
  span: Span;
  /** More follows, which did not fit. */
  isCut: boolean;
}

/** Leaves out whatever follows a gap. The update must be one that a replica has taken. */
export function spanOf(update: Uint8Array | undefined): Span {
  const runs = new Map<number, [writer: number, from: number, to: number]>();
  for (const struct of update ? Y.decodeUpdate(update).structs : []) {
    const { client, clock } = struct.id;
    const run = runs.get(client) ?? [client, clock, clock];
    runs.set(client, run);
    if (struct instanceof Y.Item && run[2] === clock) run[2] += struct.length;
  }
  return [...runs.values()];
}

/** What a phone that holds `vector` holds once it has those updates too, in whatever order. */
export function extend(vector: Vector, spans: readonly Span[]): Vector {
  const clocks = new Map<number, number>();
  for (const [writer, from, to] of spans.flat().sort((a, b) => a[1] - b[1])) {
    const clock = clocks.get(writer) ?? vector.get(writer);
    if (from <= clock && to > clock) clocks.set(writer, to);
  }
  return vector.with(clocks);
}

/**
 * An update from `base` towards `held`, which stops once it has `limit` bytes. Yjs's own encoder has no such bound, and
 * reads the whole log each time for its deletions, which a table does not have.
 */
export function sliceOf(doc: Y.Doc, base: Vector, held: Vector, limit: number): Slice {
  const runs: { writer: number; items: (Y.Item | Y.GC)[] }[] = [];
  const scale = new Y.UpdateEncoderV1();
  const isFull = (): boolean =>
    scale.restEncoder.bufs.reduce((sum, { length }) => sum + length, scale.restEncoder.cpos) >= limit;
  let isCut = false;
  for (const [writer] of held.past(base).sort(([a], [b]) => b - a)) {
    const all = doc.store.clients.get(writer) ?? [];
    const first = Y.findIndexSS(all, base.get(writer));
    let end = first;
    while (end < all.length && !isFull()) all[end++]?.write(scale, 0);
    if (end > first) runs.push({ writer, items: all.slice(first, end) });
    isCut = end < all.length;
    if (isCut) break;
  }
  const encoder = new Y.UpdateEncoderV1();
  encoder.writeLen(runs.length);
  const span = runs.map(({ writer, items }): Span[number] => {
    const from = items[0]?.id.clock ?? 0;
    encoder.writeLen(items.length);
    encoder.writeClient(writer);
    encoder.writeLen(from);
    for (const item of items) item.write(encoder, 0);
    return [writer, from, items.reduce((to, { length }) => to + length, from)];
  });
  encoder.writeLen(0);
  return { update: encoder.toUint8Array(), span, isCut };
}
