import { type TableEvent, toRow } from '../../log/event.ts';
import { type Action, type Actor, isRefusal, pass, type Refusal, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import type { Ruleset } from '../../log/kind.ts';
import { Log } from '../../log/log.ts';
import { say } from '../../log/message.ts';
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

/** One table on one phone: its replica, kept by a journal and folded by a log. */
export class Engine<State extends TableState = TableState> {
  readonly replica: Replica;
  readonly journal: Journal;
  /** Null until the game is known: a phone that has just joined holds nothing yet. */
  log: Log<State> | null = null;
  readonly #setup: EngineSetup;

  constructor(setup: EngineSetup) {
    this.#setup = setup;
    this.replica = new Replica(setup.clientId);
    this.journal = new Journal(this.replica, setup.disk, setup.later);
  }

  /** Starts folding by a game's rules. `changed` is called after every later change. */
  follow(rules: Ruleset<State>, changed: () => void = () => {}): Log<State> {
    const log = new Log(this.#setup.table, rules, this.#setup.report);
    log.add(this.replica.rows());
    this.replica.onRows((rows) => {
      log.add(rows);
      changed();
    });
    this.log = log;
    return log;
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
    return { device, now, newId, roll, seat: this.log?.state.phones[device] ?? null };
  }

  /** The events show at once. The journal says when they are saved. */
  act(action: Action<State>): Refusal | TableEvent[] {
    if (!this.log) return refuse('not-here', say('app.not-arrived'));
    const events = pass(this.log, this.actor, action);
    if (!isRefusal(events)) this.replica.add(events.map(toRow));
    return events;
  }
}
