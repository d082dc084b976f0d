import { computed, effect, type ReadonlySignal, untracked } from '@preact/signals';
import type { Id } from '../../log/ids.ts';
import type { Saving } from '../../storage/writer.ts';
import { PictureSync } from '../../sync/pictures/picture-sync.ts';
import { type PictureStock, Pieces } from '../../sync/pictures/pieces.ts';
import type { Cancel } from '../../sync/platform.ts';
import type { TableSync } from '../../sync/table-sync.ts';
import { Timer } from '../../sync/timer.ts';
import { type Picture, picturesOf } from '../../table/pictures/picture.ts';
import type { TableState } from '../../table/state.ts';
import type { Surroundings, Tabs } from '../surroundings.ts';
import { hashOf, type Pictures } from './pictures.ts';

export interface PictureSetup {
  table: Id;
  around: Surroundings;
  pictures: Pictures;
  state: ReadonlySignal<TableState | null>;
  saving: ReadonlySignal<Saving>;
  /** Replaced when the key or the hosts change. */
  sync: ReadonlySignal<TableSync>;
  /** False while there are events that this phone cannot read or place, which may name any picture. */
  knowsAll(): boolean;
}

/** How long a picture that nothing names is kept, for an undo here or on a phone that was apart. */
export const KEPT_FOR_UNDO_MS = 24 * 60 * 60_000;
const RETRY_MS = 5000;

/** What the table was last shown comes first, and then the latest. */
function namedBy(state: TableState | null): Map<string, Picture> {
  const all = state ? picturesOf(state).reverse() : [];
  const shown = state?.pictures.on[state.pictures.shown.at(-1)?.on ?? ''];
  return new Map([...all.filter((one) => one === shown), ...all].map((picture) => [picture.hash, picture]));
}

/** Keeps an open table's stored pictures in step with those that it names: it fetches, copies and frees them. */
export class PictureUpkeep implements PictureStock {
  named = new Map<string, Picture>();
  readonly #setup: PictureSetup;
  readonly #pieces = new Pieces(this);
  readonly #tabs: Tabs;
  readonly #next: Timer;
  readonly #stops: Cancel[];
  /** Null until the disk has said. */
  #stored: Map<string, number> | null = null;
  #isTidying = false;
  #isDue = false;
  #isFull = false;
  #isStopped = false;

  constructor(setup: PictureSetup) {
    const { table, around, pictures, state, saving } = setup;
    const lookAgain = (): void => void pictures.arrivals.value++;
    const slices = [computed(() => state.value?.pictures), computed(() => state.value?.notes)];
    this.#setup = setup;
    this.#next = new Timer(around.platform, () => void this.#tidy());
    this.#tabs = around.tabs(`pictures ${table}`, lookAgain);
    this.#stops = [
      ...slices.map((slice) =>
        slice.subscribe(() => {
          this.named = namedBy(state.peek());
          this.#tidySoon();
        }),
      ),
      effect(() => {
        for (const { arrivals } of [pictures, ...pictures.sources.value]) void arrivals.value;
        untracked(() => this.#tidySoon());
      }),
      setup.sync.subscribe(() => this.#tidySoon()),
      saving.subscribe((now) => now === 'full' && this.#tidySoon()),
      around.onVisibility((isVisible) => isVisible && lookAgain()),
    ];
  }

  get added(): Picture[] {
    return [...this.named.values()].filter(({ hash }) => this.#setup.pictures.added.has(hash));
  }

  holds(hash: string): boolean {
    return this.#setup.pictures.unsaved.has(hash) || (this.#stored?.has(hash) ?? false);
  }

  read(hash: string): Promise<Uint8Array | null> {
    const { pictures, around } = this.#setup;
    return pictures.read(hash).catch((error) => {
      around.report(error);
      return null;
    });
  }

  take(hash: string, bytes: Uint8Array): boolean {
    if (hashOf(bytes) !== hash) return false;
    const { unsaved, arrivals } = this.#setup.pictures;
    unsaved.set(hash, bytes as Uint8Array<ArrayBuffer>);
    arrivals.value++;
    return true;
  }

  stop(): void {
    this.#isStopped = true;
    for (const stop of this.#stops) stop();
    this.#next.clear();
    this.#tabs.close();
  }

  #tidySoon(): void {
    this.#isDue = true;
    if (!this.#isTidying && !this.#isStopped) this.#next.within(0);
  }

  async #tidy(): Promise<void> {
    const { around, pictures } = this.#setup;
    const held = this.#stored?.size;
    [this.#isTidying, this.#isDue] = [true, false];
    try {
      this.#stored = await pictures.disk.list();
      await this.#copy();
      this.#share();
      await this.#free(this.#stored);
      this.#isFull = false;
      await this.#save();
      if (held !== undefined && held < this.#stored.size) this.#tell();
      if (this.#isDue) this.#next.within(0);
    } catch (error) {
      around.report(error);
      this.#isFull = /quota/i.test(String(error));
      this.#next.within(RETRY_MS);
    }
    this.#isTidying = false;
    if (this.#isStopped) this.#next.clear();
  }

  #tell(): void {
    if (!this.#isStopped) this.#tabs.tell();
  }

  /** A table with no pictures opens no socket for them. */
  #share(): void {
    const sync = this.#setup.sync.peek();
    if (this.named.size > 0 && !this.#isStopped) sync.pictures ??= new PictureSync(sync.pictureRoutes, this.#pieces);
    sync.pictures?.review();
  }

  async #copy(): Promise<void> {
    const { pictures } = this.#setup;
    for (const source of this.#pieces.lacking.length > 0 ? pictures.sources.peek() : []) {
      const theirs = await source.disk.list();
      for (const { hash } of this.#pieces.lacking.filter(({ hash }) => theirs.has(hash))) {
        const bytes = await source.read(hash);
        if (!bytes || this.#isStopped) continue;
        this.#stored?.set(await pictures.store(bytes), 0);
        pictures.added.add(hash);
      }
    }
  }

  async #save(): Promise<void> {
    const { pictures } = this.#setup;
    for (const [hash, bytes] of pictures.unsaved) {
      if (this.#isStopped) return;
      await pictures.disk.write(hash, bytes);
      this.#stored?.set(hash, 0);
      pictures.unsaved.delete(hash);
      this.#tell();
      pictures.arrivals.value++;
    }
  }

  /** A full disk does not wait for an undo. */
  async #free(stored: Map<string, number>): Promise<void> {
    const { around, pictures, saving, knowsAll } = this.#setup;
    for (const [hash, since] of stored) {
      if (this.#isStopped || !knowsAll()) return;
      const now = around.platform.now();
      if (this.named.has(hash)) {
        if (since > 0) await pictures.disk.mark(hash, 0);
      } else if (since > 0 && (now - since >= KEPT_FOR_UNDO_MS || this.#isFull || saving.peek() === 'full')) {
        stored.delete(hash);
        await pictures.disk.remove(hash);
      } else if (since === 0 || since > now) await pictures.disk.mark(hash, now);
    }
  }
}
