import * as v from 'valibot';
import { Merged } from './directives.ts';
import { byTime, type EventRow, fromRow, type TableEvent } from './event.ts';
import { type Admit, Fold, Reducer, SLICE, type Visit } from './fold.ts';
import type { Id } from './ids.ts';
import type { Kind, Ruleset } from './kind.ts';
import type { Tip } from './preview.ts';
import { mergesOf, placeOf, renamed, standingOf, touchedBy } from './standing.ts';
import type { LogState } from './state.ts';

/** What an action may read of the log. */
export interface History<State = LogState> {
  readonly table: Id;
  /** Every readable event, in order, the undone ones too. */
  readonly events: readonly TableEvent[];
  /** Those that count, as they read after merges. */
  readonly standing: readonly TableEvent[];
  readonly kinds: ReadonlyMap<string, Kind>;
  readonly state: State;
  /**
   * Visits the events that one more would have folded again, with the state after each, and changes nothing. False,
   * having visited none, if it would change what is merged.
   */
  suppose(event: TableEvent, visit: Visit<LogState>, admit?: Admit<LogState>): boolean;
  replay(skipped?: number): Iterable<[TableEvent, LogState]>;
}

/** A table's events, in whatever order and however often they arrive, and the one state that they give. */
export class Log<State extends LogState> implements History<State>, Tip<State> {
  readonly table: Id;
  readonly kinds: ReadonlyMap<string, Kind<State>>;
  events: TableEvent[] = [];
  standing: TableEvent[] = [];
  /** Events from a newer release. They stay in the replica, and are passed on. */
  unread = 0;
  /** The latest logical time seen. */
  time = 0;
  readonly #reducer: Reducer<State>;
  readonly #fold: Fold<State>;
  /** Null for one that cannot be read. */
  readonly #seen = new Map<Id, TableEvent | null>();
  #merged: Record<Id, Id> = mergesOf([]);

  /** `report` is told of a programming error in an event's `apply`, which the table survives. */
  constructor(table: Id, rules: Ruleset<State>, report: (error: unknown) => void = () => {}) {
    this.table = table;
    this.#reducer = new Reducer(table, rules, report);
    this.kinds = this.#reducer.kinds;
    this.#fold = new Fold(this.#reducer);
  }

  /** Never changed: an event gives a new one, which shares whatever that event left alone. */
  get state(): State {
    return this.#fold.state;
  }

  get size(): number {
    return this.events.length;
  }

  /** How many of the standing events are too old to replay cheaply. */
  get recentFrom(): number {
    return this.#fold.recentFrom;
  }

  add(rows: Iterable<EventRow>): void {
    for (const _ of this.adding(rows));
  }

  /** `add`, with pauses. Nothing may read or change the log until it ends. */
  *adding(rows: Iterable<EventRow>): Generator<void> {
    const fresh: TableEvent[] = [];
    for (const row of rows) {
      if (this.#seen.has(row[0])) continue;
      const event = this.#read(row);
      this.#seen.set(row[0], event);
      if (event && fresh.push(event) % SLICE === 0) yield;
    }
    const [first] = fresh.sort(byTime);
    if (!first) return;
    const later = this.events.splice(placeOf(this.events, first));
    for (const event of [...later, ...fresh].sort(byTime)) this.events.push(event);

    const { same, rest, merged } = this.#restand(fresh, []);
    this.#merged = merged;
    this.standing.length = same;
    for (const event of rest) this.standing.push(event);
    yield* this.#fold.update(this.standing, same);
  }

  suppose(event: TableEvent, visit: Visit<State>, admit?: Admit<State>): boolean {
    const { same, rest, merged } = this.#restand([event], [event]);
    if (merged !== this.#merged) return false;
    for (const step of this.#fold.replay(this.standing.slice(0, same).concat(rest), same, admit)) visit(...step);
    return true;
  }

  /** Each standing event but the first `skipped`, with the state just after it. The state is reused between steps. */
  replay(skipped = 0): Generator<[TableEvent, State]> {
    return this.#fold.replay([...this.standing], skipped);
  }

  /** A copy of the log as it was before this event, or earlier if a directive has since reached back past it. */
  before(event: TableEvent): Log<State> {
    const touched = [...touchedBy(this.events.slice(placeOf(this.events, event)), (id) => this.#seen.get(id))];
    const earliest = touched.reduce(earlier, event);
    if (byTime(earliest, event) < 0) return this.before(earliest);
    const copy = new Log(this.table, this.#reducer.rules);
    if (touched.some(Merged.is)) return copy;
    copy.events = this.events.slice(0, placeOf(this.events, event));
    copy.standing = this.standing.slice(0, placeOf(this.standing, event));
    for (const kept of copy.events) copy.#seen.set(kept.id, kept);
    copy.#merged = this.#merged;
    copy.#fold.adopt(this.#fold, copy.standing.length);
    for (const _ of copy.#fold.update(copy.standing, copy.standing.length));
    return copy;
  }

  #read(row: EventRow): TableEvent | null {
    const event = fromRow(row);
    if (event === 'garbage') return null;
    if (event !== 'newer') {
      this.time = Math.max(this.time, event.time);
      const body = bodyBy(this.kinds.get(event.type), event);
      if (body) return { ...event, body };
      const old = this.#reducer.rules.upgrades?.find(({ type }) => type === event.type);
      const oldBody = bodyBy(old, event);
      if (old && oldBody) {
        const { type, body } = old.upgrade(oldBody as never, event);
        return { ...event, type, body };
      }
    }
    this.unread++;
    return null;
  }

  /**
   * What stands with the `fresh` events: the first `same` as before, and then the `rest`. A directive is later than all
   * that it names, so only the log from the earliest event touched has to be read again.
   */
  #restand(fresh: TableEvent[], unlogged: TableEvent[]): { same: number; rest: TableEvent[]; merged: Record<Id, Id> } {
    const touched = [...touchedBy(fresh, (id) => this.#seen.get(id))];
    const earliest = touched.reduce(earlier);
    const standingFrom = (place: number): TableEvent[] =>
      standingOf(this.events.slice(place).concat(unlogged), this.table);
    const read = (events: TableEvent[], merged: Record<Id, Id>): TableEvent[] =>
      Object.keys(merged).length > 0 ? events.map((event) => renamed(event, merged)) : events;

    const kept = placeOf(this.standing, earliest);
    const tail = standingFrom(placeOf(this.events, earliest));
    if (touched.some(Merged.is)) {
      const merged = mergesOf(this.standing.slice(0, kept).concat(tail));
      const isChanged = JSON.stringify(merged) !== JSON.stringify(this.#merged);
      if (isChanged) return { same: 0, rest: read(standingFrom(0), merged), merged };
    }
    let alike = 0;
    while (alike < tail.length && tail[alike]?.id === this.standing[kept + alike]?.id) alike++;
    return { same: kept + alike, rest: read(tail.slice(alike), this.#merged), merged: this.#merged };
  }
}

const earlier = (first: TableEvent, event: TableEvent): TableEvent => (byTime(event, first) < 0 ? event : first);

function bodyBy(kind: { schema: v.GenericSchema } | undefined, event: TableEvent): unknown {
  const read = kind && v.safeParse(kind.schema, event.body);
  return read?.success && !hasMore(event.body, read.output) ? read.output : undefined;
}

/** Whether a body has a field that its schema left out. Dropping it would show another table than its writer sees. */
function hasMore(body: unknown, read: unknown): boolean {
  if (typeof body !== 'object' || body === null || typeof read !== 'object' || read === null) return false;
  const [given, known] = [body, read] as Record<string, unknown>[];
  for (const key in given) {
    if (given[key] !== undefined && (!Object.hasOwn(read, key) || hasMore(given[key], known?.[key]))) return true;
  }
  return false;
}
