import { Engine } from '../../src/app/runtime/engine.ts';
import { isRefusal } from '../../src/log/gate.ts';
import { takeNewSeat } from '../../src/table/seats.ts';
import { makeTable } from '../../src/table/table.ts';
import { format } from '../../src/words/t.ts';
import { MemoryDisk } from './memory-disk.ts';
import { seededIds, seededRoll } from './seeded.ts';

/** The production engine with no browser. Phones are apart until `meet`. */
export class Phone {
  /** Added to the shared clock. */
  skew = 0;

  constructor(world, rules) {
    const { table, roll, newId, clock } = world;
    this.disk = new MemoryDisk();
    this.device = newId();
    const now = () => {
      clock.now += 1_000;
      return clock.now + this.skew;
    };
    const later = (run) => setTimeout(run);
    this.engine = new Engine({
      table,
      device: this.device,
      disk: this.disk,
      later,
      now,
      newId,
      roll,
      clientId: roll(2 ** 31),
    });
    this.log = this.engine.follow(rules);
  }

  get state() {
    return this.log.state;
  }

  get seat() {
    return this.engine.actor.seat;
  }

  /** Gives the id of the action's first event. Throws when it is refused. */
  act(action) {
    const events = this.engine.act(action);
    if (isRefusal(events)) throw new Error(`Refused, ${events.refused}: ${format(events.reason)}`);
    return events[0]?.id;
  }

  /** Gives the refusal's code, or undefined when the action went through. */
  refused(action) {
    return this.engine.act(action).refused;
  }

  get notices() {
    return Object.values(this.state.notices).map((notice) => format(notice.text));
  }
}

export function meet(...phones) {
  const replicas = phones.map((phone) => phone.engine.replica);
  for (const to of replicas) for (const from of replicas) to.apply(from.diff(to.vector()), 'elsewhere');
}

/** A table with a seated phone for each name, all up to date. Tables with one `clock` share their time. */
export function seatPhones(rules, game, names, seed = 1, clock = { now: Date.UTC(2026, 0, 1) }) {
  const roll = seededRoll(seed);
  const newId = seededIds(roll);
  const world = { table: newId(), roll, newId, clock };
  const phones = names.map(() => new Phone(world, rules));
  phones[0].act(makeTable('The Salt Road', game));
  for (const [at, phone] of phones.entries()) phone.act(takeNewSeat(names[at]));
  meet(...phones);
  return phones;
}
