import { type Signal, signal } from '@preact/signals';
import type { Id } from '../../log/ids.ts';
import { forwardKey } from '../../sync/forwarding.ts';
import type { Hosts } from '../../sync/hosts.ts';
import { compareKeys, type Invite, inviteCode, inviteLink, KEY_BYTES, LAST_KEY_NUMBER } from '../../sync/invite.ts';
import type { Cancel } from '../../sync/platform.ts';
import type { SyncStatus } from '../../sync/status.ts';
import { TableSync } from '../../sync/table-sync.ts';
import type { Surroundings } from '../surroundings.ts';
import type { Engine } from './engine.ts';
import { OldKeyFilter } from './old-key.ts';
import { inviteOf, type RecordKeeper } from './record.ts';

interface Setup {
  around: Surroundings;
  keeper: RecordKeeper;
  engine: Engine;
  status: Signal<SyncStatus | null>;
}

/** Runs sync for one open table, under the key and hosts of its record. With no hosts chosen it contacts nobody. */
export class Sharing {
  /** Replaced when the key or the hosts change. */
  readonly syncs: Signal<TableSync>;
  /** Set for a table on an organiser's board. */
  isFollowing = false;
  readonly oldKey: OldKeyFilter;
  readonly #setup: Setup;
  readonly #stops: Cancel[];
  #running: Invite;
  #seat: Id | undefined;

  constructor(setup: Setup) {
    const { around, keeper } = setup;
    const record = keeper.record.peek();
    this.#setup = setup;
    this.#running = inviteOf(record);
    this.oldKey = new OldKeyFilter(setup.engine.replica, record);
    this.syncs = signal(this.#start(record.syncMemory));
    this.#stops = [
      this.oldKey.stop,
      keeper.record.subscribe((changed) => this.#follow(inviteOf(changed))),
      around.onVisibility((isVisible) => (isVisible ? this.sync.wake() : this.sync.sleep())),
      around.onNetworkChange(() => this.sync.wake()),
    ];
  }

  get sync(): TableSync {
    return this.syncs.peek();
  }

  get invite(): Invite {
    return inviteOf(this.#setup.keeper.record.value);
  }

  /** Another phone has said that the table has a newer key. */
  get isKeyOld(): boolean {
    return this.#setup.status.value?.isKeyOld ?? false;
  }

  /** Null when it is known to be old. */
  get link(): string | null {
    if (this.isKeyOld) return null;
    return inviteLink({ ...this.invite, game: this.#setup.keeper.record.value.game ?? undefined }, location.href);
  }

  /** Shares the table through these hosts, now and at every later start. */
  useHosts({ relays, stun }: Hosts): Promise<void> {
    return this.#setup.keeper.settle({ relays, stun, shared: true });
  }

  /** Keeps track of other phones from now on, without choosing any host: for the camera and for files. */
  markShared(): Promise<void> {
    return this.#setup.keeper.settle({ shared: true });
  }

  get canChangeKey(): boolean {
    return this.invite.keyNumber < LAST_KEY_NUMBER;
  }

  async changeKey(): Promise<void> {
    const { around, keeper } = this.#setup;
    const next = { key: around.platform.random(KEY_BYTES), keyNumber: this.invite.keyNumber + 1 };
    this.oldKey.startLimits({ ...this.invite, ...next });
    await keeper.settle(next);
  }

  /** The caller has checked the invite's key against this table's, and asked. */
  takeInvite({ key, keyNumber, relays, stun }: Invite): Promise<void> {
    const hosts = relays.length + stun.length > 0 && { relays, stun };
    return this.#setup.keeper.settle({ key, keyNumber, shared: true, ...hosts });
  }

  setSeat(seat: Id | undefined): void {
    this.#seat = seat;
    this.sync.setSeat(seat);
  }

  /** Brings the status up to date. */
  review(): void {
    const { status } = this.#setup;
    const next = this.sync.status();
    if (JSON.stringify(next) !== JSON.stringify(status.peek())) status.value = next;
  }

  stop(): void {
    for (const stop of this.#stops) stop();
    this.sync.stop();
  }

  #follow(invite: Invite): void {
    const before = this.#running;
    if (inviteCode(invite) === inviteCode(before)) return;
    this.#running = invite;
    const memory = this.sync.memory();
    if (invite.keyNumber > before.keyNumber) this.sync.stopForNewKey();
    else this.sync.stop();
    if (compareKeys(before, invite) !== 'same') this.oldKey.useKey(this.#setup.keeper.record.peek());
    this.syncs.value = this.#start(memory);
  }

  #start(memory: unknown): TableSync {
    const { around, keeper, engine, status } = this.#setup;
    const sync: TableSync = new TableSync({
      invite: this.#running,
      device: keeper.record.peek().device,
      replica: engine.replica,
      platform: around.platform,
      afterStored: (callback) => void engine.journal.whenSaved().then(callback),
      memory,
      remember: (changed) => keeper.remember(changed),
      forward: () => {
        const record = keeper.record.peek();
        return record.world?.board && forwardKey(inviteOf(record), record.world.board, around.platform.random);
      },
      isFollowing: () => this.isFollowing,
      hasLeft: (device) => engine.log?.state.left[device] ?? false,
      changed: () => this.review(),
    });
    sync.setSeat(this.#seat);
    status.value = sync.status();
    return sync;
  }
}
