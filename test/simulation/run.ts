import { foundTable } from '../../src/app/runtime/founding.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { seatPhones } from '../support/phones.ts';
import { seededIds } from '../support/seeded.ts';
import { FakeRelay } from '../sync/fake-relay.ts';
import { Timeline } from '../sync/timeline.ts';
import { checkEnd, isSettled } from './checks.ts';
import { heal } from './faults.ts';
import { Group, HEALING_SECONDS, Phone } from './group.ts';
import { changeKey } from './key-change.ts';
import { checkFreed, checkPictures } from './pictures.ts';
import { play } from './play.ts';

const STEPS = 50;

/** One evening at one table, all of it from one seed. */
export class Run extends Group {
  constructor(seed, trace = () => {}) {
    super();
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

  async go() {
    await this.#found();
    const faults = this.someFaults();
    for (let step = 0; step < STEPS; step++) {
      if (this.step(faults)) await this.timeline.pass(this.pick([0, 1, 5, 30, 100, 300, 1_500]));
    }
    await heal(this);
    for (let second = 0; second < HEALING_SECONDS && !isSettled(this); second++) await this.timeline.pass(1_000);
    await checkEnd(this);
    if (this.faults.length === 0) await checkPictures(this);
    if (this.faults.length === 0) await checkFreed(this);
    if (this.faults.length === 0 && this.relays.size > 0 && this.roll(8) === 1) await changeKey(this);
  }

  async #found() {
    const [founder] = this.phones;
    for (const relay of this.relays.values()) relay.isUnrationed = this.roll(2) === 1;
    const actor = { seat: null, device: founder.device, now: founder.now, newId: this.newId, roll: this.roll };
    const { whole, events } = foundTable(this.invite.id, actor, 'The Salt Road', this.game, 'Founder', { clientId: 1 });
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
