import { type EventRow, type TableEvent, toRow } from '../../log/event.ts';
import { Reducer } from '../../log/fold.ts';
import { type Action, type Actor, isRefusal, pass, type Refusal, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import type { Ruleset } from '../../log/kind.ts';
import { Log } from '../../log/log.ts';
import { say } from '../../log/message.ts';
import { NeedsHistory, Preview, type Tip } from '../../log/preview.ts';
import { Replica } from '../../replica/replica.ts';
import type { Disk } from '../../storage/disk.ts';
import { Journal } from '../../storage/journal.ts';
import type { Contents } from '../../storage/records.ts';
import type { Later } from '../../storage/writer.ts';
import type { TableState } from '../../table/state.ts';
import { makeTable } from '../../table/table.ts';

export interface EngineSetup extends Omit<Actor, 'seat'> {
  readonly table: Id;
  readonly disk: Disk;
  readonly later: Later;
  readonly clientId?: number;
  report?(error: unknown): void;
}

/** Where a log's rows come from. */
interface RowSource {
  rows(): EventRow[];
  onRows(listener: (rows: EventRow[], startsOver?: boolean) => void): void;
}

/** One table on one phone: its replica, kept by a journal and folded by a log. */
export class Engine<State extends TableState = TableState> {
  readonly replica: Replica;
  readonly journal: Journal;
  /** Null until the game is known: a phone that has just joined holds nothing yet. */
  log: Log<State> | null = null;
  /** Stands in for the log while that loads, if there is a checkpoint. */
  preview: Preview<State> | null = null;
  readonly #setup: EngineSetup;

  constructor(setup: EngineSetup) {
    this.#setup = setup;
    this.replica = new Replica(setup.clientId);
    this.journal = new Journal(this.replica, setup.disk, setup.later);
  }

  /** Lets the table be played from a checkpoint until its log has loaded. */
  startFrom(rules: Ruleset<State>, tip: Tip<State>): void {
    const { table, report = () => {} } = this.#setup;
    this.preview = new Preview(new Reducer(table, rules, report), tip);
    this.journal.expected = tip.size;
  }

  /** Starts folding by a game's rules. `changed` is called after every later change. */
  follow(rules: Ruleset<State>, changed?: () => void): Log<State> {
    for (const _ of this.following(rules, changed));
    return this.log as Log<State>;
  }

  /** `follow`, with pauses, in which the preview can still be played. */
  *following(rules: Ruleset<State>, changed: () => void = () => {}, source: RowSource = this.replica): Generator<void> {
    const newLog = (): Log<State> => new Log(this.#setup.table, rules, this.#setup.report);
    let log = newLog();
    const take = (rows: EventRow[], startsOver?: boolean): void => {
      if (startsOver) log = newLog();
      log.add(rows);
      this.log = log;
    };
    const meanwhile: Parameters<typeof take>[] = [];
    source.onRows((...news) => {
      if (!this.log) return void meanwhile.push(news);
      take(...news);
      changed();
    });
    yield* log.adding(source.rows());
    for (const news of meanwhile.splice(0)) take(...news);
    this.log = log;
    this.preview = null;
  }

  /** Says again what the table is, when damaged storage took the event that said so. */
  refound(name: string, game: string): void {
    if (this.log?.state.game === '') this.act(makeTable(name, game));
  }

  /** The whole log as one update. */
  contents(): Contents {
    return { whole: this.replica.diff(), events: this.replica.size };
  }

  get actor(): Actor {
    const { device, now, newId, roll } = this.#setup;
    return { device, now, newId, roll, seat: (this.log ?? this.preview)?.state.phones[device] ?? null };
  }

  /** The events show at once. The journal says when they are saved. `as` is the app's own seat, which is also its phone. */
  act(action: Action<State>, as?: Id): Refusal | TableEvent[] {
    const log = this.log ?? this.preview;
    if (!log) return refuse('not-here', say('app.not-arrived'));
    try {
      const events = pass(log, as ? { ...this.actor, seat: as, device: as } : this.actor, action);
      if (isRefusal(events)) return events;
      this.preview?.append(events);
      if (this.journal.expected > 0) this.journal.expected += events.length;
      this.replica.add(events.map(toRow));
      return events;
    } catch (error) {
      if (error instanceof NeedsHistory) return NOT_LIVE;
      throw error;
    }
  }
}

export const NOT_LIVE: Refusal = refuse('not-here', say('app.loading'));
