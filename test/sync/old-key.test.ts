import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { foundTable } from '../../src/app/runtime/founding.ts';
import { countedRows } from '../../src/app/runtime/old-key.ts';
import { Registry } from '../../src/app/runtime/registry.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { fromBase64Url } from '../../src/log/base64url.ts';
import { Log } from '../../src/log/log.ts';
import { addSeat } from '../../src/table/seats.ts';
import { MemoryStore } from '../support/memory-store.ts';
import { seededIds } from '../support/seeded.ts';
import { QUIET_PAGE } from '../support/surroundings.ts';
import { Timeline } from './timeline.ts';

const timeline = new Timeline(5);
const { roll, after, random } = timeline;
const newId = seededIds(roll);
let time = Date.UTC(2026, 0, 1);
const now = () => ++time;

const registry = (store) =>
  new Registry({
    ...{ build: 'one', store, newId, roll },
    platform: { now, after, random, socket: null, peerConnection: null },
    findRules: async () => fantasy,
    ...QUIET_PAGE,
  });

async function open(store, id) {
  const table = await registry(store).open(id);
  await table.whenLive();
  return Object.assign(table, { store });
}

async function join(known, contents) {
  const store = new MemoryStore();
  await registry(store).add(known, contents);
  return open(store, known.id);
}

const namesIn = ({ seats }) => Object.values(seats).map(({ name }) => name);
const names = (table) => namesIn(table.state.value);
const sharing = (table) => table.sharing.value;
const pass = (from, to) => to.engine.replica.apply(from.contents().whole, 'elsewhere');
const takeKey = (table, from) => sharing(table).takeInvite(sharing(from).invite);

/** Aino has changed the key. Ben heard the guest once more, and has now taken it. */
async function afterChange() {
  const known = { id: newId(), key: random(32), game: 'fantasy' };
  const contents = foundTable(known.id, { seat: null, device: newId(), now, newId, roll }, 'Road', 'fantasy', 'Aino');
  const [aino, ben, guest] = [await join(known, contents), await join(known, contents), await join(known, contents)];
  guest.act(addSeat('Before'));
  pass(guest, aino);
  await sharing(aino).changeKey();
  guest.act(addSeat('Smuggled'));
  ben.act(addSeat('Meanwhile'));
  pass(guest, ben);
  await takeKey(ben, aino);
  pass(ben, aino);
  pass(aino, ben);
  return { aino, ben, guest };
}

const WITHOUT = ['Aino', 'Before', 'Meanwhile'];
const WITH = ['Aino', 'Before', 'Smuggled', 'Meanwhile'];

test('what a shut-out guest wrote counts on no phone with the new key, however the table is opened', async () => {
  const { aino, ben } = await afterChange();
  await timeline.pass(1000);
  const newcomer = await join(sharing(aino).invite, ben.contents());
  for (const table of [aino, ben, newcomer, await open(ben.store, ben.id)]) {
    expect(names(table)).toEqual(WITHOUT);
    expect(sharing(table).oldKey.held.value).toMatchObject([{ body: { name: 'Smuggled' } }]);
  }
  expect(namesIn(await (await registry(aino.store).peek(aino.id)).state())).toEqual(WITHOUT);
  newcomer.act(addSeat('Newcomer'));
  pass(newcomer, aino);
  expect(names(aino)).toEqual([...WITHOUT, 'Newcomer']);
});

test('it counts everywhere once anyone accepts it, and what follows is held again', async () => {
  const { aino, ben, guest } = await afterChange();
  sharing(ben).oldKey.accept(guest.record.value.device);
  guest.act(addSeat('Later'));
  pass(guest, ben);
  pass(ben, aino);
  expect([aino, ben].map(names)).toEqual([WITH, WITH]);
  expect(sharing(aino).oldKey.held.value).toHaveLength(1);
});

test('it counts once that phone takes the new key', async () => {
  const { aino, guest } = await afterChange();
  await takeKey(guest, aino);
  pass(guest, aino);
  expect([names(aino), sharing(aino).oldKey.held.value]).toEqual([WITH, []]);
});

test('it stays held through another change of key', async () => {
  const { aino, ben } = await afterChange();
  await sharing(aino).changeKey();
  await takeKey(ben, aino);
  expect(names(ben)).toEqual(WITHOUT);
  pass(aino, ben);
  expect([aino, ben].map(names)).toEqual([WITHOUT, WITHOUT]);
});

test('the frozen sample of a changed key holds the same changes back', async () => {
  const sample = JSON.parse(readFileSync(new URL('../formats/samples/key-marks-1.json', import.meta.url), 'utf8'));
  const log = new Log(sample.id, fantasy);
  log.add(countedRows(sample.rows, { ...sample, key: fromBase64Url(sample.key), device: newId() }));
  expect([namesIn(log.state), log.unread]).toEqual([WITH, 0]);
});
