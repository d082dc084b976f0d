import { bytesToHex } from '@noble/hashes/utils.js';
import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { type EventRow, fromRow, type TableEvent } from '../../log/event.ts';
import type { Id } from '../../log/ids.ts';
import type { Replica } from '../../replica/replica.ts';
import type { TableKey } from '../../sync/invite.ts';
import type { Cancel } from '../../sync/platform.ts';
import { deriveKey } from '../../sync/seal.ts';

/** The logical time up to which each device's events count. */
type Limits = Map<Id, number>;
type Holder = TableKey & { device: Id };

/** For a device that has the key. */
const ALWAYS = Number.MAX_SAFE_INTEGER;
const MARK = 'key ';

/**
 * A row beside the events, so that it reaches every phone, file and backup. The log passes over it. The phone that
 * changes the key writes the one that `starts` the limits, and later ones raise them.
 */
const MarkSchema = v.object({
  key: v.string(),
  keyNumber: v.number(),
  starts: v.optional(v.boolean()),
  upTo: v.array(v.tuple([v.string(), v.number()])),
});
type Mark = v.InferOutput<typeof MarkSchema>;

const fingerprint = (key: TableKey): string => bytesToHex(deriveKey(key, 'marks').subarray(0, 8));
const isMark = ([id]: EventRow): boolean => id.startsWith(MARK);

/** Null at a table whose key was never changed. Until the start of this key's marks arrives, the last key's apply. */
function limitsIn(rows: readonly EventRow[], holder: Holder): Limits | null {
  const marks = rows.filter(isMark).flatMap(([, value]) => (v.is(MarkSchema, value) ? value : []));
  if (marks.length === 0) return null;
  const own = fingerprint(holder);
  const [start] = marks
    .filter(({ starts, key, keyNumber }) => starts && (key === own || keyNumber < holder.keyNumber))
    .sort((a, b) => b.keyNumber - a.keyNumber);
  if (!start) return null;
  const raised = marks.filter(({ key }) => key === start.key || key === own).flatMap(({ upTo }) => upTo);
  return latestOf([...raised, [holder.device, ALWAYS]]);
}

function latestOf(times: readonly [Id, number][]): Limits {
  const latest: Limits = new Map();
  for (const [device, time] of times) latest.set(device, Math.max(latest.get(device) ?? 0, time));
  return latest;
}

/** Null for what no limit applies to. Another table's event needs one of ours to let it in, and a pause names no device. */
function limited(row: EventRow, table: Id): TableEvent | null {
  const event = fromRow(row);
  return typeof event !== 'string' && event.table === table && event.device !== event.id ? event : null;
}

function isHeld(row: EventRow, table: Id, limits: Limits | null): boolean {
  const event = limits && limited(row, table);
  return event ? event.time > (limits.get(event.device) ?? 0) : false;
}

/** The rows to fold, for a table that is only read. */
export function countedRows(rows: EventRow[], holder: Holder): EventRow[] {
  const limits = limitsIn(rows, holder);
  return rows.filter((row) => !isHeld(row, holder.id, limits));
}

/**
 * Stands between a replica and its log. After a change of key, what a device without the new key has written since is
 * stored and passed on, but is not folded until that device takes the key or someone accepts it.
 */
export class OldKeyFilter {
  readonly held: Signal<TableEvent[]> = signal([]);
  readonly stop: Cancel;
  readonly #replica: Replica;
  #holder: Holder;
  #limits: Limits | null = null;
  #listener: (rows: EventRow[], startsOver: boolean) => void = () => {};

  constructor(replica: Replica, holder: Holder) {
    this.#replica = replica;
    this.#holder = holder;
    this.stop = replica.onRows((rows) => (rows.some(isMark) ? this.#review() : this.#take(rows)));
    if (holder.keyNumber > 1) this.#review();
  }

  rows(): EventRow[] {
    return this.#counted(this.#replica.rows());
  }

  /** `startsOver`: some rows given before no longer count, and these are all that do. */
  onRows(listener: (rows: EventRow[], startsOver: boolean) => void): void {
    this.#listener = listener;
  }

  /** Before changing to `next`: all that counts now will go on counting. */
  startLimits(next: TableKey): void {
    const times = this.rows().flatMap((row): [Id, number][] => {
      const event = limited(row, next.id);
      return event ? [[event.device, event.time]] : [];
    });
    this.#mark(next, 'start', { starts: true, upTo: [...latestOf([...times, [this.#holder.device, ALWAYS]])] });
  }

  useKey(holder: Holder): void {
    this.#holder = holder;
    // Ahead of its other changes, so that nobody holds those back.
    if (this.#replica.size > 0) this.#markOwn();
    this.#review();
  }

  /** Lets in what is held from that device, on every phone. Anything later from it is held again. */
  accept(device: Id): void {
    const times = this.held.peek().flatMap((event) => (event.device === device ? event.time : []));
    const latest = times.reduce((a, b) => Math.max(a, b), 0);
    this.#mark(this.#holder, `${device} ${latest}`, { upTo: [[device, latest]] });
  }

  #markOwn(): void {
    const { device } = this.#holder;
    this.#mark(this.#holder, device, { upTo: [[device, ALWAYS]] });
  }

  #mark(table: TableKey, name: string, mark: Pick<Mark, 'starts' | 'upTo'>): void {
    const key = fingerprint(table);
    this.#replica.add([[`${MARK}${key} ${name}`, { key, keyNumber: table.keyNumber, ...mark }]]);
  }

  #counted(rows: EventRow[]): EventRow[] {
    return this.#limits ? rows.filter((row) => !isHeld(row, this.#holder.id, this.#limits)) : rows;
  }

  #heldIn(rows: readonly EventRow[]): TableEvent[] {
    const { id } = this.#holder;
    return rows.flatMap((row) => (isHeld(row, id, this.#limits) && limited(row, id)) || []);
  }

  #take(rows: EventRow[]): void {
    const fresh = this.#heldIn(rows);
    if (fresh.length > 0)
      this.held.value = [...new Map([...this.held.peek(), ...fresh].map((event) => [event.id, event])).values()];
    this.#listener(this.#counted(rows), false);
  }

  #review(): void {
    const rows = this.#replica.rows();
    const before = new Set(this.held.peek().map(({ id }) => id));
    this.#limits = limitsIn(rows, this.#holder);
    const held = this.#heldIn(rows);
    this.held.value = held;
    this.#listener(
      this.#counted(rows),
      held.some(({ id }) => !before.has(id)),
    );
    if (this.#limits) this.#markOwn();
  }
}
