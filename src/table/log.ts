import * as v from 'valibot';
import { Undone } from './directives.ts';
import { byTime, type EventRow, fromRow, type TableEvent } from './event.ts';
import { Fold } from './fold.ts';
import type { Id } from './ids.ts';
import type { Kind, Ruleset } from './kind.ts';
import { isDirective, mergesOf, renamed, retract, standingOf } from './standing.ts';
import type { TableState } from './state.ts';

/** What an action may read of the log. */
export interface History {
  readonly table: Id;
  /** Every readable event, in order, the undone ones too. */
  readonly events: readonly TableEvent[];
  /** Those that count, as they read after merges. */
  readonly standing: readonly TableEvent[];
  readonly kinds: ReadonlyMap<string, Kind>;
  readonly state: TableState;
  replay(events?: readonly TableEvent[]): Iterable<[TableEvent, TableState]>;
}

/** A table's events, in whatever order and however often they arrive, and the one state that they give. */
export class Log<State extends TableState> implements History {
  readonly table: Id;
  readonly kinds: ReadonlyMap<string, Kind<State>>;
  readonly events: TableEvent[] = [];
  standing: TableEvent[] = [];
  /** Events from a newer release. They stay in the replica, and are passed on. */
  unread = 0;
  /** The latest logical time seen. */
  time = 0;
  readonly #rules: Ruleset<State>;
  readonly #fold: Fold<State>;
  readonly #seen = new Set<Id>();
  #merged: Record<Id, Id> = mergesOf([]);

  /** `report` is told of a programming error in an event's `apply`, which the table survives. */
  constructor(table: Id, rules: Ruleset<State>, report: (error: unknown) => void = () => {}) {
    this.table = table;
    this.#rules = rules;
    this.kinds = new Map(rules.kinds.map((kind) => [kind.type, kind]));
    this.#fold = new Fold(rules, this.kinds, table, report);
  }

  /** Changed in place as events arrive. */
  get state(): State {
    return this.#fold.state;
  }

  add(rows: Iterable<EventRow>): void {
    const fresh = [...rows].flatMap((row) => this.#read(row) ?? []).sort(byTime);
    const [first] = fresh;
    if (!first) return;
    const last = this.events.at(-1);
    const isLate = last !== undefined && byTime(first, last) < 0;
    for (const event of fresh) this.events.push(event);
    if (isLate) this.events.sort(byTime);
    const same = isLate ? null : this.#makeRoom(fresh);
    if (same === null) {
      this.#restand();
      return;
    }
    for (const event of fresh) this.standing.push(this.#rename(event));
    this.#fold.update(this.standing, same);
  }

  /** Each standing event with the state just after it, for telling the story. The state is reused between steps. */
  *replay(events: readonly TableEvent[] = this.standing): Generator<[TableEvent, State]> {
    const state = this.#rules.initial();
    for (const event of [...events]) {
      this.#fold.apply(state, event);
      yield [event, state];
    }
  }

  #read(row: EventRow): TableEvent | null {
    if (this.#seen.has(row[0])) return null;
    this.#seen.add(row[0]);
    const event = fromRow(row);
    if (event === 'garbage') return null;
    if (event !== 'newer') {
      this.time = Math.max(this.time, event.time);
      const kind = this.kinds.get(event.type);
      const body = kind && v.safeParse(kind.schema, event.body);
      if (body?.success) return { ...event, body: body.output };
    }
    this.unread++;
    return null;
  }

  /** How many standing events come before all that the newest ones change. Null if only the whole log can tell. */
  #makeRoom(fresh: readonly TableEvent[]): number | null {
    if (fresh.some((event) => event.table !== this.table)) return null;
    const [first] = fresh;
    if (fresh.length === 1 && first && Undone.is(first)) return retract(this.standing, first.body.events);
    return fresh.some(isDirective) ? null : this.standing.length;
  }

  #restand(): void {
    const standing = standingOf(this.events, this.table);
    const merged = mergesOf(standing);
    let same = 0;
    if (JSON.stringify(merged) === JSON.stringify(this.#merged)) {
      while (same < standing.length && standing[same]?.id === this.standing[same]?.id) same++;
    }
    this.#merged = merged;
    this.standing = this.standing.slice(0, same).concat(standing.slice(same).map((event) => this.#rename(event)));
    this.#fold.update(this.standing, same);
  }

  #rename(event: TableEvent): TableEvent {
    for (const _ in this.#merged) return renamed(event, this.#merged);
    return event;
  }
}
