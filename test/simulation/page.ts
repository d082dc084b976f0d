import { Registry } from '../../src/app/runtime/registry.ts';
import { checkPreview, playEarly } from './checks.ts';
import { surroundingsOf } from './surroundings.ts';

/** One page load: the app's own registry and runtime, in simulated surroundings. It can sleep, and be killed. */
export class Page {
  /** The table's runtime, once its log has loaded. */
  table = null;
  isAlive = true;
  isAsleep = false;
  /** How many more callbacks it gets before it is killed. */
  fuse = Number.POSITIVE_INFINITY;
  /** How many more events it gets to a relay before it is killed. */
  eventsLeft = Number.POSITIVE_INFINITY;
  /** For the fake relay: each outage leaves the open sockets dead. */
  outages = 0;
  relayBytes = 0;
  /** Calls to the store that have not been answered. */
  reading = 0;
  visibilityListeners = new Set();
  channels = new Set();
  #frozen = [];
  #shown = [];

  constructor(phone) {
    Object.assign(this, { phone, run: phone.run });
    void this.#open([...phone.saved]);
  }

  get engine() {
    return this.table.engine;
  }

  get sync() {
    return this.table?.sharing.peek().sync ?? null;
  }

  get isOnline() {
    return this.phone.isOnline && this.isAlive && !this.isAsleep;
  }

  get isReady() {
    return this.sync !== null && !this.isAsleep;
  }

  get ids() {
    return this.table?.engine.replica.rows().map(([id]) => id) ?? [];
  }

  /** Everything that reaches the page from outside comes through here. */
  enter(job) {
    if (this.isAsleep) this.#frozen.push(job);
    else if (this.fuse-- === 0) this.kill();
    else if (this.isAlive) job();
  }

  after = (ms, job) => {
    let isWanted = true;
    const cancel = this.run.timeline.after(ms, () => this.enter(() => isWanted && job()));
    return () => {
      isWanted = false;
      cancel();
    };
  };

  /** The simulated disk and network fail with a DOMException. Anything else is a fault in the app. */
  report = (error) => this.run.expect(error instanceof DOMException, error.stack);

  show(isVisible) {
    for (const listener of this.visibilityListeners) listener(isVisible);
  }

  sleep(isWarned) {
    if (isWarned) this.show(false);
    this.isAsleep = true;
  }

  wake() {
    if (!this.isAsleep) return;
    this.isAsleep = false;
    for (const job of this.#frozen.splice(0)) this.after(0, job);
    this.show(true);
  }

  kill() {
    this.isAlive = false;
    this.phone.pages = this.phone.pages.filter((page) => page !== this);
  }

  /** Like a person, it tries again when the storage did not open. */
  async #open(mustHold) {
    const { phone, run } = this;
    this.tables = new Registry(surroundingsOf(this));
    try {
      const table = await this.tables.open(run.invite.id);
      table.phase.subscribe((phase) => {
        if (phase !== 'preview') return;
        checkPreview(table, this);
        this.#playEarly(table);
      });
      table.saving.subscribe(() => this.#noteSaved(table));
      table.engine.replica.onRows((rows) => this.#shown.push(...rows.map(([id]) => id)));
      await table.loaded;
      this.table = table;
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      this.#shown = [];
      return void this.after(500, () => this.#open(mustHold));
    }
    const held = new Set(this.ids);
    const missing = mustHold.filter((id) => !held.has(id) && phone.saved.has(id));
    run.expect(
      missing.length === 0,
      `${phone.name} restarted without ${missing.length} events that it showed as saved`,
    );
    this.#noteSaved(this.table);
    // What another tab stored is on the disk as it is shown.
    this.engine.replica.onUpdate((_, origin) => origin === 'disk' && this.#noteSaved(this.table));
  }

  /** Taps while the log loads, where a kill, another tab or a failing disk may meet them. */
  #playEarly(table) {
    this.after(this.run.roll(20), () => {
      if (table.phase.peek() !== 'preview' || this.run.isHealed) return;
      playEarly(table, this);
      this.#playEarly(table);
    });
  }

  #noteSaved(table) {
    if (table.saving.peek() === 'saved') for (const id of this.#shown.splice(0)) this.phone.saved.add(id);
  }
}
