import type { Replica } from '../replica/replica.ts';
import type { Disk } from './disk.ts';
import { PIECE_BYTES, readInto } from './recovery.ts';
import type { Later } from './writer.ts';
import { Writer } from './writer.ts';

const COMPACT_AT = 300;
/** A write lets the screen paint first. Another phone's change can wait longer, since that phone has it too. */
const PAINT_MS = { here: 0, elsewhere: 50 };

/** Keeps a replica's updates on a disk, in order. One lost update would hide all later ones, so none is skipped. */
export class Journal extends Writer {
  /** The replica holds every stored update up to this one. */
  seq = 0;
  /** Until the first load: how many events the table has at least, since the replica holds only the newest. */
  expected = 0;
  /** Told how many events damaged storage has cost. The damage is cleared away only after this resolves. */
  onLoss: (events: number) => Promise<void> = async () => {};
  readonly #replica: Replica;
  readonly #disk: Disk;
  readonly #queue: Uint8Array[] = [];
  #rows = 0;
  #mustRewrite = false;
  #loading: Promise<unknown> = Promise.resolve();

  constructor(replica: Replica, disk: Disk, later: Later) {
    super(later);
    this.#replica = replica;
    this.#disk = disk;
    replica.onUpdate((update, origin) => {
      if (origin === 'disk') return;
      this.#queue.push(update);
      this.writeWithin(PAINT_MS[origin]);
    });
  }

  /** Loads what is on the disk and not yet read: everything at first, and later what another tab stored. */
  load(pause?: () => Promise<void>): Promise<void> {
    const loading = this.#loading.then(() => this.#load(pause));
    this.#loading = loading.catch(() => {});
    return loading;
  }

  /** Many small rows load three times slower than a few long ones. Call it after `load`. Failing to compact loses nothing. */
  async compactIfDue(rows = COMPACT_AT): Promise<void> {
    if (this.#rows >= rows && this.saving === 'saved') await this.#compact();
  }

  protected get hasWaiting(): boolean {
    return this.#queue.length > 0 || this.#mustRewrite;
  }

  protected async writeWaiting(): Promise<void> {
    const batch = [...this.#queue];
    const isRewrite = this.#mustRewrite;
    this.#mustRewrite = false;
    try {
      await (isRewrite ? this.#compact() : this.#disk.append(batch, Math.max(this.expected, this.#replica.size)));
    } catch (error) {
      this.#mustRewrite ||= isRewrite;
      throw error;
    }
    this.#queue.splice(0, batch.length);
  }

  async #load(pause?: () => Promise<void>): Promise<void> {
    const { seq, rows, isBulky, isDamaged, lost } = await readInto(this.#replica, this.#disk, this.seq, pause);
    this.expected = 0;
    if (lost > 0) await this.onLoss(lost);
    this.seq = seq;
    this.#rows += isBulky ? COMPACT_AT : rows;
    if (!isDamaged) return;
    this.#mustRewrite = true;
    this.writeWithin(0);
  }

  #compact(): Promise<void> {
    this.#rows = 0;
    return this.#disk.compact(this.seq, this.#replica.pieces(PIECE_BYTES), this.#replica.size);
  }
}
