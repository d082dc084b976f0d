import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openEnvelope, receiveScenario, sealScenario } from '../../src/app/convention/envelope.ts';
import { takeOver } from '../../src/app/convention/keys.ts';
import { offersIn } from '../../src/app/convention/rows.ts';
import { inviteOf } from '../../src/app/runtime/record.ts';
import { leaveToWorld } from '../../src/games/fantasy/heirs/leaving.ts';
import { adopt } from '../../src/games/fantasy/heirs/offers.ts';
import { verdictsFor } from '../../src/games/fantasy/opening/returning.ts';
import { takeRole } from '../../src/games/fantasy/opening/roles.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { TableBrought } from '../../src/log/directives.ts';
import { undo } from '../../src/log/undo.ts';
import { versionsOf } from '../../src/log/versions.ts';
import { addTopic } from '../../src/table/care/topics.ts';
import { dealHands } from '../../src/table/convention/deal.ts';
import { welcomeLatecomers } from '../../src/table/convention/guest.ts';
import { earlierItems } from '../../src/table/convention/hall.ts';
import { undoHomecoming } from '../../src/table/convention/homecoming.ts';
import { assignScenario, giveUp } from '../../src/table/convention/plan.ts';
import { editNote } from '../../src/table/notes.ts';
import { blankScenario } from '../../src/table/scenario/scenario.ts';
import { takeNewSeat } from '../../src/table/seats.ts';
import { endSession, markPresent, startSession } from '../../src/table/sessions.ts';
import { renameTable } from '../../src/table/table.ts';
import { format } from '../../src/words/t.ts';
import { theList } from '../fantasy/support.ts';
import { Phone } from '../support/phones.ts';
import { seededIds, seededRoll } from '../support/seeded.ts';
import { evening, hallOf, note, plan, RELAY, saltRoad, seatNames } from './hall.ts';

const titles = (state) => Object.values(state.notes).map(({ value }) => value.title || value.text);

test('a table that is planned ahead can play before its deal, and then gets its hand and the news', async () => {
  const hall = await saltRoad();
  const [a, b] = await hall.plan([plan('Amber', 1), plan('Amber', 2)]);
  const card = inviteOf(hall.store.records.get(b));
  await hall.deal([a]);
  const one = await evening(hall, a, 'Ann', 'Ben', 'Kit');
  one.player.skew = 3 * 86_400_000;
  one.player.act(leaveToWorld(one.hero));
  const early = await evening(hall, b, 'Bo', 'Eve', 'Lark');
  expect([theList(early.gm), titles(early.gm.state)]).toEqual([['Lark'], ['The Ford', 'Lark was here']]);

  await one.end();
  const [ford] = Object.values(hall.state().notes);
  hall.world.act(editNote(ford.id, { ...ford.value, title: 'The Deep Ford' }, versionsOf(ford)));
  hall.world.act(addTopic({ text: 'Spiders', limit: 'out' }));
  await hall.deal([b]);
  await hall.hear(early.gm);
  const { state } = early.gm;
  expect(theList(early.gm)).toEqual(['Grum', 'Mori', 'Ilse', 'Grum', 'Kit', 'Lark']);
  expect(titles(state)).toEqual(['The Deep Ford', 'Lark was here', 'Kit was here']);
  expect(Object.values(state.care.topics)).toEqual([{ text: 'Spiders', limit: 'out' }]);
  expect(earlierItems(state)[0].items.map(({ words }) => words)).toEqual(['Kit pays the toll', 'Kit was here']);
  expect(inviteOf(hall.store.records.get(b))).toEqual(card);

  const entry = state.list.find(({ character }) => character === one.hero).id;
  const cy = await hall.sit(b, 'Cy');
  cy.act(adopt(early.session, cy.seat, entry));
  await hall.bringHome(cy);
  expect(hall.state().characters[one.hero]).toMatchObject({ seat: cy.seat, left: false });
  expect([titles(hall.state()).length, hall.state().notices]).toEqual([3, {}]);
});

test('a table is sent its hand’s pages, and only so much of the rest', async () => {
  const hall = await saltRoad();
  const [a] = await hall.sendOut('A');
  const one = await evening(hall, a, 'Ann', 'Ben', 'Kit');
  for (let at = 0; at < 100; at++) one.gm.act(note(`Inn ${at}`, 'Ale. '.repeat(400)));
  one.player.act(leaveToWorld(one.hero));
  await one.end();
  const { state } = await hall.sit((await hall.sendOut('B'))[0], 'Bo');
  expect(Object.values(state.pages).map(({ past }) => past.name)).toEqual(
    expect.arrayContaining(['Kit', 'Foe of Kit', 'The Ford']),
  );
  expect(JSON.stringify(state.pages).length).toBeLessThan(50_000);
});

test('a table that is home and still plays keeps its characters, until it ends or is said to have', async () => {
  const hall = await saltRoad();
  const [a, b] = await hall.sendOut('A', 'B');
  const [one, two] = [await evening(hall, a, 'Ann', 'Ben', 'Kit'), await evening(hall, b, 'Bo', 'Eve', 'Lark')];
  one.player.act(leaveToWorld(one.hero));
  await hall.bringHome(one.player);
  await hall.bringHome(two.gm);
  expect(hall.hands('C')).toEqual([[]]);
  hall.world.act(giveUp(b));
  expect(hall.hands('C')).toEqual([['Mori']]);
  await one.end();
  expect(hall.hands('C')).toEqual([['Grum', 'Mori', 'Ilse', 'Kit']]);
  one.gm.act(startSession(one.gm.seat, []));
  await hall.hear(one.gm);
  expect(hall.hands('C')).toEqual([['Mori']]);
});

test('the world’s own session is not offered a character who is out, and cannot take one', async () => {
  const hall = await saltRoad();
  const { Olli, Dara, Grum } = hall.id;
  const [a] = await hall.sendOut('A');
  const [{ id: session }] = hall.world.act(startSession(Olli, [Dara]));
  const [{ id: entry }] = hall.state().list;
  expect(verdictsFor(hall.state(), session).get(0)).toBe('away');
  expect(hall.world.act(adopt(session, Dara, entry)).refused).toBe('played');
  expect(hall.world.act(takeRole(session, Dara, Grum)).refused).toBe('played');
  hall.world.act(giveUp(a));
  expect(hall.world.act(adopt(session, Dara, entry)).refused).toBeUndefined();
});

test('a homecoming whose character was dealt again is not undone, and says why', async () => {
  const hall = await saltRoad();
  const [a] = await hall.sendOut('Amber');
  const one = await evening(hall, a, 'Ann', 'Ben', 'Kit');
  one.player.act(leaveToWorld(one.hero));
  await one.end();
  const [b] = await hall.sendOut('Jade');
  expect(format(hall.world.act(undoHomecoming(a)).reason)).toBe(
    'Kit came home with it, and is dealt to “Jade” in slot 2. Give that table up first.',
  );
  expect(format(hall.world.act(undo(hall.world.log.standing.findLast(TableBrought.is).id)).reason)).toMatch(
    /^Kit came home/,
  );
  hall.world.act(giveUp(b));
  expect(hall.world.act(undoHomecoming(a)).refused).toBeUndefined();
});

test('tables that came home together are undone together, or one by one', async () => {
  const hall = await saltRoad();
  const ids = await hall.sendOut('A', 'B');
  for (const [at, id] of ids.entries()) await evening(hall, id, `GM ${at}`, `Player ${at}`, `Hero ${at}`);
  const where = () => hall.convention.rows().map(({ where }) => where);
  hall.world.act(undo((await hall.convention.bringHome(...ids))[0].id));
  expect(where()).toEqual(['out', 'out']);
  await hall.convention.bringHome(...ids);
  hall.world.act(undoHomecoming(ids[0]));
  expect([where(), seatNames(hall.state())]).toEqual([
    ['out', 'home'],
    ['Olli', 'Dara', 'GM 1', 'Player 1'],
  ]);
});

test('a crash during sending out shows no table, and the next sending clears what it left', async () => {
  const hall = await saltRoad();
  const { add } = hall.store;
  await new Promise((crashed) => {
    hall.store.add = (record, contents) => (record.name === 'B' ? new Promise(() => crashed()) : add(record, contents));
    void hall.plan([plan('A'), plan('B')]);
  });
  hall.store.add = add;
  const { tables, convention } = await hall.boardOn(hall.page(hall.store));
  const listed = async () => (await tables.list()).map(({ name, world }) => [name, world?.slot]);
  expect([hall.store.records.size, await listed()]).toEqual([2, [['The Salt Road', undefined]]]);
  await convention.sendOut([plan('A')], RELAY);
  expect([hall.store.records.size, (await listed()).sort()]).toEqual([
    2,
    [
      ['A', 1],
      ['The Salt Road', undefined],
    ],
  ]);
});

test('a deal that a crash kept from its table reaches it at the next start, once', async () => {
  const hall = await saltRoad();
  const [table] = await hall.plan([plan('A')]);
  hall.world.act(dealHands(fantasy, [{ table, hand: [hall.id.Mori] }]));
  await hall.world.isSaved();
  const { convention } = await hall.boardOn(hall.page(hall.store));
  await convention.follow();
  const { log } = convention.following.get(table);
  const { size } = log;
  await convention.check();
  expect([theList(log), log.size]).toEqual([['Mori'], size]);
});

test('a renamed table has one name on the board, in the list of tables and in the world’s story', async () => {
  const hall = await saltRoad();
  const [a] = await hall.sendOut('Amber');
  const one = await evening(hall, a, 'Ann', 'Ben', 'Kit');
  await one.end();
  const names = () => [
    hall.convention.rows()[0].sent.name,
    hall.store.records.get(a).name,
    hall.state().sessions[one.session].from,
  ];
  const renamed = one.gm.act(renameTable('The Tollhouse'));
  await hall.hear(one.gm);
  expect(names()).toEqual(Array(3).fill('The Tollhouse'));
  one.gm.act(undo(renamed));
  await hall.hear(one.gm);
  expect(names()).toEqual(Array(3).fill('Amber'));
});

test('earlier slots are closed, keep their rows, and are looked in on for late changes', async () => {
  const hall = await saltRoad();
  const ids = await hall.plan([1, 2, 3, 4, 5].map((slot) => plan('Amber', slot)));
  const played = [];
  for (const [at, id] of ids.slice(0, 3).entries()) {
    await hall.deal([id]);
    played.push(await evening(hall, id, 'Ann', `Player ${at}`, `Hero ${at}`, { gm: played[0]?.gm }));
    await played[at].end();
  }
  await hall.convention.follow();
  expect(hall.tables.running.map(({ id }) => id).sort()).toEqual([hall.world.id, ids[2], ids[3]].sort());
  expect(hall.convention.rows().slice(0, 2)).toMatchObject([
    { table: undefined, where: 'home', stage: 'finished', gm: 'Ann', players: ['Player 0'] },
    { table: undefined, where: 'home', stage: 'finished', gm: 'Ann', players: ['Player 1'] },
  ]);
  await hall.convention.check();
  expect(hall.convention.following.get(ids[0])).toBeDefined();
});

test('a table offers its free seats until it starts, and after that if latecomers are welcome', async () => {
  const hall = await saltRoad();
  const [a] = await hall.plan([plan('A', 1, { seats: 2 }), plan('B', 1)]);
  const room = async (...phones) => {
    if (phones.length > 0) await hall.hear(...phones);
    const rows = hall.convention.rows();
    return [rows[0].freeSeats, offersIn(hall.state(), rows, 1).includes(rows[0])];
  };
  expect(await room()).toEqual([2, true]);
  const { gm, session } = await evening(hall, a, 'Ann', 'Ben', 'Kit');
  expect(await room()).toEqual([1, false]);
  gm.act(welcomeLatecomers(true));
  expect(await room(gm)).toEqual([1, true]);
  const cy = await hall.sit(a, 'Cy');
  expect(await room()).toEqual([0, false]);
  cy.act(markPresent(session, cy.seat, false));
  expect(await room(cy)).toEqual([1, true]);
  gm.act(endSession(session));
  expect(await room(gm)).toEqual([1, false]);
});

/** A device that has scanned an invite. */
async function joined(hall, invite) {
  const tables = hall.page();
  await tables.add({ ...invite, shared: true });
  const table = await tables.open(invite.id);
  await table.loaded;
  await hall.timeline.pass(10_000);
  return { tables, table };
}

async function onRelay() {
  const hall = await saltRoad();
  hall.timeline.now = hall.clock.now;
  await hall.world.sharing.peek().useHosts(RELAY);
  const ids = await hall.plan([plan('A', 1), plan('A', 2)], RELAY);
  const release = hall.convention.hold(ids);
  await Promise.all(ids.map((id) => hall.convention.following.live(id)));
  await hall.timeline.pass(10_000);
  release();
  return { hall, ids, cardOf: (id) => inviteOf(hall.store.records.get(id)) };
}

test('the board goes on hearing a table that changes its key, and whoever was shut out does not', async () => {
  const {
    hall,
    ids: [a],
    cardOf,
  } = await onRelay();
  const [{ table: gm }, { table: pest }] = [await joined(hall, cardOf(a)), await joined(hall, cardOf(a))];
  gm.act(takeNewSeat('Ann'));
  await hall.timeline.pass(10_000);
  for (const title of ['After one change', 'After two']) {
    await gm.sharing.peek().changeKey();
    gm.act(note(title));
    await hall.timeline.pass(60_000);
  }
  expect(cardOf(a)).toEqual(inviteOf(gm.record.peek()));
  expect(titles(hall.convention.following.get(a).log.state)).toEqual(['The Ford', 'After one change', 'After two']);
  expect(titles(pest.log.state)).toEqual(['The Ford']);
});

test('the world’s invite opens no table, and with the board’s secret a second volunteer runs them all', async () => {
  const {
    hall,
    ids: [a, b],
    cardOf,
  } = await onRelay();
  const arrived = await joined(hall, cardOf(hall.world.id));
  expect(arrived.table.phase.peek()).toBe('live');
  const second = await hall.boardOn(arrived.tables);
  await second.convention.follow();
  expect(await second.tables.list()).toHaveLength(1);

  const secrets = hall.world.privateStore
    .section('board-key')
    .all()
    .map(([, secret]) => secret);
  expect(JSON.stringify(hall.world.engine.replica.rows())).not.toContain(secrets[0]);
  expect(takeOver(second.world, [secrets[0].slice(0, 20)])).toBe(false);
  expect(takeOver(second.world, secrets)).toBe(true);
  for (const table of hall.tables.running) table.close();
  const [{ table: ann }, { table: bo }] = [await joined(hall, cardOf(a)), await joined(hall, cardOf(b))];
  ann.act(takeNewSeat('Ann'));
  await second.convention.follow();
  await Promise.all(second.tables.running.map(({ loaded }) => loaded));
  await hall.timeline.pass(10_000);
  await second.convention.bringHome(a);
  await second.convention.deal([{ table: b, hand: [hall.id.Mori] }]);
  await hall.timeline.pass(10_000);
  await second.convention.check();
  await hall.timeline.pass(10_000);
  expect([seatNames(second.world.log.state), theList(bo.log)]).toEqual([['Olli', 'Dara', 'Ann'], ['Mori']]);
});

test('a scenario reaches whoever has the GM’s card, with the organiser’s device off, and is in no log', async () => {
  const {
    hall,
    ids: [a],
    cardOf,
  } = await onRelay();
  const scenario = { ...blankScenario(a, 'fantasy'), title: 'Toll', pitch: 'A troll.', notes: 'The miller did it.' };
  const sent = () => hall.state().convention.sent[a];
  const envelope = await sealScenario(hall.convention.setup, sent(), scenario);
  hall.world.act(assignScenario(a, { envelope, title: scenario.title }, scenario.pitch));
  const posted = await openEnvelope(hall.convention.setup, sent());
  await hall.timeline.pass(10_000);
  expect([sent().listing.pitch, posted.syncStatus.peek().opensInvite]).toEqual(['A troll.', true]);
  expect(await hall.tables.list()).toHaveLength(3);
  for (const table of hall.tables.running) table.close();

  const { tables, table } = await joined(hall, cardOf(a));
  const kept = [];
  await receiveScenario(tables, table, cardOf(envelope), async (one) => kept.push(one));
  expect([kept, (await tables.list(true)).length]).toEqual([[scenario], 1]);
  expect(JSON.stringify([table, hall.world].map(({ engine }) => engine.replica.rows()))).not.toContain('miller');
  expect(JSON.stringify(table.engine.replica.rows())).not.toContain(envelope);
});

test('a world that an earlier release began goes on: its board is whole, and its next slot is dealt', async () => {
  const tables = JSON.parse(
    readFileSync(new URL('../formats/samples/events-convention.json', import.meta.url), 'utf8'),
  );
  const [{ table, rows }] = tables;
  const clock = { now: Date.UTC(2026, 0, 2) };
  const roll = seededRoll(5);
  const founder = new Phone({ table, roll, newId: seededIds(roll), clock }, fantasy);
  founder.engine.replica.add(rows);
  const hall = await hallOf(founder, fantasy, clock);
  expect(hall.convention.rows().map(({ sent, where }) => [sent.name, sent.isDealt, where])).toEqual([
    ['Amber', true, 'home'],
    ['Jade', true, 'given-up'],
    ['Onyx', true, 'out'],
  ]);
  const [next] = await hall.sendOut('Opal');
  await hall.bringHome(await hall.sit(next, 'Cy'));
  expect([hall.state().convention.sent[next].slot, seatNames(hall.state()).at(-1)]).toEqual([2, 'Cy']);
});
