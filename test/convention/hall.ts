import { Convention } from '../../src/app/convention/convention.ts';
import { Registry } from '../../src/app/runtime/registry.ts';
import { isRefusal } from '../../src/log/gate.ts';
import { takeNewSeat } from '../../src/table/seats.ts';
import { MemoryStore } from '../support/memory-store.ts';
import { meet, Phone } from '../support/phones.ts';
import { seededIds } from '../support/seeded.ts';
import { QUIET_PAGE } from '../support/surroundings.ts';
import { Timeline } from '../sync/timeline.ts';

export const NO_HOSTS = { relays: [], stun: [] };

/** An organiser's device that holds the table of `founder` as its world. Guests meet it by `meet`. */
export async function hallOf(founder, rules, clock) {
  const { roll, after, random } = new Timeline(99);
  const [store, newId] = [new MemoryStore(), seededIds(roll)];
  const tables = new Registry({
    build: 'one',
    store,
    platform: { now: () => ++clock.now, after, random, socket: null, peerConnection: null },
    newId,
    roll,
    findRules: async () => rules,
    ...QUIET_PAGE,
  });
  await tables.add({ id: founder.log.table, device: founder.device }, founder.engine.contents());
  const world = await tables.open(founder.log.table);
  await world.whenLive();
  const convention = new Convention({ tables, world, game: rules });
  const done = (result) => {
    if (isRefusal(result)) throw new Error(`Refused: ${result.refused}`);
    return result;
  };

  return {
    ...{ store, tables, world, convention },
    state: () => world.log.state,
    sendOut: async (...names) => done(await convention.sendOut(convention.deal(names), NO_HOSTS)),
    /** A guest's phone, seated at a table that was sent out. */
    async sit(table, name) {
      const held = await tables.open(table);
      await held.whenLive();
      const phone = new Phone({ table, roll, newId, clock }, rules);
      meet(phone, held);
      phone.act(takeNewSeat(name));
      meet(phone, held);
      return phone;
    },
    hear: async (...phones) => meet(await tables.open(phones[0].log.table), ...phones),
    async bringHome(...phones) {
      await this.hear(...phones);
      return done(await convention.bringHome(phones[0].log.table));
    },
  };
}
