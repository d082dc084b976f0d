import { Convention } from '../../src/app/convention/convention.ts';
import { Registry } from '../../src/app/runtime/registry.ts';
import { answer } from '../../src/games/fantasy/conflict/answers.ts';
import { recordResult } from '../../src/games/fantasy/conflict/closing.ts';
import { suggest } from '../../src/games/fantasy/conflict/dividing.ts';
import { openConflict } from '../../src/games/fantasy/conflict/members.ts';
import { divide } from '../../src/games/fantasy/conflict/spending.ts';
import { leaveToWorld } from '../../src/games/fantasy/heirs/leaving.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { isRefusal } from '../../src/log/gate.ts';
import { inTurn } from '../../src/table/convention/deal.ts';
import { runTable } from '../../src/table/convention/guest.ts';
import { slotToJoin } from '../../src/table/convention/plan.ts';
import { knownAfter, sitDown } from '../../src/table/convention/sitting.ts';
import { NO_LISTING } from '../../src/table/convention/state.ts';
import { giveFact } from '../../src/table/ending/ending.ts';
import { writeNote } from '../../src/table/notes.ts';
import { endSession, startSession } from '../../src/table/sessions.ts';
import { nameOf } from '../../src/ui/context/names.ts';
import { tableOf } from '../campaign/support.ts';
import { sheet, theList } from '../fantasy/support.ts';
import { MemoryStore } from '../support/memory-store.ts';
import { meet, Phone } from '../support/phones.ts';
import { seededIds } from '../support/seeded.ts';
import { QUIET_PAGE } from '../support/surroundings.ts';
import { FakeRelay } from '../sync/fake-relay.ts';
import { Timeline } from '../sync/timeline.ts';

export const NO_HOSTS = { relays: [], stun: [] };
export const RELAY = { relays: ['ws://relay.test'], stun: [] };

export const plan = (name, slot = 1, listing = {}) => ({ name, slot, listing: { ...NO_LISTING, ...listing } });
export const note = (title, text = '') => writeNote({ topic: 'place', title, text, removed: false });
export const seatNames = (state) => Object.values(state.seats).map(({ name }) => name);

function done(result) {
  if (isRefusal(result)) throw new Error(`Refused: ${result.refused}`);
  return result;
}

/** An organiser's device that holds the table of `founder` as its world. Guests meet it by `meet`. */
export async function hallOf(founder, rules, clock) {
  const timeline = new Timeline(99);
  const { roll, random } = timeline;
  // A write waits a moment for the screen to paint, and the board waits for the write.
  const after = (ms, run) => {
    if (ms <= 100) setImmediate(() => timeline.pass(ms));
    return timeline.after(ms, run);
  };
  const [relay, newId] = [new FakeRelay(timeline), seededIds(roll)];
  const socket = (_, listeners) => relay.connect({ isOnline: true, outages: 0, relayBytes: 0 }, listeners);
  /** A page of the app, on a new device unless it is given a store. */
  const page = (store = new MemoryStore()) =>
    new Registry({
      ...{ build: 'one', store, newId, roll, findRules: async () => rules, ...QUIET_PAGE },
      platform: {
        now: () => (clock.now = Math.max(clock.now + 1, timeline.now)),
        after,
        random,
        socket,
        peerConnection: null,
      },
    });
  const boardOn = async (tables) => {
    const world = await tables.open(founder.log.table);
    await world.whenLive();
    return { tables, world, convention: new Convention({ tables, world, game: rules }) };
  };
  const store = new MemoryStore();
  await page(store).add({ id: founder.log.table, device: founder.device }, founder.engine.contents());
  const { tables, world, convention } = await boardOn(page(store));

  return {
    ...{ store, tables, world, convention, timeline, relay, page, boardOn },
    state: () => world.log.state,
    plan: async (plans, hosts = NO_HOSTS) => done(await convention.sendOut(plans, hosts)),
    async deal(ids) {
      const hands = inTurn(convention.undealt(), ids.length);
      return done(await convention.deal(ids.map((table, at) => ({ table, hand: hands[at] }))));
    },
    /** For the slot whose turn it is, with their hands. */
    async sendOut(...names) {
      const ids = await this.plan(names.map((name) => plan(name, slotToJoin(world.log.state))));
      await this.deal(ids);
      return ids;
    },
    /** A guest, seated at a table that was sent out. `choice` is a name or `{seat}`, and `before` their phone's last table. */
    async sit(table, choice, before) {
      const held = await tables.open(table);
      await held.whenLive();
      const phone = new Phone({ table, roll, newId, clock }, rules);
      phone.known = before?.known;
      phone.sit = (picked) => {
        phone.act(sitDown(picked.seat ? picked : { name: picked }, phone.known));
        phone.known = knownAfter(phone.log, phone.device, phone.known);
      };
      meet(phone, held);
      phone.sit(choice);
      meet(phone, held);
      return phone;
    },
    async hear(...phones) {
      const held = await convention.following.live(phones[0].log.table);
      meet(held, ...phones);
    },
    async bringHome(...phones) {
      await this.hear(...phones);
      return done(await convention.bringHome(phones[0].log.table));
    },
  };
}

/** Dara has left three to the world. Olli, the organiser, keeps Own. */
export async function saltRoad() {
  const clock = { now: Date.UTC(2026, 0, 1) };
  const olli = tableOf({ Olli: ['Own'], Dara: ['Mori', 'Grum', 'Ilse'] }, 1, clock);
  olli.list('Grum', 'Own', 'Mori', 'Ilse', 'Grum');
  for (const name of ['Mori', 'Grum', 'Ilse']) olli.act(leaveToWorld(olli.id[name]));
  olli.act(note('The Ford'));
  const hall = await hallOf(olli, fantasy, clock);
  const hands = ({ length }) =>
    inTurn(hall.convention.undealt(), length).map((hand) => hand.map((id) => nameOf(hall.state(), id)));
  return Object.assign(hall, {
    id: olli.id,
    clock,
    hands: (...names) => hands(names),
    list: () => theList({ state: hall.state() }),
  });
}

/** A GM and a player, whose new character loses to the GM's and accepts a bargain. `end` ends the session. */
export async function evening(hall, table, gmName, name, character, before = {}) {
  const [gm, player] = [await hall.sit(table, gmName, before.gm), await hall.sit(table, name, before.player)];
  meet(gm, player);
  gm.act(runTable());
  const session = gm.act(startSession(gm.seat, [player.seat]));
  const [foe, hero] = [sheet(gm, `Foe of ${character}`, { grim: 3 }), sheet(player, character, { bold: 4 })];
  meet(gm, player);
  const sides = [foe, hero].map((character, side) => ({ character, side }));
  const conflict = gm.act(openConflict(session, sides));
  gm.act(recordResult(conflict, [{ character: foe, successes: 1 }]));
  gm.act(divide(conflict, foe, hero, 1));
  gm.act(suggest(conflict, foe, hero, `${character} pays the toll`, null));
  gm.act(answer(conflict, foe, hero, 'accept'));
  gm.act(giveFact(session, gm.seat, `${character} was here`));
  meet(gm, player);
  await hall.hear(gm, player);
  const end = () => {
    gm.act(endSession(session));
    return hall.bringHome(gm, player);
  };
  return { gm, player, session, hero, end };
}
