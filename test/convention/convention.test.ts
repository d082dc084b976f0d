import { expect, test } from 'vitest';
import { Convention } from '../../src/app/convention/convention.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { leaveToWorld } from '../../src/games/fantasy/heirs/leaving.ts';
import { adopt } from '../../src/games/fantasy/heirs/offers.ts';
import { addEntry } from '../../src/games/fantasy/list/by-hand.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { undo } from '../../src/log/undo.ts';
import { cardOf, welcome } from '../../src/table/card/card.ts';
import { setEndTime } from '../../src/table/care/end-time.ts';
import { addTopic } from '../../src/table/care/topics.ts';
import { writeOnSheet } from '../../src/table/character/events.ts';
import { runTable, showInHall } from '../../src/table/convention/guest.ts';
import { earlierItems } from '../../src/table/convention/hall.ts';
import { undoHomecoming } from '../../src/table/convention/homecoming.ts';
import { giveUp } from '../../src/table/convention/plan.ts';
import { expected } from '../../src/table/parallel.ts';
import { startSession } from '../../src/table/sessions.ts';
import { nameOf, playerOf, wording } from '../../src/ui/context/names.ts';
import { readFantasy } from '../../src/ui/fantasy/playtest/reading.ts';
import { format } from '../../src/words/t.ts';
import { GUNMAN } from '../d0/sheets.ts';
import { example, make, spend as spendTraits } from '../d0/support.ts';
import { theList } from '../fantasy/support.ts';
import { evening, hallOf, NO_HOSTS, plan, saltRoad, seatNames } from './hall.ts';

test('the deal goes in turn from the top of the List, and each table has its own key and only its hand', async () => {
  const hall = await saltRoad();
  expect(hall.hands('A', 'B')).toEqual([['Grum', 'Ilse'], ['Mori']]);
  const [a, b] = await hall.sendOut('A', 'B');
  const [ann, bo] = [await hall.sit(a, 'Ann'), await hall.sit(b, 'Bo')];
  expect([theList(ann), theList(bo)]).toEqual([['Grum', 'Ilse', 'Grum'], ['Mori']]);
  expect([seatNames(ann.state), Object.keys(ann.state.notes).length]).toEqual([['Ann'], 1]);
  expect(ann.state.convention.origin).toMatchObject({ world: 'The Salt Road', slot: 1, earlier: [] });
  expect(new Set([...hall.store.records.values()].map(({ key }) => key.join())).size).toBe(3);
  expect(hall.hands('C')).toEqual([[]]);
});

test('a refused or failed sending leaves nothing behind', async () => {
  const hall = await saltRoad();
  const refused = async (...plans) => (await hall.convention.sendOut(plans, NO_HOSTS)).refused;
  expect(await refused(plan('A'), plan('a'))).toBe('same-name');
  expect(await refused(plan(' '))).toBe('invalid');
  expect(await refused()).toBe('how-many');
  const { add } = hall.store;
  hall.store.add = (record, contents) =>
    record.name === 'B' ? Promise.reject(new Error('Full')) : add(record, contents);
  await expect(refused(plan('A'), plan('B'))).rejects.toThrow('Full');
  expect([hall.store.records.size, hall.convention.rows()]).toEqual([1, []]);
});

test('nobody is dealt twice, or while they have a player', async () => {
  const hall = await saltRoad();
  const ids = await hall.plan([plan('A'), plan('B')]);
  const refused = async (...hands) =>
    (await hall.convention.deal(hands.map((hand, at) => ({ table: ids[at], hand })))).refused;
  expect(await refused([hall.id.Mori], [hall.id.Mori])).toBe('dealt');
  expect(await refused([hall.id.Own])).toBe('dealt');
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
  expect(hall.convention.hallWeb().characters.map((id) => nameOf(hall.state(), id))).toEqual(['Foe of Lark', 'Lark']);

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

test('a table gets the world’s own topics to leave out, and keeps to itself those that it added', async () => {
  const hall = await saltRoad();
  const topics = (state) => Object.values(state.care.topics).map(({ text }) => text);
  hall.world.act(addTopic({ text: 'Spiders', limit: 'out' }));
  const ann = await hall.sit((await hall.sendOut('A'))[0], 'Ann');
  expect(topics(ann.state)).toEqual(['Spiders']);
  ann.act(addTopic({ text: 'Fire', limit: 'out' }));
  await hall.bringHome(ann);
  expect(topics(hall.state())).toEqual(['Spiders']);
  expect(JSON.stringify(hall.world.engine.replica.rows())).not.toContain('Fire');
  expect(hall.convention.rows()[0].late).toBe(0);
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

test('the second slot is dealt what the first left, reads what it did, and knows a mover by their phone', async () => {
  const hall = await saltRoad();
  const [a, b] = await hall.sendOut('A', 'B');
  const one = await evening(hall, a, 'Ann', 'Ben', 'Kit');
  const two = await evening(hall, b, 'Bo', 'Eve', 'Lark');
  two.player.act(leaveToWorld(two.hero));
  await one.end();
  await two.end();
  expect(hall.hands('A', 'B')).toEqual([
    ['Grum', 'Ilse'],
    ['Mori', 'Lark'],
  ]);

  const [c] = await hall.sendOut('A', 'B');
  const ben = await hall.sit(c, 'Benjamin', one.player);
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
  const { player, hero, end } = await evening(hall, a, 'Ann', 'Ben', 'Kit');
  const card = cardOf(player.log, fantasy, hero);
  player.act(leaveToWorld(hero));
  await end();
  const tables = await hall.sendOut('B', 'C');
  const [dealt, other] = hall.state().convention.sent[tables[0]].hand.includes(hero) ? tables : tables.toReversed();
  const [eve, ben] = [await hall.sit(dealt, 'Eve'), await hall.sit(other, 'Benjamin', player)];
  const entry = eve.state.list.find(({ character }) => character === hero).id;
  eve.act(adopt(eve.act(startSession(null, [eve.seat])), eve.seat, entry));
  ben.act(welcome(fantasy, card, ben.seat));
  await hall.bringHome(eve);
  await hall.bringHome(ben);
  expect(seatNames(hall.state())).toEqual(['Olli', 'Dara', 'Ann', 'Ben', 'Eve']);
});

test('a mover’s first table can come home last, and both homecomings can still be undone', async () => {
  const hall = await saltRoad();
  const [a, b] = await hall.sendOut('A', 'B');
  const before = structuredClone(hall.state());
  const { player, hero } = await evening(hall, a, 'Ann', 'Ben', 'Kit');
  const ben = await hall.sit(b, 'Benjamin', player);
  ben.act(welcome(fantasy, cardOf(player.log, fantasy, hero), ben.seat));
  ben.act(addEntry(hero));
  await hall.bringHome(ben);
  const between = structuredClone(hall.state());
  await hall.bringHome(player);
  expect(hall.list().slice(5)).toEqual(['Kit', 'Kit']);
  expect(seatNames(hall.state())).toEqual(['Olli', 'Dara', 'Ann', 'Ben']);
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
  const again = await hall.sit(b, 'Cyrus', cy);
  again.act(welcome(d0, cardOf(cy.log, d0, kell), again.seat));
  await hall.bringHome(again);
  const state = hall.state();
  expect(Object.values(state.characters).map(({ name }) => name.value)).toEqual(['Gunman', 'Gymnast', 'Kell']);
  expect([seatNames(state), state.notices]).toEqual([['Sam', 'Aino', 'Ben', 'Cy'], {}]);
});
