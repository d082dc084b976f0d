import { expect, test } from 'vitest';
import { Convention } from '../../src/app/convention/convention.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { answer } from '../../src/games/fantasy/conflict/answers.ts';
import { recordResult } from '../../src/games/fantasy/conflict/closing.ts';
import { suggest } from '../../src/games/fantasy/conflict/dividing.ts';
import { openConflict } from '../../src/games/fantasy/conflict/members.ts';
import { divide } from '../../src/games/fantasy/conflict/spending.ts';
import { leaveToWorld } from '../../src/games/fantasy/heirs/leaving.ts';
import { adopt } from '../../src/games/fantasy/heirs/offers.ts';
import { addEntry } from '../../src/games/fantasy/list/by-hand.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { undo } from '../../src/log/undo.ts';
import { cardOf, welcome } from '../../src/table/card/card.ts';
import { setEndTime } from '../../src/table/care/end-time.ts';
import { addTopic } from '../../src/table/care/topics.ts';
import { writeOnSheet } from '../../src/table/character/events.ts';
import { giveUp } from '../../src/table/convention/deal.ts';
import { runTable, showInHall } from '../../src/table/convention/guest.ts';
import { earlierItems } from '../../src/table/convention/hall.ts';
import { undoHomecoming } from '../../src/table/convention/homecoming.ts';
import { giveFact } from '../../src/table/ending/ending.ts';
import { writeNote } from '../../src/table/notes.ts';
import { expected } from '../../src/table/parallel.ts';
import { endSession, startSession } from '../../src/table/sessions.ts';
import { nameOf, playerOf, wording } from '../../src/ui/context/names.ts';
import { readFantasy } from '../../src/ui/fantasy/playtest/reading.ts';
import { format } from '../../src/words/t.ts';
import { tableOf } from '../campaign/support.ts';
import { GUNMAN } from '../d0/sheets.ts';
import { example, make, spend as spendTraits } from '../d0/support.ts';
import { sheet, theList } from '../fantasy/support.ts';
import { meet } from '../support/phones.ts';
import { hallOf, NO_HOSTS } from './hall.ts';

const note = (title) => writeNote({ topic: 'place', title, text: '', removed: false });
const seatNames = (state) => Object.values(state.seats).map(({ name }) => name);

/** Dara has left three to the world. Olli, the organiser, keeps Own. */
async function saltRoad() {
  const clock = { now: Date.UTC(2026, 0, 1) };
  const olli = tableOf({ Olli: ['Own'], Dara: ['Mori', 'Grum', 'Ilse'] }, 1, clock);
  olli.list('Grum', 'Own', 'Mori', 'Ilse', 'Grum');
  for (const name of ['Mori', 'Grum', 'Ilse']) olli.act(leaveToWorld(olli.id[name]));
  olli.act(note('The Ford'));
  const hall = await hallOf(olli, fantasy, clock);
  const hands = (...names) => hall.convention.deal(names).map(({ hand }) => hand.map((id) => nameOf(hall.state(), id)));
  return Object.assign(hall, { id: olli.id, hands, list: () => theList({ state: hall.state() }) });
}

/** A GM and a player, whose new character loses to the GM's and accepts a bargain. */
async function evening(hall, table, gmName, name, character) {
  const [gm, player] = [await hall.sit(table, gmName), await hall.sit(table, name)];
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
  return { gm, player, session, hero };
}

test('the deal goes in turn from the top of the List, and each table has its own key and only its hand', async () => {
  const hall = await saltRoad();
  expect(hall.hands('A', 'B')).toEqual([['Grum', 'Ilse'], ['Mori']]);
  const [a, b] = await hall.sendOut('A', 'B');
  const [ann, bo] = [await hall.sit(a, 'Ann'), await hall.sit(b, 'Bo')];
  expect([theList(ann), theList(bo)]).toEqual([['Grum', 'Ilse', 'Grum'], ['Mori']]);
  expect([seatNames(ann.state), Object.keys(ann.state.notes).length]).toEqual([['Ann'], 1]);
  expect(ann.state.convention.origin).toEqual({ world: 'The Salt Road', slot: 1, earlier: [] });
  expect(new Set([...hall.store.records.values()].map(({ key }) => key.join())).size).toBe(3);
  expect(hall.hands('C')).toEqual([[]]);
});

test('a refused or failed sending leaves nothing behind', async () => {
  const hall = await saltRoad();
  const refused = async (...plans) => (await hall.convention.sendOut(plans, NO_HOSTS)).refused;
  const plan = (name, ...hand) => ({ name, hand });
  expect(await refused(plan('A', hall.id.Mori), plan('B', hall.id.Mori))).toBe('dealt');
  expect(await refused(plan('A', hall.id.Own))).toBe('dealt');
  expect(await refused(plan('A'), plan('a'))).toBe('same-name');
  expect(await refused(plan(' '))).toBe('invalid');
  expect(await refused()).toBe('how-many');
  const { add } = hall.store;
  hall.store.add = (record, contents) =>
    record.name === 'B' ? Promise.reject(new Error('Full')) : add(record, contents);
  await expect(refused(plan('A'), plan('B'))).rejects.toThrow('Full');
  expect([hall.store.records.size, hall.convention.rows()]).toEqual([1, []]);
});

test('the board and the hall follow a table, the hall only while it has the yes of whoever runs it', async () => {
  const hall = await saltRoad();
  const [a] = await hall.sendOut('A', 'B');
  const { gm, player, session } = await evening(hall, a, 'Ann', 'Ben', 'Kit');
  gm.act(setEndTime(session, 5));
  await hall.hear(gm);
  expect(hall.convention.rows()).toMatchObject([
    { where: 'out', stage: 'playing', gm: 'Ann', players: ['Ben'], until: 5, heardAt: expect.any(Number) },
    { where: 'out', stage: 'waiting', gm: null, players: [], heardAt: null },
  ]);
  const told = () => hall.convention.hall(wording).flatMap(({ items }) => items.map(({ words }) => words));
  expect(told()).toEqual([]);
  expect(showInHall(true)(player.state, player).refused).toBe('not-runner');
  gm.act(showInHall(true));
  await hall.hear(gm, player);
  expect(told()).toEqual(['Kit was here', 'Kit pays the toll']);
  player.act(showInHall(false));
  await hall.hear(player);
  expect(told()).toEqual([]);
});

test('after a homecoming the hall’s List has no name that was written at a table which gave no yes', async () => {
  const hall = await saltRoad();
  const shown = (convention = hall.convention) => convention.hallList().map((id) => nameOf(hall.state(), id));
  const [a, b] = await hall.sendOut('A', 'B');
  const silent = await evening(hall, a, 'Ann', 'Ben', 'Kit');
  const willing = await evening(hall, b, 'Bo', 'Eve', 'Lark');
  const { Grum } = hall.id;
  silent.gm.act(writeOnSheet(Grum, 'name', 'Our private joke', [silent.gm.state.characters[Grum].name.version]));
  silent.gm.act(leaveToWorld(silent.hero));
  willing.gm.act(showInHall(true));
  await hall.bringHome(silent.gm);
  await hall.bringHome(willing.gm);
  expect(shown()).toEqual(['Own', 'Mori', 'Ilse', 'Lark']);

  // Being dealt Kit is no yes for the table that named them.
  for (const name of ['C', 'D']) {
    const gm = await hall.sit((await hall.sendOut(name))[0], name);
    gm.act(runTable());
    gm.act(showInHall(true));
    await hall.bringHome(gm);
  }
  const reopened = new Convention({ tables: hall.tables, world: hall.world, game: fantasy });
  await reopened.follow();
  expect(shown(reopened)).toEqual(['Own', 'Mori', 'Ilse', 'Lark']);

  willing.gm.act(showInHall(false));
  await hall.hear(willing.gm);
  expect(shown()).toEqual(['Own', 'Mori', 'Ilse']);
});

test('a table gets the world’s own topics to leave out, and brings home only those that it added', async () => {
  const hall = await saltRoad();
  const topics = (state) => Object.values(state.care.topics).map(({ text }) => text);
  hall.world.act(addTopic({ text: 'Spiders', limit: 'out' }));
  const ann = await hall.sit((await hall.sendOut('A'))[0], 'Ann');
  expect(topics(ann.state)).toEqual(['Spiders']);
  ann.act(addTopic({ text: 'Fire', limit: 'out' }));
  await hall.bringHome(ann);
  expect(topics(hall.state())).toEqual(['Spiders', 'Fire']);
  expect(topics((await hall.sit((await hall.sendOut('B'))[0], 'Bo')).state)).toEqual(['Spiders']);
});

test('coming home twice and after late changes doubles nothing, and namesakes stay two people', async () => {
  const hall = await saltRoad();
  const [a, b] = await hall.sendOut('A', 'B');
  const one = await evening(hall, a, 'Ann', 'Ben', 'Kit');
  const two = await evening(hall, b, 'Bo', 'Ben', 'Lark');
  const cy = await hall.sit(a, 'Cy');
  cy.act(adopt(one.session, cy.seat, cy.state.list[0].id));
  await hall.bringHome(two.gm);
  await hall.bringHome(cy);
  expect((await hall.convention.bringHome(a)).refused).toBe('nothing-new');
  expect(hall.list()).toEqual(['(Grum)', 'Own', 'Mori', 'Ilse', 'Grum', 'Kit', 'Lark']);

  one.gm.act(addEntry(one.hero));
  await hall.hear(one.gm);
  expect(hall.convention.rows().map(({ late }) => late)).toEqual([1, 0]);
  await hall.bringHome(one.gm);
  const state = hall.state();
  expect(hall.list().slice(5)).toEqual(['Kit', 'Lark', 'Kit']);
  expect(seatNames(state).filter((name) => name === 'Ben')).toHaveLength(2);
  expect(Object.values(state.sessions).map(({ from }) => from)).toEqual(['A', 'B']);
  expect([playerOf(state, hall.id.Grum), Object.keys(state.notes).length, state.notices]).toEqual(['Cy', 3, {}]);
  expect(hall.world.log.events.filter(({ type }) => type === 'page.carry')).toEqual([]);

  expect(expected(state).filter((seat) => [one.gm.seat, two.player.seat].includes(seat))).toEqual([]);

  const reading = readFantasy(hall.world.log);
  let step = reading.next();
  while (!step.done) step = reading.next();
  expect(step.value.clashes.map(({ session }) => session)).toEqual([one.session, two.session]);
});

test('the second slot is dealt what the first left, reads what it did, and takes a mover by their card', async () => {
  const hall = await saltRoad();
  const [a, b] = await hall.sendOut('A', 'B');
  const one = await evening(hall, a, 'Ann', 'Ben', 'Kit');
  const two = await evening(hall, b, 'Bo', 'Eve', 'Lark');
  two.player.act(leaveToWorld(two.hero));
  one.gm.act(endSession(one.session));
  await hall.bringHome(one.gm, one.player);
  await hall.bringHome(two.player);
  expect(hall.hands('A', 'B')).toEqual([
    ['Grum', 'Ilse'],
    ['Mori', 'Lark'],
  ]);

  const [c] = await hall.sendOut('A', 'B');
  const ben = await hall.sit(c, 'Benjamin');
  expect(earlierItems(ben.state).map(({ name, items }) => [name, ...items.map(({ words }) => words)])).toEqual([
    ['A', 'Kit pays the toll', 'Kit was here'],
    ['B', 'Lark pays the toll', 'Lark was here'],
  ]);
  ben.act(runTable());
  ben.act(showInHall(true));
  await hall.hear(ben);
  expect(hall.convention.hall(wording).find(({ sent }) => sent.table === c).items).toEqual([]);
  ben.act(welcome(fantasy, cardOf(one.player.log, fantasy, one.hero), ben.seat));
  ben.act(addEntry(one.hero));
  await hall.bringHome(ben);
  const state = hall.state();
  expect(hall.list().slice(5)).toEqual(['Kit', 'Lark', 'Kit']);
  expect(Object.values(state.characters).filter(({ name }) => name.value === 'Kit')).toMatchObject([
    { seat: one.player.seat },
  ]);
  expect([seatNames(state), state.notices]).toEqual([['Olli', 'Dara', 'Ann', 'Ben', 'Bo', 'Eve'], {}]);
  expect(format(hall.world.act(undoHomecoming(a)).reason)).toBe(
    'The play of “A” in slot 2 rests on that. Undo its homecoming first.',
  );
  hall.world.act(undoHomecoming(c));
  hall.world.act(undoHomecoming(a));
  expect(hall.list().slice(5)).toEqual(['Lark']);
});

test('a character’s first player, back with its card, is not taken for the stranger who adopted it', async () => {
  const hall = await saltRoad();
  const [a] = await hall.sendOut('A');
  const { player, hero } = await evening(hall, a, 'Ann', 'Ben', 'Kit');
  const card = cardOf(player.log, fantasy, hero);
  player.act(leaveToWorld(hero));
  await hall.bringHome(player);
  const tables = await hall.sendOut('B', 'C');
  const [dealt, other] = hall.state().convention.sent[tables[0]].hand.includes(hero) ? tables : tables.toReversed();
  const [eve, ben] = [await hall.sit(dealt, 'Eve'), await hall.sit(other, 'Benjamin')];
  const entry = eve.state.list.find(({ character }) => character === hero).id;
  eve.act(adopt(eve.act(startSession(null, [eve.seat])), eve.seat, entry));
  ben.act(welcome(fantasy, card, ben.seat));
  await hall.bringHome(eve);
  await hall.bringHome(ben);
  expect(seatNames(hall.state())).toEqual(['Olli', 'Dara', 'Ann', 'Ben', 'Eve', 'Benjamin']);
});

test('a mover’s first table can come home last, and both homecomings can still be undone', async () => {
  const hall = await saltRoad();
  const [a, b] = await hall.sendOut('A', 'B');
  const before = structuredClone(hall.state());
  const { player, hero } = await evening(hall, a, 'Ann', 'Ben', 'Kit');
  const ben = await hall.sit(b, 'Benjamin');
  ben.act(welcome(fantasy, cardOf(player.log, fantasy, hero), ben.seat));
  ben.act(addEntry(hero));
  await hall.bringHome(ben);
  const between = structuredClone(hall.state());
  await hall.bringHome(player);
  expect(hall.list().slice(5)).toEqual(['Kit', 'Kit']);
  expect(seatNames(hall.state())).toEqual(['Olli', 'Dara', 'Ann', 'Benjamin']);
  expect(format(hall.world.act(undoHomecoming(b)).reason)).toContain('“A” in slot 1');
  hall.world.act(undoHomecoming(a));
  expect(hall.state()).toEqual(between);
  hall.world.act(undoHomecoming(b));
  expect(hall.state()).toEqual(before);
});

test('a homecoming is undone whole, late changes too, and can be done again', async () => {
  const hall = await saltRoad();
  const [a] = await hall.sendOut('A');
  const before = structuredClone(hall.state());
  const { gm, hero } = await evening(hall, a, 'Ann', 'Ben', 'Kit');
  await hall.bringHome(gm);
  gm.act(addEntry(hero));
  await hall.bringHome(gm);
  hall.world.act(undoHomecoming(a));
  expect(hall.state()).toEqual(before);
  expect(hall.world.act(undoHomecoming(a)).refused).toBe('not-home');
  await hall.bringHome(gm);
  expect(hall.list().slice(5)).toEqual(['Kit', 'Kit']);
});

test('giving up frees a hand, can be undone, and does not shut the table out', async () => {
  const hall = await saltRoad();
  const [a] = await hall.sendOut('A', 'B');
  const [given] = hall.world.act(giveUp(a));
  expect(hall.hands('C')).toEqual([['Grum', 'Ilse']]);
  hall.world.act(undo(given.id));
  expect(hall.hands('C')).toEqual([[]]);
  hall.world.act(giveUp(a));
  await hall.bringHome(await hall.sit(a, 'Ann'));
  expect(hall.convention.rows().map(({ where }) => where)).toEqual(['home', 'out']);
});

test('d0 is the same without the List', async () => {
  const clock = { now: Date.UTC(2026, 0, 1) };
  const hall = await hallOf(example('direct', 1, clock).st, d0, clock);
  const [a] = await hall.sendOut('A');
  const cy = await hall.sit(a, 'Cy');
  const kell = make(cy, 'Kell', cy.seat, GUNMAN);
  spendTraits(cy, kell, Object.values(cy.state.characters[kell].traits)[0].value.name);
  cy.act(runTable());
  cy.act(showInHall(true));
  await hall.bringHome(cy);
  expect(hall.convention.hall(wording)[0].items).toMatchObject([{ kind: 'auction', names: ['Kell'] }]);
  const [b] = await hall.sendOut('B');
  const again = await hall.sit(b, 'Cyrus');
  again.act(welcome(d0, cardOf(cy.log, d0, kell), again.seat));
  await hall.bringHome(again);
  const state = hall.state();
  expect(Object.values(state.characters).map(({ name }) => name.value)).toEqual(['Gunman', 'Gymnast', 'Kell']);
  expect([seatNames(state), state.notices]).toEqual([['Sam', 'Aino', 'Ben', 'Cy'], {}]);
});
