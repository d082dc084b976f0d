import { foundTable } from '../../src/app/table/founding.ts';
import { newRecord } from '../../src/app/table/record.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { MemoryStore } from '../support/memory-store.ts';
import { seatPhones } from '../support/phones.ts';
import { seededIds } from '../support/seeded.ts';
import { FakeRelay } from '../sync/fake-relay.ts';
import { Timeline } from '../sync/timeline.ts';
import { checkClaims, checkEnd, isSettled } from './checks.ts';
import { FAULTS, heal } from './faults.ts';
import { Page } from './page.ts';
import { play } from './play.ts';

const STEPS = 50;
/** Longer than the longest wait after a relay's refusal. */
const HEALING_SECONDS = 900;

/** A device: its disk, its clock and its place on the network outlive its pages. */
class Phone {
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
    this.close();
    const { invite, newId, timeline } = this.run;
    const record = newRecord({ newId, world: { now: this.now, random: timeline.random } }, { ...invite, shared: true });
    const store = new MemoryStore();
    void store.add(record);
    Object.assign(this, { device: record.device, store, disk: store.disk(record), isScarred: false });
    /** The ids of the events that this phone has shown as saved. */
    this.saved = new Set();
  }
}

/** One evening at one table, all of it from one seed. */
export class Run {
  connections = [];
  wires = [];
  faults = [];
  /** How often each fault and each type of event came up. */
  seen = new Map();
  isHealed = false;

  constructor(seed, trace = () => {}) {
    this.trace = trace;
    this.timeline = new Timeline(seed);
    this.roll = this.timeline.roll;
    this.newId = seededIds(this.roll);
    [this.game, this.rules] = this.pick(Object.entries({ fantasy, d0 }));
    const relays = ['ws://one.test', 'ws://two.test'].slice(0, this.pick([0, 1, 1, 1, 2]));
    this.relays = new Map(relays.map((url) => [url, new FakeRelay(this.timeline)]));
    this.invite = { id: this.newId(), key: this.timeline.random(32), keyNumber: 1, relays, stun: [] };
    const count = this.pick(this.roll(8) === 1 ? [5, 6, 7, 8] : [2, 2, 3, 3, 4]);
    this.phones = Array.from({ length: count }, (_, at) => new Phone(this, `phone ${at}`));
    /** Another table of the same game, to bring in and to visit from. */
    [this.elsewhere] = seatPhones(this.rules, this.game, ['Traveller'], ~seed);
  }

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

  async go() {
    await this.#found();
    // Each run has only some of the faults: with all of them at once, little would get far enough to go wrong.
    const faults = Object.entries(FAULTS).filter(() => this.roll(2) === 1);
    for (let step = 0; step < STEPS; step++) {
      const phone = this.pick(this.phones);
      const page = this.pick(phone.pages);
      const [name, fault] = this.pick(faults) ?? [];
      if (!page) phone.open();
      else if (page.isAsleep && this.roll(2) === 1) page.wake();
      else if (!page.isReady) continue;
      else if (fault && this.roll(3) === 1) fault(page, this) !== false && this.note(name, phone.name);
      else if (this.relays.size === 0 && this.roll(5) === 1) FAULTS['lossy pipe'](page, this);
      else for (let moves = this.roll(3); moves > 0; moves--) play(page, this);
      if (page?.sync) checkClaims(page, this);
      await this.timeline.pass(this.pick([0, 1, 5, 30, 100, 300, 1_500]));
    }
    await heal(this);
    for (let second = 0; second < HEALING_SECONDS && !isSettled(this); second++) await this.timeline.pass(1_000);
    await checkEnd(this);
  }

  async #found() {
    const [founder] = this.phones;
    const actor = { seat: null, device: founder.device, now: founder.now, newId: this.newId, roll: this.roll };
    const { whole, events } = foundTable(this.invite.id, actor, 'The Salt Road', this.game, 'Founder', 1);
    await founder.disk.append([whole], events);
    founder.open();
    const [page] = founder.pages;
    while (!page.table?.log) await this.timeline.pass(50);
    // A longer past takes the mailbox's other path.
    for (let moves = this.roll(20) === 1 ? 150 : 6 + this.roll(12); moves > 0; moves--) play(page, this);
    page.sync.expectNewcomer();
    await this.timeline.pass(50);
    // An invite can come with the table, as a file does.
    for (const phone of this.phones.slice(1)) {
      if (this.relays.size === 0) await phone.disk.append([page.engine.replica.diff()], page.engine.replica.size);
      if (this.roll(4) > 1) phone.open();
    }
  }
}
