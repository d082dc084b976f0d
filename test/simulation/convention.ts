import { Convention } from '../../src/app/convention/convention.ts';
import { foundTable } from '../../src/app/runtime/founding.ts';
import { inviteOf } from '../../src/app/runtime/record.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { leaveToWorld } from '../../src/games/fantasy/heirs/leaving.ts';
import { addEntry } from '../../src/games/fantasy/list/by-hand.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { makeSheet } from '../../src/games/fantasy/sheets.ts';
import { isRefusal } from '../../src/log/gate.ts';
import { readTableFile, writeTableFile } from '../../src/sync/file/table-file.ts';
import { cardOf, welcome } from '../../src/table/card/card.ts';
import { inTurn } from '../../src/table/convention/deal.ts';
import { runTable, welcomeLatecomers } from '../../src/table/convention/guest.ts';
import { undoHomecoming } from '../../src/table/convention/homecoming.ts';
import { assignScenario, listTable } from '../../src/table/convention/plan.ts';
import { knownAfter, sitDown } from '../../src/table/convention/sitting.ts';
import { NO_LISTING } from '../../src/table/convention/state.ts';
import { writeNote } from '../../src/table/notes.ts';
import { endSession, openSessions } from '../../src/table/sessions.ts';
import { hasPage } from '../../src/table/world/pages.ts';
import { seatPhones } from '../support/phones.ts';
import { seededIds } from '../support/seeded.ts';
import { FakeRelay } from '../sync/fake-relay.ts';
import { Timeline } from '../sync/timeline.ts';
import { checkEnd, isSettled, isSettledButForLoneTabs } from './checks.ts';
import { checkHomecoming, checkPeople, holdsKey } from './convention-checks.ts';
import { heal } from './faults.ts';
import { Group, HEALING_SECONDS, Phone } from './group.ts';
import { checkPictures } from './pictures.ts';
import { play } from './play.ts';

const [SLOTS, TABLES, GUESTS, ROUNDS] = [2, 8, 6, 50];
const GAMES = { fantasy, d0 };

function byFile(table) {
  const filed = { invite: inviteOf(table.record.peek()), name: '', update: table.contents().whole };
  return readTableFile(writeTableFile({ tables: [filed], extras: {} })).tables[0].update;
}

function listNewCharacter({ act }, name, seat) {
  const made = act(makeSheet({ name, traits: [{ name: 'sailor', value: 3 }] }, seat));
  if (!isRefusal(made)) act(addEntry(made[0].makes));
  return made[0]?.makes;
}

class Guest extends Phone {
  /** The first that it took at each table. */
  seats = [];

  /** A wiping must not hide what it held. */
  wipe() {
    if (this.store) this.check();
    super.wipe();
  }

  check() {
    this.run.expect(!holdsKey(this, this.run.hall.invite), `${this.name} has held the world's key`);
  }
}

/** A table that was sent out. It shares the hall's time, chance and relays, and has faults of its own. */
class Table extends Group {
  constructor(hall, invite, hasNetwork) {
    super();
    for (const shared of ['timeline', 'roll', 'newId', 'game', 'rules', 'faults', 'seen', 'trace', 'connections'])
      this[shared] = hall[shared];
    Object.assign(this, { hall, invite, hasNetwork, relays: hasNetwork ? hall.relays : new Map() });
    this.outOfReach = Object.assign(new FakeRelay(this.timeline), { isUp: false });
    [this.elsewhere] = seatPhones(this.rules, this.game, ['Traveller'], this.roll(2 ** 30));
    this.mishaps = this.someFaults();
  }

  /** The usual random play, and what guests do at a convention. */
  move = (page) => {
    const { table, phone } = page;
    const seat = table.log && table.seat.peek();
    const chance = seat ? this.roll(12) : 0;
    if (table.log && !seat && !phone.hasSat) this.#seat(page);
    else if (seat && phone.card) {
      if (!isRefusal(table.act(welcome(this.rules, phone.card, seat)))) this.note('moved by card', phone.name);
      phone.card = null;
    } else if (chance === 1) table.act(this.roll(2) === 1 ? runTable() : welcomeLatecomers(this.roll(2) === 1));
    else if (chance === 2 && this.game === 'fantasy')
      listNewCharacter({ act: (action) => table.act(action) }, `Hero ${this.roll(99)}`, seat);
    else play(page, this);
  };

  /** As the screen for picking a seat does. */
  #seat({ table, phone }) {
    if (isRefusal(table.act(sitDown({ name: phone.name }, phone.known)))) return;
    if (phone.known) this.note('known by their phone', phone.name);
    phone.hasSat = true;
    phone.seats.push(table.seat.peek());
    phone.known = knownAfter(table.log, phone.device, phone.known);
  }
}

/** A whole convention from one seed. This group holds the world: the organiser's device, and two helpers'. */
export class ConventionRun extends Group {
  #guests = [];
  #boards = new WeakMap();

  constructor(seed, trace = () => {}) {
    super();
    this.trace = trace;
    this.timeline = new Timeline(seed);
    this.roll = this.timeline.roll;
    this.newId = seededIds(this.roll);
    this.game = seed % 4 === 0 ? 'd0' : 'fantasy';
    this.rules = GAMES[this.game];
    const relays = ['ws://one.test', 'ws://two.test'].slice(0, this.pick([1, 1, 2]));
    this.relays = new Map(relays.map((url) => [url, new FakeRelay(this.timeline)]));
    this.invite = { id: this.newId(), key: this.timeline.random(32), keyNumber: 1, relays, stun: [] };
    this.phones = ['the organiser', 'helper 1', 'helper 2'].map((name) => new Phone(this, name));
  }

  async go() {
    await this.#found();
    const cards = await this.#plan();
    for (let slot = 1; slot <= SLOTS && this.faults.length === 0; slot++) {
      const before = structuredClone(this.#page.table.log.state);
      const invites = cards.slice((slot - 1) * TABLES, slot * TABLES);
      // Half the time, people sit down and begin before the deal.
      const isLate = this.roll(2) === 1;
      if (!isLate) await this.#deal(invites);
      const tables = await this.#sitDown(slot, invites);
      if (isLate) {
        await this.#play(tables, ROUNDS / 5, false);
        await this.#deal(invites);
      }
      await this.#play(tables, isLate ? ROUNDS - ROUNDS / 5 : ROUNDS, true);
      await this.#heal(tables);
      if (this.faults.length > 0) return;
      await this.#bringHome(tables);
      const logs = tables.map(({ pages }) => pages[0].table.log);
      checkHomecoming(this, this.#page.table.log, before, logs);
      checkPeople(this, this.#page.table.log, this.#guests);
      await checkEnd(this);
      for (const guest of this.#guests) guest.check();
    }
    this.expect(holdsKey(this.phones[0], this.invite), 'the search for the key would not have found it');
  }

  get #page() {
    return this.phones[0].pages[0];
  }

  /** As the board does, whenever it is on the screen. */
  #board(page = this.#page) {
    if (!page?.isReady || !page.table.log) return null;
    const setup = { tables: page.tables, world: page.table, game: this.rules };
    const board = this.#boards.get(page) ?? new Convention({ ...setup, clientId: () => this.roll(2 ** 31) });
    this.#boards.set(page, board);
    board.follow().catch(page.report);
    return board;
  }

  async #until(isSo, what) {
    for (let second = 0; second < HEALING_SECONDS && !isSo(); second++) await this.timeline.pass(1_000);
    if (what && !isSo()) throw new Error(`It never came about that ${what}`);
  }

  /** Time must pass for the disk to answer. */
  async #wait(promise) {
    let isDone = false;
    const done = () => (isDone = true);
    promise.then(done, done);
    await this.#until(() => isDone, 'the organiser’s device answered');
    return promise;
  }

  async #found() {
    const [{ device, now, disk }] = this.phones;
    const actor = { seat: null, device, now, newId: this.newId, roll: this.roll };
    const { whole, events } = foundTable(this.invite.id, actor, 'The Salt Road', this.game, 'Organiser', {
      clientId: 1,
    });
    await disk.append([whole], events);
    for (const phone of this.phones) phone.open();
    await this.#until(() => this.#page.table?.log, 'the world opened');
    const { table } = this.#page;
    const act = (action) => table.act(action);
    act(writeNote({ topic: 'place', title: 'The Ford', text: 'Shallow in summer.', removed: false }));
    for (let at = 0; at < 2 * TABLES && this.game === 'fantasy'; at++)
      act(leaveToWorld(listNewCharacter({ act }, `Elder ${at}`, table.seat.peek())));
  }

  /** Every slot's cards, the day before. */
  async #plan() {
    const plans = Array.from({ length: SLOTS * TABLES }, (_, at) => ({
      name: `Table ${(at % TABLES) + 1}`,
      slot: Math.floor(at / TABLES) + 1,
      listing: NO_LISTING,
    }));
    const ids = await this.#wait(this.#board().sendOut(plans, this.invite));
    if (isRefusal(ids)) throw new Error(`The tables were not sent out: ${ids.refused}`);
    const release = this.#board().hold(ids);
    const held = await this.#wait(Promise.all(ids.map((id) => this.#board().following.live(id))));
    await this.#until(
      () => isSettled(this) && held.every((one) => one.syncStatus.peek().opensInvite),
      'the cards were ready',
    );
    release();
    return held.map((one) => inviteOf(one.record.peek()));
  }

  async #deal(invites) {
    const hands = inTurn(this.#board().undealt(), TABLES).map((hand, at) => ({ table: invites[at].id, hand }));
    const dealt = await this.#wait(this.#board().deal(hands));
    if (isRefusal(dealt)) throw new Error(`The tables were not dealt to: ${dealt.refused}`);
    if (hands.some(({ hand }) => hand.length > 0)) this.note('hands dealt');
  }

  /** In the second slot most guests move on. The last table has no network, and keeps its guests. */
  async #sitDown(slot, invites) {
    const held = await this.#wait(Promise.all(invites.map(({ id }) => this.#board().following.live(id))));
    const tables = invites.map((invite, at) => new Table(this, invite, at < TABLES - 1));
    for (let at = 0; at < TABLES * GUESTS; at++) {
      const first = Math.floor(at / GUESTS);
      const seating = first === TABLES - 1 ? first : (first + (slot - 1) * (at % GUESTS)) % (TABLES - 1);
      const table = tables[seating];
      const guest = this.#guests[at] ?? new Guest(table, `guest ${at}`);
      if (this.#guests[at]) this.#moveOn(guest, table);
      this.#guests[at] = guest;
      if (at % 5 === 0) guest.skew = this.pick([-3, 3]) * 86_400_000;
      table.phones = [...(table.phones ?? []), guest];
      if (!table.hasNetwork) await guest.disk.append([byFile(held[seating])], held[seating].events);
      if (this.roll(4) > 1) guest.open();
    }
    await this.timeline.pass(1_000);
    return tables;
  }

  #moveOn(guest, table) {
    const { log, seat } = guest.pages[0].table;
    const own = Object.values(log.state.characters).find(
      (one) => hasPage(one) && one.seat === seat.peek() && !one.left,
    );
    guest.card = own && cardOf(log, this.rules, own.id);
    guest.hasSat = false;
    guest.join(table);
  }

  async #play(tables, rounds, isOrganised) {
    const mishaps = this.someFaults();
    this.isHealed = false;
    for (let round = 0; round < rounds; round++) {
      for (const table of tables) table.step(table.mishaps, table.move);
      if (isOrganised) this.step(mishaps, (page) => this.#organise(page, tables));
      for (const page of this.phones[0].pages) this.#board(page)?.rows();
      await this.timeline.pass(this.pick([0, 1, 5, 30, 100, 300, 1_500]));
    }
  }

  /** Too soon, so that late changes follow. */
  #organise(page, tables) {
    const { id } = this.pick(tables).invite;
    const noting = (what) => (result) => isRefusal(result) || this.note(what, page.phone.name);
    if (this.roll(12) === 1) page.table.act(assignScenario(id, { envelope: id, title: 'Toll' }, 'A troll.'));
    else if (this.roll(6) === 1) page.table.act(listTable(id, { ...NO_LISTING, seats: this.roll(6) }));
    else if (this.roll(3) === 1) noting('homecoming undone')(page.table.act(undoHomecoming(id)));
    else if (page.phone === this.phones[0]) this.#board(page)?.bringHome(id).then(noting('home early'), page.report);
  }

  async #heal(tables) {
    // Eight events a minute cannot serve a whole hall.
    for (const relay of this.relays.values()) Object.assign(relay, { ration: undefined, isUnrationed: true });
    for (const group of [this, ...tables]) await heal(group);
    const isLone = (group) => group.hasNetwork === false && isSettledButForLoneTabs(group);
    await this.#until(() => this.#board() && [this, ...tables].every((one) => isSettled(one) || isLone(one)));
    for (const table of tables) await checkEnd(table);
    for (const table of tables) if (this.faults.length === 0) await checkPictures(table);
  }

  async #bringHome(tables) {
    const board = this.#board();
    for (const { invite, hasNetwork, pages } of tables.toSorted(() => this.roll(3) - 2)) {
      const [theirs, ours] = [pages[0].table, await this.#wait(board.following.live(invite.id))];
      for (const { id } of openSessions(theirs.log.state)) theirs.act(endSession(id));
      if (!hasNetwork) {
        this.expect(!Object.keys(ours.log.state.seats).length, 'the table with no network was heard from');
        await this.#wait(ours.merge(byFile(theirs)));
      }
      const hasAll = () => pages[0].ids.every((id) => ours.engine.replica.rows().some(([held]) => held === id));
      await this.#until(() => ours.events >= theirs.events && hasAll(), 'the board had all of a table');
      const first = await this.#wait(board.bringHome(invite.id));
      this.expect(!isRefusal(first) || first.refused === 'nothing-new', `a homecoming was refused: ${first.refused}`);
      this.expect((await this.#wait(board.bringHome(invite.id))).refused === 'nothing-new', 'a table came home twice');
    }
    await this.#until(() => isSettled(this));
  }
}
