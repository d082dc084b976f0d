import * as Y from 'yjs';
import { extend, type Slice, sliceOf } from './span.ts';
import { NOTHING, type Vector } from './vector.ts';

/** An event as stored: its id, and a value that only the log knows how to read. */
export type EventRow = readonly [id: string, value: unknown];

/** Who caused a change: this page's own action, the disk (another tab, or loading), or another phone. */
export type Origin = 'here' | 'disk' | 'elsewhere';

type RowsListener = (rows: EventRow[]) => void;
type UpdateListener = (update: Uint8Array, origin: Origin) => void;

/** One table's Y.Doc: events in, updates out. */
export class Replica {
  // Two phones can add one row. Yjs then deletes one copy, which would hide the row wherever the other is held up.
  readonly #doc = new Y.Doc({ gc: false });
  readonly #events = this.#doc.getMap<unknown>('events');
  /** Every row's item, deleted or not. */
  readonly #items = this.#events._map;
  readonly #updateListeners = new Set<UpdateListener>();
  #held = NOTHING;
  /** The writers that may have moved since `#held` was worked out. Null when any may have. */
  #moved: Set<number> | null = null;

  /** Yjs picks a fresh client id by itself. Only a seeded simulation should pass one. */
  constructor(clientId?: number) {
    if (clientId !== undefined) this.#doc.clientID = clientId;
    // Yjs's own update event would go through every writer twice more.
    this.#doc.on('afterTransactionCleanup', ({ origin, beforeState }) => {
      if (origin !== 'here') return;
      const own = this.#doc.clientID;
      const { update, span } = this.slice(this.held.with([[own, beforeState.get(own) ?? 0]]), Number.POSITIVE_INFINITY);
      if (span.length > 0) this.#announce(update, 'here');
    });
  }

  get size(): number {
    return this.#items.size;
  }

  /** True while some update waits for predecessors that have not arrived. */
  get hasGap(): boolean {
    return this.#doc.store.pendingStructs !== null;
  }

  /** What is here, leaving out what waits behind a gap. */
  get held(): Vector {
    const { store } = this.#doc;
    if (this.#moved?.size === 0) return this.#held;
    const writers = [...(this.#moved ?? store.clients.keys())];
    this.#held = this.#held.with(writers.map((writer) => [writer, Y.getState(store, writer)]));
    this.#moved = new Set();
    return this.#held;
  }

  rows(): EventRow[] {
    return [...this.#items.values()].map(rowOf);
  }

  /** Adds rows as one update. A row that is already here is left alone. */
  add(rows: readonly EventRow[]): void {
    this.#doc.transact(() => {
      for (const [id, value] of rows) if (!this.#items.has(id)) this.#events.set(id, value);
      this.#moved?.add(this.#doc.clientID);
    }, 'here');
  }

  /** Merges an update. Returns false, having changed nothing, when the bytes are not one. */
  apply(update: Uint8Array, origin: Exclude<Origin, 'here'>): boolean {
    const ends = endsOf(update);
    if (!ends) return false;
    const isNews = [...ends].some(([client, end]) => end > Y.getState(this.#doc.store, client));
    if (!isNews) return true;
    if (this.hasGap) this.#moved = null;
    for (const client of ends.keys()) this.#moved?.add(client);
    Y.applyUpdate(this.#doc, update, origin);
    // Yjs is silent about an update that waits behind a gap, so the bytes themselves are passed on to be kept.
    this.#announce(update, origin);
    return true;
  }

  /** Like `apply`, for a first read of this phone's own rows. It decodes them once, not twice. */
  load(update: Uint8Array): boolean {
    this.#moved = null;
    try {
      Y.applyUpdate(this.#doc, update, 'disk');
    } catch {
      return false;
    }
    this.#announce(update, 'disk');
    return true;
  }

  /** Stops waiting for a gap to fill: the rows behind it are added again, under their own ids. */
  freeStranded(): void {
    const { store } = this.#doc;
    const stranded = store.pendingStructs ? Y.decodeUpdateV2(store.pendingStructs.update).structs : [];
    store.pendingStructs = null;
    store.pendingDs = null;
    this.add(stranded.filter((struct) => struct instanceof Y.Item).map(rowOf));
  }

  vector(): Uint8Array {
    return Y.encodeStateVector(this.#doc);
  }

  /** What a phone with that state vector lacks; the whole table without one. Includes what waits behind a gap. */
  diff(vector?: Uint8Array): Uint8Array {
    return Y.encodeStateAsUpdate(this.#doc, vector);
  }

  /** What a phone that holds `base` lacks, or about `limit` bytes of it. */
  slice(base: Vector, limit: number): Slice {
    return sliceOf(this.#doc, base, this.held, limit);
  }

  /** The whole table, as updates of about `limit` bytes. */
  pieces(limit: number): Uint8Array[] {
    const pieces: Uint8Array[] = [];
    for (let base = NOTHING, isCut = true; isCut; ) {
      const slice = this.slice(base, limit);
      pieces.push(slice.update);
      base = extend(base, [slice.span]);
      isCut = slice.isCut;
    }
    return this.hasGap ? [...pieces, this.diff(this.vector())] : pieces;
  }

  onRows(listener: RowsListener): () => void {
    const observer = ({ keysChanged }: Y.YMapEvent<unknown>): void =>
      listener([...keysChanged].flatMap((id) => this.#items.get(id) ?? []).map(rowOf));
    this.#events.observe(observer);
    return () => this.#events.unobserve(observer);
  }

  onUpdate(listener: UpdateListener): () => void {
    this.#updateListeners.add(listener);
    return () => this.#updateListeners.delete(listener);
  }

  #announce(update: Uint8Array, origin: Origin): void {
    for (const listener of this.#updateListeners) listener(update, origin);
  }
}

/** Where each client's part of an update ends. Reading it all first matters: applying a cut update is not atomic. */
function endsOf(update: Uint8Array): Map<number, number> | null {
  try {
    const ends = new Map<number, number>();
    for (const struct of Y.decodeUpdate(update).structs) {
      const { client, clock } = struct.id;
      const follows = (ends.get(client) ?? clock) === clock && Number.isSafeInteger(client + clock + struct.length);
      if (!follows || !isPlain(struct)) return null;
      ends.set(client, clock + struct.length);
    }
    return ends;
  } catch {
    return null;
  }
}

/** One value under one key, or a gap. Yjs throws halfway through applying some other shapes that it decodes. */
function isPlain(struct: Y.Item | Y.GC | Y.Skip): boolean {
  if (!(struct instanceof Y.Item)) return struct instanceof Y.Skip && struct.length > 0;
  const isValue = struct.content instanceof Y.ContentAny || struct.content instanceof Y.ContentDeleted;
  return isValue && struct.length === 1 && typeof struct.parent === 'string' && struct.parentSub !== null;
}

const rowOf = ({ parentSub, content }: Y.Item): EventRow => [parentSub ?? '', content.getContent()[0]];
