import { type Signal, signal } from '@preact/signals';
import type { Id } from '../../log/ids.ts';
import { forwardedKey } from '../../sync/forwarding.ts';
import { NameHeard } from '../../table/convention/events.ts';
import type { TableRuntime } from '../runtime/runtime.ts';
import { keyFor, secretOf } from './keys.ts';
import { recordFor, type Setup } from './sending.ts';

/** The tables that a board has open. It is a member of each, with no seat. */
export class Following {
  readonly #setup: Setup;
  readonly #open: Signal<ReadonlyMap<Id, TableRuntime>> = signal(new Map());

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  /** Reads signals. */
  get(id: Id): TableRuntime | undefined {
    const table = this.#open.value.get(id);
    return table && !/closed|failed/.test(table.phase.value) ? table : undefined;
  }

  /** Null if this device has neither the table nor the secret that its key comes from. */
  async open(id: Id): Promise<TableRuntime | null> {
    const { tables, world } = this.#setup;
    const sent = world.state.peek()?.convention.sent[id];
    const secret = secretOf(world, sent?.board);
    let table = await tables.open(id);
    if (!table && sent && secret) {
      await tables.add({ ...recordFor(world, sent), key: keyFor(secret, id) });
      table = await tables.open(id);
    }
    const before = this.#open.peek();
    if (!table || before.get(id) === table) return table;
    this.#open.value = new Map(before).set(id, table);
    this.#watch(table);
    return table;
  }

  /** Once it has loaded. Null if it is not on this device, or has yet to arrive. */
  async live(id: Id): Promise<TableRuntime | null> {
    const table = await this.open(id);
    await table?.loaded;
    return table && table.phase.peek() !== 'awaiting' && (await table.whenLive()) ? table : null;
  }

  async close(id: Id): Promise<void> {
    await this.#setup.tables.close(id);
    if (!this.get(id)) this.#open.value = new Map([...this.#open.peek()].filter(([other]) => other !== id));
  }

  #watch(table: TableRuntime): void {
    const { world, isDisplay } = this.#setup;
    table.pictures.copyFrom(world.pictures);
    world.pictures.copyFrom(table.pictures);
    table.sharing.subscribe((sharing) => sharing && Object.assign(sharing, { isFollowing: true }));
    // Outside the change that called, which may be halfway through one of the logs.
    table.syncStatus.subscribe((status) => status?.isKeyOld && queueMicrotask(() => this.#takeNewKey(table)));
    if (isDisplay) return;
    table.state.subscribe(() => {
      const { log } = table;
      const sent = world.state.peek()?.convention.sent[table.id];
      if (!log || !sent || log.state.name === sent.name || log.time <= sent.namedAt) return;
      const heard = NameHeard.create({ table: table.id, name: log.state.name, at: log.time });
      queueMicrotask(() => world.act(() => [heard]));
    });
  }

  #takeNewKey(table: TableRuntime): void {
    const { world } = this.#setup;
    const secret = secretOf(world, world.state.peek()?.convention.sent[table.id]?.board);
    const [newest] = (table.syncStatus.peek()?.phones ?? [])
      .flatMap(({ forwarded }) => (secret && forwarded && forwardedKey(table.id, secret, forwarded)) || [])
      .sort((a, b) => b.keyNumber - a.keyNumber);
    // If it cannot be stored, the board goes on saying that the key is old.
    if (newest && newest.keyNumber > table.record.peek().keyNumber)
      table.sharing
        .peek()
        ?.takeInvite(newest)
        .catch(() => {});
  }
}
