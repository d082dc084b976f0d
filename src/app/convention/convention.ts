import { type Signal, signal } from '@preact/signals';
import type { TableEvent } from '../../log/event.ts';
import { type Refusal, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { say } from '../../log/message.ts';
import type { Hosts } from '../../sync/hosts.ts';
import { deal, latestSlot, type Plan, sentFrom, type Whereabouts, whereIs } from '../../table/convention/deal.ts';
import type { HallItem } from '../../table/convention/hall.ts';
import { cameHomeShown, hallItems, hallList } from '../../table/convention/hall.ts';
import { lateChanges, moversOf } from '../../table/convention/homecoming.ts';
import type { Sent } from '../../table/convention/state.ts';
import { seatName, type TableState } from '../../table/state.ts';
import type { Wording } from '../../table/story/story.ts';
import type { TableRuntime } from '../runtime/runtime.ts';
import { notLoaded, type Setup, sendOut } from './sending.ts';

/** One table on the board. */
export interface BoardRow {
  sent: Sent;
  where: Whereabouts;
  /** Missing while this device does not follow it. */
  table?: TableRuntime;
  stage: 'waiting' | 'playing' | 'finished';
  gm: string | null;
  players: string[];
  /** When its running session should be over. */
  until: number | null;
  /** When one of its phones was last heard from. */
  heardAt: number | null;
  /** Its phones are known to have changes that this device lacks. */
  isBehind: boolean;
  /** Changes since it came home. */
  late: number;
}

const isFollowed = (state: TableState, sent: Sent): boolean =>
  whereIs(sent) === 'out' || sent.slot >= latestSlot(state) - 1;

/** The organiser's side of a world: it sends tables out, follows them as a member with no seat, and brings them home. */
export class Convention {
  readonly #setup: Setup;
  readonly #followed: Signal<ReadonlyMap<Id, TableRuntime>> = signal(new Map());
  readonly #worked = new Map<string, { at: string; value: unknown }>();

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  /** The deal as it would be now. It can be changed before it is sent out. */
  deal(names: readonly string[]): Plan[] {
    const state = this.#setup.world.state.value;
    return state ? deal(state, this.#setup.game, names) : [];
  }

  async sendOut(plans: readonly Plan[], hosts: Hosts): Promise<Refusal | Id[]> {
    const sent = await sendOut(this.#setup, plans, hosts);
    await this.follow();
    return sent;
  }

  /** Opens the tables that are out and those of the last two slots, which also leaves new ones with their relays. */
  async follow(): Promise<void> {
    const state = this.#setup.world.state.peek();
    if (!state) return;
    const wanted = sentFrom(state).filter((sent) => isFollowed(state, sent));
    await Promise.all(wanted.map(({ table }) => this.#open(table)));
  }

  /** Reads back from the relays each table that still waits for its guests, and posts again what they have dropped. */
  checkRelays(): void {
    for (const { where, stage, table } of this.rows())
      if (where === 'out' && stage === 'waiting') table?.sharing.peek()?.sync.expectNewcomer();
  }

  /** Brings in whatever this device has of the table, however it came. Doing it again brings only what is new. */
  async bringHome(id: Id): Promise<Refusal | TableEvent[]> {
    const { world } = this.#setup;
    const table = await this.#open(id);
    await table?.loaded;
    const theirs = table?.phase.peek() !== 'awaiting' && (await table?.whenLive());
    if (!table || !theirs) return refuse('not-held', say('convention.not-held'));
    const ours = world.log?.state;
    return ours
      ? world.bringIn(table, moversOf(ours, theirs.state, ours.convention.sent[id]?.hand ?? []))
      : notLoaded();
  }

  /** Reads signals, so a component that calls it follows every table. */
  rows(): BoardRow[] {
    const state = this.#setup.world.state.value;
    return state ? sentFrom(state).map((sent) => this.#rowOf(sent)) : [];
  }

  /** For the hall display, the latest first. Reads signals too. */
  hall(wording: Wording): { sent: Sent; state: TableState; items: HallItem[] }[] {
    return this.rows().flatMap(({ sent, where, table }) => {
      const log = table?.log;
      if (!log || where === 'given-up' || log.state.convention.hidden) return [];
      return {
        sent,
        state: log.state,
        items: this.#once(`hall ${table.id}`, [table], () => hallItems(log, this.#setup.game, wording)),
      };
    });
  }

  /** The world's List as the hall may show it. A table that is followed can still take its yes back. */
  hallList(): Id[] {
    const { world, game } = this.#setup;
    const { log } = world;
    if (!log) return [];
    const hidden = this.rows().flatMap(({ sent, table }) => {
      const isShown = table?.log
        ? !table.log.state.convention.hidden
        : !isFollowed(log.state, sent) && cameHomeShown(log, sent.table);
      return isShown ? [] : sent.table;
    });
    return hallList(log, game, hidden);
  }

  async #open(id: Id): Promise<TableRuntime | null> {
    const table = await this.#setup.tables.open(id);
    const followed = this.#followed.peek();
    if (!table || followed.get(id) === table) return table;
    table.pictures.copyFrom(this.#setup.world.pictures);
    this.#setup.world.pictures.copyFrom(table.pictures);
    table.sharing.subscribe((sharing) => sharing && Object.assign(sharing, { isFollowing: true }));
    this.#followed.value = new Map(followed).set(id, table);
    return table;
  }

  #rowOf(sent: Sent): BoardRow {
    const { world } = this.#setup;
    const opened = this.#followed.value.get(sent.table);
    const table = opened && !/closed|failed/.test(opened.phase.value) ? opened : undefined;
    const state = table?.state.value;
    const session = Object.values(state?.sessions ?? {}).findLast((one) => one.table === sent.table);
    const gm = session?.gm ?? state?.convention.runner ?? null;
    // A second device of the organiser's, or a card that was only tried out, is nobody sitting down.
    const phones = (table?.syncStatus.value?.phones ?? []).filter(({ device, seat }) => seat || state?.phones[device]);
    const [ours, theirs] = [world.log, table?.log];
    // A table that came by file was heard from through no pipe.
    const latest = theirs?.events.findLast(({ seat }) => seat !== null)?.wall ?? 0;
    const now = world.actor.now();
    // Only a direct link has a heartbeat.
    const heard = phones.map((phone) => (phone.reach === 'direct' ? now : phone.heardAt));
    const heardAt = Math.min(now, Math.max(latest, ...heard));
    const isLate = sent.home && table && ours && theirs;
    return {
      sent,
      where: whereIs(sent),
      table,
      stage: !session ? 'waiting' : session.ended ? 'finished' : 'playing',
      gm: state && gm ? seatName(state, gm) : null,
      players: Object.values(state?.seats ?? {}).flatMap(({ id, name }) => (id === gm ? [] : name)),
      until: (session?.ended === false && state?.care.endTimes[session.id]) || null,
      heardAt: heardAt || null,
      isBehind: table?.syncStatus.value?.isBehind ?? false,
      late: isLate ? this.#once(`late ${table.id}`, [world, table], () => lateChanges(ours, theirs)) : 0,
    };
  }

  /** One table's die must not cost a pass over every other table's log. */
  #once<T>(key: string, read: TableRuntime[], work: () => T): T {
    const at = read.map(({ events }) => events).join();
    if (this.#worked.get(key)?.at !== at) this.#worked.set(key, { at, value: work() });
    return this.#worked.get(key)?.value as T;
  }
}
