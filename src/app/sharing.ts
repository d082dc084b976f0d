import { changeRecord, findRecord } from '../storage/records.ts';
import { browserWorld } from '../sync/browser-world.ts';
import type { Hosts } from '../sync/hosts.ts';
import { type Invite, inviteCode, inviteLink, KEY_BYTES, LAST_KEY_NUMBER } from '../sync/invite.ts';
import { TableSync } from '../sync/table-sync.ts';
import type { Engine } from './engine.ts';
import type { OpenTable, TableRecord } from './open-table.ts';
import { randomBytes } from './random.ts';
import { syncStatusOf } from './sharing-status.ts';

type Settings = Pick<TableRecord, 'key' | 'keyNumber' | 'relays' | 'stun' | 'shared'>;

export const inviteOf = ({ id, key, keyNumber, relays, stun }: TableRecord): Invite => ({
  id,
  key,
  keyNumber,
  relays: relays ?? [],
  stun: stun ?? [],
});

/** Runs sync for one open table, for as long as the page lives. With no hosts chosen it contacts nobody. */
export class Sharing {
  /** Replaced when the key or the hosts change, so read it from here each time. */
  sync: TableSync;
  readonly #table: OpenTable;
  readonly #engine: Engine;
  readonly #tabs: BroadcastChannel;
  #memory: unknown;

  constructor(table: OpenTable, engine: Engine) {
    this.#table = table;
    this.#engine = engine;
    this.#memory = table.record.peek().syncMemory;
    this.sync = this.#start();
    // Another tab that went on under the old key would keep feeding whoever the new one shut out.
    this.#tabs = new BroadcastChannel(`sharing ${table.id}`);
    this.#tabs.onmessage = () => void this.#reload().catch(() => {});

    const listening = new AbortController();
    const { signal } = listening;
    const wake = (): void => this.sync.wake();
    document.addEventListener('visibilitychange', () => (document.hidden ? this.sync.sleep() : wake()), { signal });
    // Some browsers close a page without hiding it first.
    addEventListener('pagehide', () => document.hidden || this.sync.sleep(), { signal });
    for (const type of ['online', 'offline']) addEventListener(type, wake, { signal });
    table.seat.subscribe((seat) => this.sync.setSeat(seat ?? undefined));
    table.isForgotten.subscribe((isForgotten) => {
      if (!isForgotten) return;
      listening.abort();
      this.sync.stop();
      this.#tabs.postMessage('changed');
      this.#tabs.close();
    });
  }

  get invite(): Invite {
    return inviteOf(this.#table.record.value);
  }

  get link(): string {
    return inviteLink({ ...this.invite, game: this.#table.record.value.game ?? undefined }, location.href);
  }

  /** Shares the table through these hosts, now and at every later start. */
  useHosts({ relays, stun }: Hosts): Promise<void> {
    return this.#change({ relays, stun, shared: true });
  }

  /** Keeps track of other phones from now on, without choosing any host: for the camera and for files. */
  markShared(): Promise<void> {
    return this.#change({ shared: true });
  }

  get canChangeKey(): boolean {
    return this.invite.keyNumber < LAST_KEY_NUMBER;
  }

  changeKey(): Promise<void> {
    return this.#change({ key: randomBytes(KEY_BYTES), keyNumber: this.invite.keyNumber + 1 });
  }

  /** The caller has checked the invite's key against this table's, and asked. */
  takeInvite({ key, keyNumber, relays, stun }: Invite): Promise<void> {
    return this.#change({ key, keyNumber, shared: true, ...(relays.length + stun.length > 0 && { relays, stun }) });
  }

  /** Stored first: an invite must never show a key that a reload would forget. */
  async #change(changes: Partial<Settings>): Promise<void> {
    await changeRecord(this.#table.id, changes);
    this.#apply(changes);
    this.#tabs.postMessage('changed');
  }

  async #reload(): Promise<void> {
    const record = await findRecord(this.#table.id);
    if (!record) return this.sync.stop();
    const { key, keyNumber, relays, stun, shared } = record;
    this.#apply({ key, keyNumber, relays, stun, shared });
  }

  #apply(changes: Partial<Settings>): void {
    const { record } = this.#table;
    const before = this.invite;
    record.value = { ...record.peek(), ...changes };
    if (inviteCode(this.invite) === inviteCode(before)) return;
    this.#memory = this.sync.memory();
    if (this.invite.keyNumber > before.keyNumber) this.sync.stopForNewKey();
    else this.sync.stop();
    this.sync = this.#start();
  }

  #start(): TableSync {
    const table = this.#table;
    const { replica, journal } = this.#engine;
    const status = syncStatusOf(table);
    const sync: TableSync = new TableSync({
      invite: inviteOf(table.record.peek()),
      device: table.record.peek().device,
      replica,
      world: browserWorld(),
      afterStored: (callback) => void journal.whenSaved().then(callback),
      memory: this.#memory,
      // Losing it costs only some repeated traffic.
      remember: (syncMemory) => void changeRecord(table.id, { syncMemory }).catch(() => {}),
      changed: () => {
        const next = sync.status();
        if (JSON.stringify(next) !== JSON.stringify(status.peek())) status.value = next;
      },
    });
    sync.setSeat(table.seat.peek() ?? undefined);
    status.value = sync.status();
    return sync;
  }
}

const running = new WeakMap<OpenTable, Promise<Sharing>>();

export function sharingOf(table: OpenTable): Promise<Sharing> {
  const sharing = running.get(table) ?? table.engine.then((engine) => new Sharing(table, engine));
  running.set(table, sharing);
  return sharing;
}
