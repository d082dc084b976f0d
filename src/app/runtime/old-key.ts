import { type Signal, signal } from '@preact/signals';
import { type EventRow, fromRow, type TableEvent } from '../../log/event.ts';
import type { Id } from '../../log/ids.ts';
import type { Replica } from '../../replica/replica.ts';
import type { Cancel } from '../../sync/platform.ts';
import type { RecordKeeper } from './record.ts';

/** For a phone that has been heard under the new key. */
const ALWAYS = Number.MAX_SAFE_INTEGER;

/**
 * A phone that was closed when the key changed goes on hearing the old key's holders, and brings their changes along.
 * On the phone that changed the key, this finds those: whatever comes afterwards from a phone not heard under the new one.
 */
export class OldKeyWatch {
  readonly arrivals: Signal<TableEvent[]> = signal([]);
  readonly stop: Cancel;
  readonly #keeper: RecordKeeper;
  readonly #replica: Replica;
  readonly #report: (error: unknown) => void;

  constructor(keeper: RecordKeeper, replica: Replica, report: (error: unknown) => void) {
    this.#keeper = keeper;
    this.#replica = replica;
    this.#report = report;
    if (this.#vouched) this.#take(replica.rows());
    this.stop = replica.onRows((rows) => this.#vouched && this.#take(rows));
  }

  /** All that is here now came before the change, but for what has yet to be looked at. */
  keyChanged(): void {
    const unseen = new Set(this.arrivals.peek().map(({ id }) => id));
    this.#vouchUpTo(this.#ownEvents(this.#replica.rows().filter(([id]) => !unseen.has(id))), {});
  }

  heard(devices: readonly Id[]): void {
    const vouched = this.#vouched;
    if (!vouched || devices.every((device) => vouched[device] === ALWAYS)) return;
    this.#vouchUpTo(
      devices.map((device) => ({ device, time: ALWAYS })),
      vouched,
    );
  }

  dismiss(): void {
    this.#vouchUpTo(this.arrivals.peek(), this.#vouched);
  }

  get #vouched(): Record<Id, number> | undefined {
    return this.#keeper.record.peek().vouched;
  }

  #vouchUpTo(marks: readonly { device: Id; time: number }[], before: Record<Id, number> = {}): void {
    const vouched = { ...before };
    for (const { device, time } of marks) vouched[device] = Math.max(vouched[device] ?? 0, time);
    this.#keeper.label({ vouched }).catch(this.#report);
    this.#take([]);
  }

  #ownEvents(rows: readonly EventRow[]): TableEvent[] {
    const { id, device } = this.#keeper.record.peek();
    return rows
      .map(fromRow)
      .filter((event) => typeof event !== 'string')
      .filter((event) => event.table === id && event.device !== device);
  }

  #take(rows: readonly EventRow[]): void {
    const before = this.arrivals.peek();
    const all = new Map([...before, ...this.#ownEvents(rows)].map((event) => [event.id, event]));
    const now = [...all.values()].filter(({ device, time }) => time > (this.#vouched?.[device] ?? 0));
    if (now.length + before.length > 0) this.arrivals.value = now;
  }
}
