import { type Signal, signal } from '@preact/signals';
import type { TableEvent } from '../../log/event.ts';
import { isRefusal, type Refusal, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { say } from '../../log/message.ts';
import type { Hosts } from '../../sync/hosts.ts';
import { dealHands, type Hand, undealt } from '../../table/convention/deal.ts';
import { cameHomeShown, type HallItem, hallItems, hallList, hallWeb } from '../../table/convention/hall.ts';
import { lateChanges } from '../../table/convention/homecoming.ts';
import { sentFrom } from '../../table/convention/out.ts';
import { comingSlot, currentSlot, type Plan, whereIs } from '../../table/convention/plan.ts';
import type { Sent } from '../../table/convention/state.ts';
import { Supplies } from '../../table/convention/supplies.ts';
import type { TableState } from '../../table/state.ts';
import type { Wording } from '../../table/story/story.ts';
import type { Thinned } from '../../table/story/ties.ts';
import { bringIn } from '../runtime/bring.ts';
import type { TableRuntime } from '../runtime/runtime.ts';
import { Following } from './following.ts';
import { type BoardRow, lastSessions, rowOf } from './rows.ts';
import { deliver, notLoaded, recordFor, type Setup, sendOut } from './sending.ts';

/** How many of the closed tables are asked for late changes at each check. */
const VISITS = 4;

/** The organiser's side of a world: it sends tables out, deals to them, follows them, and brings them home. */
export class Convention {
  /** Of the sending or dealing that is under way. */
  readonly progress: Signal<{ done: number; total: number } | null> = signal(null);
  readonly following: Following;
  readonly setup: Setup;
  readonly #worked = new Map<string, { at: readonly unknown[]; value: unknown }>();
  /** Open for a screen, or for a look, though their slot is not being played. */
  readonly #held = new Set<readonly Id[]>();
  #visited: Id[] = [];
  #visits = 0;

  constructor(setup: Setup) {
    this.setup = setup;
    this.following = new Following(setup);
  }

  /** The tables can be played from now on, and their cards printed. Their hands come with `deal`. */
  async sendOut(plans: readonly Plan[], hosts: Hosts): Promise<Refusal | Id[]> {
    return this.#working(plans.length, (step) => sendOut(this.setup, plans, hosts, step));
  }

  /** Those that can be dealt now, from the top of the List. Reads signals. */
  undealt(): Id[] {
    const { world, game } = this.setup;
    const state = world.state.value;
    const isBusy = ({ sent, stage, late }: BoardRow): boolean => !sent.givenUp && (late > 0 || stage === 'playing');
    const busy = this.rows().flatMap((row) => (isBusy(row) ? row.sent.table : []));
    return state ? undealt(state, game, busy) : [];
  }

  /** Gives each table its hand, which may be empty, and the news of the slot before. */
  async deal(hands: readonly Hand[]): Promise<Refusal | TableEvent[]> {
    const { world, game } = this.setup;
    const ids = hands.map(({ table }) => table);
    return this.#working(hands.length, async (step) => {
      const events = world.act(dealHands(game, hands));
      // No table may have a hand that the world could forget.
      if (!isRefusal(events) && (await world.isSaved())) await this.#deliver(ids, step);
      return events;
    });
  }

  /** Opens the tables that are being played or are next, and closes those that have nothing more to tell. */
  async follow(): Promise<void> {
    const { world, isDisplay } = this.setup;
    const state = world.log?.state;
    if (!state || this.progress.peek()) return;
    if (!isDisplay) await this.#label(state);
    const wanted = this.#wanted();
    for (const row of this.rows())
      if (row.table && !wanted.has(row.sent.table) && isAtRest(row)) await this.following.close(row.sent.table);
    await Promise.all([...wanted].map((id) => this.following.open(id)));
    // The device that dealt may have been stopped before it had told every table.
    const { device } = world.record.peek();
    const dealtHere = sentFrom(state).filter(({ deals }) => deals.some((deal) => deal.device === device));
    await this.#deliver(dealtHere.flatMap(({ table }) => (wanted.has(table) ? table : [])));
  }

  /** Keeps these open too, until the returned function is called. */
  hold(ids: readonly Id[]): () => void {
    this.#held.add(ids);
    return () => this.#held.delete(ids);
  }

  /**
   * For every minute. It posts again the waiting tables that a relay has dropped, makes up for a dealer's device that
   * is gone, and looks in on a few of the closed tables.
   */
  async check(): Promise<void> {
    const rows = this.rows();
    for (const { where, stage, table } of rows)
      if (where === 'out' && stage === 'waiting') table?.sharing.peek()?.sync.expectNewcomer();
    const home = rows.flatMap(({ sent, where }) => (where === 'home' ? sent.table : []));
    this.#visited = home.slice(0, VISITS).flatMap(() => home[this.#visits++ % home.length] ?? []);
    if (!this.progress.peek())
      await this.#deliver(rows.flatMap(({ sent, table, isBehind }) => (table && !isBehind ? sent.table : [])));
    await this.follow();
  }

  /** Brings in whatever this device has of the tables, however it came. Doing it again brings only what is new. */
  async bringHome(...ids: Id[]): Promise<Refusal | TableEvent[]> {
    const { world } = this.setup;
    const release = this.hold(ids);
    const tables = await Promise.all(ids.map((id) => this.following.live(id))).finally(release);
    const engines = tables.flatMap((table) => table?.engine ?? []);
    if (engines.length < ids.length) return refuse('not-held', say('convention.not-held'));
    const events = world.log ? bringIn(world.engine, engines, {}) : notLoaded();
    // Nothing is late now, which spares a pass over the world's log for each.
    for (const [at, { id }] of isRefusal(events) ? [] : events.entries())
      this.#once(`late ${ids[at]}`, [id, engines[at]?.log?.size], () => 0);
    return events;
  }

  /** Reads signals, so a component that calls it follows every table. */
  rows(): BoardRow[] {
    const { world } = this.setup;
    const [state, ours] = [world.state.value, world.log];
    if (!state) return [];
    const sessions = lastSessions(state);
    const now = world.actor.now();
    return sentFrom(state).map((sent) => {
      const table = this.following.get(sent.table);
      const theirs = sent.home && table?.log;
      const count = (): number => (ours && theirs ? lateChanges(ours, theirs) : 0);
      const late = ours && theirs ? this.#once(`late ${sent.table}`, [sent.home, theirs.size], count) : 0;
      return rowOf(state, sent, table, sessions.get(sent.table), { now, late });
    });
  }

  /** For the hall display, the latest first. Reads signals too. */
  hall(wording: Wording): { sent: Sent; state: TableState; items: HallItem[] }[] {
    return this.rows().flatMap(({ sent, where, table }) => {
      const log = table?.log;
      if (!log || where === 'given-up' || log.state.convention.hidden) return [];
      const items = this.#once(`hall ${table.id}`, [log.size], () => hallItems(log, this.setup.game, wording));
      return { sent, state: log.state, items };
    });
  }

  hallList(): Id[] {
    return this.#inHall('list', hallList) ?? [];
  }

  hallWeb(): Thinned | undefined {
    return this.#inHall('web', hallWeb);
  }

  /** Something of the world's, as the hall may show it. A table that is followed can still take its yes back. */
  #inHall<T>(what: string, read: (...given: Parameters<typeof hallList>) => T): T | undefined {
    const { world, game } = this.setup;
    const { log } = world;
    if (!log) return undefined;
    const wanted = this.#wanted();
    const shown = this.#once('shown', [log.size], () => cameHomeShown(log));
    const hidden = this.rows().flatMap(({ sent: { table: id }, table }) => {
      const isShown = table?.log ? !table.log.state.convention.hidden : !wanted.has(id) && shown.has(id);
      return isShown ? [] : id;
    });
    return this.#once(what, [log.size, hidden.join()], () => read(log, game, hidden));
  }

  #wanted(): Set<Id> {
    const state = this.setup.world.state.peek();
    if (!state) return new Set();
    const [current, coming] = [currentSlot(state), comingSlot(state)];
    const playing = sentFrom(state).filter((sent) =>
      sent.slot === current
        ? whereIs(sent) !== 'given-up'
        : whereIs(sent) === 'out' && sent.slot <= (coming ?? current),
    );
    return new Set([...playing.map(({ table }) => table), ...[...this.#held].flat(), ...this.#visited]);
  }

  /** Puts the world's tables under it in this device's list, once the world cannot forget them. */
  async #label({ convention }: TableState): Promise<void> {
    const { tables, world } = this.setup;
    if (this.#worked.get('labelled')?.value === convention.sent || !(await world.isSaved())) return;
    for (const record of await tables.list(true)) {
      const sent = convention.sent[record.id];
      if (sent && (record.isHidden || !record.world?.id))
        await tables.label(record.id, { isHidden: false, world: recordFor(world, sent).world });
    }
    this.#worked.set('labelled', { at: [], value: convention.sent });
  }

  async #deliver(ids: readonly Id[], step?: () => void): Promise<void> {
    const { world, game, isDisplay } = this.setup;
    let supplies: Supplies | undefined;
    for (const id of isDisplay ? [] : ids) {
      const table = await this.following.live(id);
      const [log, has] = [world.log, table?.log?.state.convention.deals];
      const sent = log?.state.convention.sent[id];
      if (log && table && sent && whereIs(sent) === 'out' && sent.deals.some((deal) => !has?.includes(deal.id))) {
        supplies ??= new Supplies(log, game);
        deliver(world, supplies, sent, table);
        await table.isSaved();
      }
      step?.();
    }
  }

  async #working<T>(total: number, work: (step: () => void) => Promise<T>): Promise<T> {
    let done = 0;
    this.progress.value = { done, total };
    const result = await work(() => (this.progress.value = { done: ++done, total })).finally(
      () => (this.progress.value = null),
    );
    await this.follow();
    return result;
  }

  /** One table's die must not cost a pass over every other table's log. */
  #once<T>(key: string, at: readonly unknown[], work: () => T): T {
    if (!this.#worked.get(key)?.at.every((part, index) => part === at[index]))
      this.#worked.set(key, { at, value: work() });
    return this.#worked.get(key)?.value as T;
  }
}

/** Nobody here sits at it, the world has all that it is known to have, and its card would work. */
function isAtRest({ table, where, late, isBehind }: BoardRow): boolean {
  const { seat, syncStatus, record } = table as TableRuntime;
  const isPosted = where !== 'out' || !record.peek().relays?.length || syncStatus.peek()?.opensInvite === true;
  return !seat.peek() && late === 0 && !isBehind && isPosted;
}
