import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { TableRecord } from '../storage/database.ts';
import { glimpse } from '../storage/glimpse.ts';
import type { Saving } from '../storage/journal.ts';
import type { TableEvent } from '../table/event.ts';
import type { Action, Refusal } from '../table/gate.ts';
import type { Id } from '../table/ids.ts';
import type { Ruleset } from '../table/kind.ts';
import type { TableState } from '../table/state.ts';
import type { Engine } from './engine.ts';

export type { Saving, TableRecord };

const records = (): Promise<typeof import('../storage/records.ts')> => import('../storage/records.ts');

/** Gives a game's rules, or null for a game that this release does not have. */
export type FindRules = (game: string) => Promise<Ruleset<TableState> | null>;

/** A table as the screens see it. */
export class OpenTable<State extends TableState = TableState> {
  readonly id: Id;
  readonly record: Signal<TableRecord>;
  /** Null until a joined table arrives. What is inside changes in place, so read it from here on every render. */
  readonly state: Signal<State | null> = signal(null);
  readonly seat: ReadonlySignal<Id | null>;
  readonly saving: Signal<Saving> = signal('saved');
  /** How many events need a newer release. */
  readonly unread: Signal<number> = signal(0);
  /** Set when the table has been removed from this phone. */
  readonly isForgotten: Signal<boolean> = signal(false);
  /** Resolves once the log has loaded, which can be after a checkpoint has painted. */
  readonly engine: Promise<Engine<State>>;

  constructor(record: TableRecord, start: (table: OpenTable<State>) => Promise<Engine<State>>) {
    this.id = record.id;
    this.record = signal(record);
    this.seat = computed(() => this.state.value?.phones[record.device] ?? null);
    this.engine = start(this);
  }

  async act(action: Action<State>): Promise<Refusal | TableEvent[]> {
    return (await this.engine).act(action);
  }

  async changeRecord(changes: Partial<TableRecord>): Promise<void> {
    this.record.value = { ...this.record.peek(), ...changes };
    await (await records()).changeRecord(this.id, changes);
  }
}

const opened = new Map<Id, Promise<OpenTable | null>>();

/** Null when this phone does not hold the table. A table stays open, so that leaving its screens drops no write. */
export function openTable(id: Id, findRules: FindRules): Promise<OpenTable | null> {
  const known = opened.get(id);
  if (known) return known;
  const opening = open(id, findRules);
  opened.set(id, opening);
  const forget = (): void => forgetTable(id);
  opening.then((table) => (table ? table.engine.catch(forget) : forget()), forget);
  return opening;
}

/** Every table that this page has opened, whether or not it is on the screen. */
export async function openedTables(): Promise<OpenTable[]> {
  const tables = await Promise.all([...opened.values()].map((opening) => opening.catch(() => null)));
  return tables.filter((table) => table !== null);
}

export async function isAllSaved(): Promise<boolean> {
  const engines = await Promise.all((await openedTables()).map(({ engine }) => engine.catch(() => null)));
  return !(await Promise.all(engines.map((engine) => engine?.journal.isSaved()))).includes(false);
}

export function forgetTable(id: Id): void {
  const mark = (table: OpenTable | null): void => {
    if (table) table.isForgotten.value = true;
  };
  opened.get(id)?.then(mark, () => {});
  opened.delete(id);
}

async function open(id: Id, findRules: FindRules): Promise<OpenTable | null> {
  const seen = await glimpse(id, BUILD);
  const record = seen?.record ?? (await (await records()).findRecord(id));
  if (!record) return null;
  const painted = seen && (JSON.parse(seen.json) as TableState);
  const table = new OpenTable(record, async (self) => {
    if (painted && record.game) {
      await findRules(record.game);
      await afterPaint();
    }
    const { runTable } = await import('./run-table.ts');
    return runTable(self, findRules, painted !== null);
  });
  table.state.value = painted;
  return table;
}

// The second frame begins when the first is on the screen. A hidden page gets none, so a timer stands behind this.
const afterPaint = (): Promise<void> =>
  new Promise((resolve) => {
    requestAnimationFrame(() => requestAnimationFrame(() => resolve()));
    setTimeout(resolve, 200);
  });
