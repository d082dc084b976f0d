import { newRecord } from '../../src/app/runtime/record.ts';
import { MemoryStore } from '../support/memory-store.ts';
import { checkClaims } from './checks.ts';
import { FAULTS } from './faults.ts';
import { Page } from './page.ts';
import { play } from './play.ts';

/** Longer than the longest wait after a relay's refusal. */
export const HEALING_SECONDS = 900;

/** A device: its disk, its clock and its place on the network outlive its pages. */
export class Phone {
  pages = [];
  isOnline = true;
  /** Phones on different sides of a partition have no direct route. */
  side = 0;
  skew = 0;
  diskTrouble = null;

  constructor(run, name) {
    Object.assign(this, { run, name, hasWebRtc: run.roll(3) === 1 });
    this.wipe();
  }

  now = () => this.run.timeline.now + this.skew;

  open() {
    this.pages.push(new Page(this));
  }

  close() {
    for (const page of this.pages) page.kill();
  }

  wipe() {
    this.store = new MemoryStore();
    this.join(this.run);
  }

  /** Takes that group's invite. Its earlier tables stay on its disk. */
  join(run) {
    this.close();
    this.run = run;
    const { store } = this;
    const { invite, newId, timeline } = this.run;
    const record = newRecord(
      { newId, platform: { now: this.now, random: timeline.random } },
      { ...invite, shared: true },
    );
    void store.add(record);
    Object.assign(this, { device: record.device, disk: store.disk(record), isScarred: false });
    /** The ids of the events that this phone has shown as saved. */
    this.saved = new Set();
  }
}

/** The phones of one table, and what befalls them. */
export class Group {
  connections = [];
  wires = [];
  /** By hash: the one phone that has stored a picture, and never put it on anything. */
  unrevealed = new Map();
  faults = [];
  /** How often each fault and each type of event came up. */
  seen = new Map();
  isHealed = false;

  pick = (items) => items[this.roll(items.length || 1) - 1];

  get pages() {
    return this.phones.flatMap(({ pages }) => pages);
  }

  note(what, who = '') {
    this.seen.set(what, (this.seen.get(what) ?? 0) + 1);
    this.trace(`${new Date(this.timeline.now).toISOString().slice(14, 23)} ${who} ${what}`);
  }

  expect(holds, fault) {
    if (!holds) this.faults.push(fault);
  }

  /** Only some: with all of them at once, little would get far enough to go wrong. */
  someFaults() {
    return Object.entries(FAULTS).filter(() => this.roll(2) === 1);
  }

  /** One phone opens, wakes, plays or meets a fault. False when it was not ready to. */
  step(faults, move = play) {
    const phone = this.pick(this.phones);
    const page = this.pick(phone.pages);
    const [name, fault] = this.pick(faults) ?? [];
    if (!page) phone.open();
    else if (page.isAsleep && this.roll(2) === 1) page.wake();
    else if (!page.isReady) return false;
    else if (fault && this.roll(3) === 1) fault(page, this) !== false && this.note(name, phone.name);
    else if (this.relays.size === 0 && this.roll(5) === 1) FAULTS['lossy pipe'](page, this);
    else for (let moves = this.roll(3); moves > 0; moves--) move(page, this);
    if (page?.sync) checkClaims(page, this);
    return true;
  }
}
