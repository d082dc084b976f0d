import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { TableEvent } from '../../log/event.ts';
import { type Action, type Actor, isRefusal, type Refusal } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import type { Ruleset } from '../../log/kind.ts';
import type { Log } from '../../log/log.ts';
import { stored } from '../../log/message.ts';
import { type Saving, worstOf } from '../../storage/writer.ts';
import type { Cancel } from '../../sync/platform.ts';
import type { SyncStatus } from '../../sync/status.ts';
import type { Matches } from '../../table/bring.ts';
import type { TableState } from '../../table/state.ts';
import { gameOf } from '../../table/table.ts';
import { followPictures } from '../pictures/following.ts';
import { Pictures } from '../pictures/pictures.ts';
import type { Surroundings } from '../surroundings.ts';
import { barOf } from './bar.ts';
import { bringIn } from './bring.ts';
import { type Checkpoint, loadCheckpoint } from './checkpoint.ts';
import { Engine, NOT_LIVE } from './engine.ts';
import { PrivateStore } from './private-store.ts';
import { type Contents, type Labels, RecordKeeper, type TableRecord } from './record.ts';
import { Sharing } from './sharing.ts';
import { startUpkeep } from './upkeep.ts';

export type { Saving, TableRecord };
export { NOT_LIVE };

/**
 * - `loading`: its log or its game's code is on the way, and there is nothing to show.
 * - `preview`: the same, but a checkpoint shows the table, and takes every action that needs no history.
 * - `awaiting`: it was joined and has not arrived, or it needs a newer release.
 * - `failed`: the store would not give it up.
 */
export type Phase = 'loading' | 'preview' | 'awaiting' | 'live' | 'failed' | 'closed';

const RULES_RETRY_MS = 2_000;

/** Owns one open table, from first read to removal. Screens watch its signals, and ask it to act. */
export class TableRuntime<State extends TableState = TableState> {
  readonly id: Id;
  readonly record: ReadonlySignal<TableRecord>;
  readonly phase: Signal<Phase> = signal('loading');
  /** Null until a joined table arrives. Every event gives a new one, which shares the slices that did not change. */
  readonly state: Signal<State | null> = signal(null);
  /** A tap waits for the log. */
  readonly isAwaited: Signal<boolean> = signal(false);
  readonly seat: ReadonlySignal<Id | null>;
  /** Of the log and the private store together. */
  readonly saving: Signal<Saving> = signal('saved');
  /** How many events need a newer release. */
  readonly unread: Signal<number> = signal(0);
  /** These two are null until the log has loaded. */
  readonly sharing: Signal<Sharing | null> = signal(null);
  readonly syncStatus: Signal<SyncStatus | null> = signal(null);
  /** Resolves when the log has been read, and sync runs. Rejects when the table has failed. */
  readonly loaded: Promise<void>;
  readonly privateStore: PrivateStore;
  readonly pictures: Pictures;
  /** For `app/` and tests. No screen may reach it. */
  readonly engine: Engine<State>;
  readonly #around: Surroundings;
  readonly #keeper: RecordKeeper;
  readonly #stops: Cancel[] = [];

  constructor(record: TableRecord, around: Surroundings) {
    const { id, device } = record;
    const { store, platform, newId, roll, clientId, report } = around;
    this.id = id;
    this.#around = around;
    this.#keeper = new RecordKeeper(record, around);
    this.record = this.#keeper.record;
    this.seat = computed(() => this.state.value?.phones[device] ?? null);
    const later = (run: () => void, ms: number): void => void platform.after(ms, run);
    const disk = store.disk(record);
    this.engine = new Engine({ table: id, device, disk, later, now: platform.now, newId, roll, clientId, report });
    const { journal } = this.engine;
    this.privateStore = new PrivateStore({
      table: id,
      disk: store.privateDisk(record),
      later,
      now: platform.now,
      whenLogSaved: () => journal.whenSaved(),
    });
    this.pictures = new Pictures(store.pictureDisk(record));
    for (const writer of [journal, this.privateStore]) {
      this.#stops.push(
        writer.onSaving(() => (this.saving.value = worstOf(journal.saving, this.privateStore.saving))),
        () => writer.stop(),
      );
    }
    this.loaded = this.#load();
    this.loaded.catch((error) => {
      report(error);
      this.close('failed');
    });
  }

  /** Null until the table is live. Reading it subscribes to every event. */
  get log(): Log<State> | null {
    return this.state.value && this.phase.value === 'live' ? this.engine.log : null;
  }

  get actor(): Actor {
    return this.engine.actor;
  }

  random(length: number): Uint8Array {
    return this.#around.platform.random(length);
  }

  /** Counts those that cannot be read yet, too. */
  get events(): number {
    return Math.max(this.engine.replica.size, this.state.value ? (this.engine.preview?.size ?? 0) : 0);
  }

  /** Gives the log once the table is live, and null if it never will be. */
  whenLive(): Promise<Log<State> | null> {
    return new Promise((resolve) => {
      const stop = this.phase.subscribe((phase) => {
        if (phase !== 'live' && phase !== 'failed' && phase !== 'closed') return;
        resolve(this.log);
        queueMicrotask(() => stop());
      });
    });
  }

  /** `whenLive`, for a tap. The screen says that it waits, or it would be tapped again. */
  async awaitLog(): Promise<Log<State> | null> {
    if (this.phase.peek() !== 'preview' && !this.isAwaited.peek()) return null;
    this.isAwaited.value = true;
    const log = await this.whenLive();
    this.isAwaited.value = false;
    return log;
  }

  /** Calls back when a change comes from another phone or tab, before it is drawn. */
  onNews(listener: () => void): Cancel {
    return this.engine.replica.onUpdate((_, origin) => origin !== 'here' && !this.engine.preview && listener());
  }

  /** Never waits. An action that needs the log before it has loaded gets `NOT_LIVE`. */
  act(action: Action<State>, as?: Id): Refusal | TableEvent[] {
    if (!/live|preview/.test(this.phase.peek())) return NOT_LIVE;
    const events = this.engine.act(action, as);
    const { preview } = this.engine;
    if (preview && !isRefusal(events)) this.state.value = { ...preview.state };
    return events;
  }

  bar(action: Action<State>, state: State): Refusal | null {
    return barOf(action, state, { table: this.id, device: this.record.peek().device, seat: this.seat.peek() });
  }

  bringIn(other: TableRuntime, matches: Matches): Refusal | TableEvent[] {
    this.pictures.copyFrom(other.pictures);
    return this.log ? bringIn(this.engine as Engine, other.engine, matches) : NOT_LIVE;
  }

  /** Takes a file's events, and gives how many were new. Rejects while they are not saved. */
  async merge(update: Uint8Array): Promise<number> {
    await this.loaded;
    const before = this.events;
    this.engine.replica.apply(update, 'elsewhere');
    const added = this.events - before;
    if (!(await this.engine.journal.isSaved())) throw new Error('The table is not saved yet.');
    return added;
  }

  /** From memory, so it has what the disk refused. */
  contents(): Contents {
    return this.engine.contents();
  }

  /** Waits for the write under way, but not for a disk that refuses. */
  async isSaved(): Promise<boolean> {
    return (await this.engine.journal.isSaved()) && this.privateStore.isSaved();
  }

  /** A label that cannot be stored is shown all the same. */
  label(labels: Partial<Labels>): Promise<void> {
    return this.#keeper.label(labels).catch(this.#around.report);
  }

  /** For the registry. Whatever is not saved is dropped. */
  close(as: 'closed' | 'failed' = 'closed'): void {
    if (this.#isOver) return;
    for (const stop of this.#stops.splice(0)) stop();
    this.#keeper.close();
    this.phase.value = as;
  }

  get #isOver(): boolean {
    return /closed|failed/.test(this.phase.peek());
  }

  async #load(): Promise<void> {
    const [around, keeper, engine] = [this.#around, this.#keeper, this.engine as Engine];
    const { journal, replica } = engine;
    const [checkpoint] = await Promise.all([
      loadCheckpoint<State>(around, this.record.peek()),
      this.privateStore.open(),
    ]);
    if (checkpoint) await this.#preview(checkpoint);
    // If this cannot be stored, neither can the repair, and the next start finds the damage again.
    journal.onLoss = (lost) => {
      // A backup is compared by its count of events, so later ones must not seem to be in it.
      const { backedUp } = this.record.peek();
      return this.label({ lost, ...(backedUp && { backedUp: { ...backedUp, events: backedUp.events - lost } }) });
    };
    await this.#read();
    if (this.#isOver) return;
    const hasCheckpoint = checkpoint !== null && engine.preview?.size === checkpoint.tip.size;

    const sharing = new Sharing({ around, keeper, engine, status: this.syncStatus });
    this.#stops.push(
      () => sharing.stop(),
      this.seat.subscribe((seat) => sharing.setSeat(seat ?? undefined)),
      startUpkeep({
        around,
        keeper,
        engine,
        privateStore: this.privateStore,
        hasCheckpoint,
        removed: () => this.close(),
      }),
    );
    this.sharing.value = sharing;

    const { lost, game: labelled } = this.record.peek();
    const game = gameOf(this.id, replica.rows()) ?? (lost ? labelled : null);
    if (game) return void this.#follow(game);
    this.phase.value = 'awaiting';
    const stopWaiting = replica.onRows((rows) => {
      const arrived = gameOf(this.id, rows);
      if (!arrived) return;
      stopWaiting();
      void this.#follow(arrived);
    });
  }

  /** Shows the checkpoint before the log takes the processor. */
  async #preview({ rules, tip }: Checkpoint<State>): Promise<void> {
    if (this.#isOver) return;
    this.engine.startFrom(rules, tip);
    batch(() => {
      this.state.value = tip.state;
      this.phase.value = 'preview';
    });
    await this.#around.painted();
  }

  /** A table that cannot be read is given up, but not with a tap that is still to be saved. */
  async #read(): Promise<void> {
    const { journal, preview } = this.engine;
    try {
      await journal.load(preview ? () => this.#pause() : undefined);
    } catch (error) {
      if (this.saving.peek() === 'saved') throw error;
      await Promise.all([journal.whenSaved(), this.privateStore.whenSaved()]);
      await this.#read();
    }
  }

  /** Lets a tap be taken and drawn. */
  #pause(): Promise<void> {
    return new Promise((resume) => this.#around.platform.after(0, resume));
  }

  async #follow(game: string): Promise<void> {
    const { findRules, platform, report } = this.#around;
    if (this.phase.peek() === 'awaiting') this.phase.value = 'loading';
    const rules = await findRules(game).catch(report);
    if (this.#isOver) return;
    if (rules === undefined) {
      this.#stops.push(platform.after(RULES_RETRY_MS, () => void this.#follow(game)));
    } else if (rules === null) {
      this.unread.value = this.events;
      this.phase.value = 'awaiting';
    } else {
      for (const _ of this.engine.following(
        rules as Ruleset<State>,
        () => this.#publish(),
        this.sharing.peek()?.oldKey,
      )) {
        if (this.engine.preview) await this.#pause();
        if (this.#isOver) return;
      }
      if (this.record.peek().lost) this.engine.refound(this.record.peek().name || stored('A table'), game);
      // Only the log knows who has left.
      const sharing = this.sharing.peek() as Sharing;
      sharing.review();
      this.#publish();
      const { id: table, pictures, state, saving } = this;
      const knowsAll = (): boolean => this.unread.peek() === 0 && !this.engine.replica.hasGap;
      this.#stops.push(
        followPictures({ table, around: this.#around, pictures, state, saving, sync: sharing.syncs, knowsAll }),
      );
    }
  }

  #publish(): void {
    if (this.#isOver || !this.engine.log) return;
    const { state, unread } = this.engine.log;
    const { name, game } = state;
    batch(() => {
      this.unread.value = unread;
      // The event that says what the table is can itself be from a newer release.
      this.state.value = game ? { ...state } : null;
      this.phase.value = game ? 'live' : 'awaiting';
    });
    const record = this.record.peek();
    if (game && (name !== record.name || game !== record.game)) void this.label({ name, game });
    const { origin } = state.convention;
    if (origin && !record.world)
      void this.label({ world: { id: origin.id, name: origin.world, slot: origin.slot, board: origin.board } });
  }
}
