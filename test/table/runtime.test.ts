import { expect, test, vi } from 'vitest';
import { foundTable } from '../../src/app/runtime/founding.ts';
import { Registry } from '../../src/app/runtime/registry.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { renameTable } from '../../src/table/table.ts';
import { MemoryStore } from '../support/memory-store.ts';
import { seededIds } from '../support/seeded.ts';
import { Timeline } from '../sync/timeline.ts';

async function phoneWithTable() {
  const timeline = new Timeline();
  const { roll, after, random } = timeline;
  const [store, newId, now] = [new MemoryStore(), seededIds(roll), () => timeline.now];
  const socket = vi.fn(() => ({ send() {}, close() {} }));
  const load = (more) =>
    new Registry({
      build: 'one',
      store,
      platform: { now, after, random, socket, peerConnection: null },
      newId,
      roll,
      findRules: async () => fantasy,
      tabs: () => ({ tell() {}, close() {} }),
      onVisibility: () => () => {},
      onNetworkChange: () => () => {},
      painted: () => new Promise((resolve) => after(16, resolve)),
      report: (error) => void expect(error.message).toBe('No network'),
      ...more,
    });
  const [id, device] = [newId(), newId()];
  const contents = foundTable(id, { seat: null, device, now, newId, roll }, 'The Salt Road', 'fantasy', 'Aino');
  await load().add(
    { id, device, name: 'The Salt Road', game: 'fantasy', shared: true, relays: ['ws://a.test'] },
    contents,
  );
  const pass = async (ms) => {
    for (const step of [0, ms]) await new Promise(setImmediate).then(() => timeline.pass(step));
    await new Promise(setImmediate);
  };
  return { id, store, socket, load, pass };
}

test('peeking reads a table, and neither writes nor syncs', async () => {
  const { id, store, socket, load, pass } = await phoneWithTable();
  const before = structuredClone(store.records);
  const tables = load();
  const peek = await tables.peek(id);
  expect([(await peek.state()).name, (await peek.contents()).events]).toEqual(['The Salt Road', 3]);
  await pass(10_000);
  expect([store.records, tables.running, socket.mock.calls]).toEqual([before, [], []]);
});

test('opening starts sync with no screen, and gives everyone the same runtime', async () => {
  const { id, socket, load, pass } = await phoneWithTable();
  const tables = load();
  const [table, again] = await Promise.all([tables.open(id), tables.open(id)]);
  await pass(100);
  expect([again === table, table.phase.value, socket.mock.calls[0][0]]).toEqual([true, 'live', 'ws://a.test']);
});

test('a game whose code fails to load is tried again', async () => {
  const { id, load, pass } = await phoneWithTable();
  const findRules = vi.fn().mockRejectedValue(new Error('No network'));
  const table = await load({ findRules }).open(id);
  await pass(100);
  expect(table.phase.value).toBe('loading');
  findRules.mockResolvedValue(fantasy);
  await pass(2_000);
  expect(table.state.value.name).toBe('The Salt Road');
});

test('a table that is shown from its checkpoint keeps no tap for later', async () => {
  const { id, load, pass } = await phoneWithTable();
  await load().open(id);
  await pass(4_000);
  const table = await load().open(id);
  await pass(0);
  expect([table.phase.value, table.state.value.name]).toEqual(['preview', 'The Salt Road']);
  expect(table.act(renameTable('Too soon')).refused).toBe('not-here');
  await pass(100);
  expect([table.phase.value, table.events]).toEqual(['live', 3]);
});

test('a finished draft stays on the disk until its event is there', async () => {
  const { id, store, load, pass } = await phoneWithTable();
  const open = async () => {
    const table = await load().open(id);
    await pass(100);
    return [table, table.privateStore.section('draft')];
  };
  const [table, drafts] = await open();
  drafts.set('name', 'The Long Road');
  store.disk({ id }).failure = new DOMException('', 'QuotaExceededError');
  table.act(renameTable('The Long Road'));
  drafts.remove('name');
  await pass(500);
  const [other, found] = await open();
  expect([drafts.get('name'), other.state.value.name, found.get('name')]).toEqual([
    undefined,
    'The Salt Road',
    'The Long Road',
  ]);
  store.disk({ id }).failure = null;
  for (const ms of [2_000, 200]) await pass(ms);
  const [last, left] = await open();
  expect([last.state.value.name, left.all()]).toEqual(['The Long Road', []]);
});

test('a private entry that cannot be stored shows in the table’s status, and is tried again', async () => {
  const { id, store, load, pass } = await phoneWithTable();
  const table = await load().open(id);
  await pass(100);
  const disk = Object.assign(store.privateDisk({ id }), { failure: new Error('Dying') });
  table.privateStore.section('bid').set('auction gunman', { keys: ['once'] });
  await pass(150);
  expect([table.saving.value, await table.isSaved()]).toEqual(['failing', false]);
  disk.failure = null;
  await pass(2_000);
  expect([table.saving.value, disk.entries.size]).toEqual(['saved', 1]);
});

test('a removed table is closed, and cannot be opened again', async () => {
  const { id, load, pass } = await phoneWithTable();
  const tables = load();
  const table = await tables.open(id);
  await pass(100);
  await tables.remove(id);
  expect([table.phase.value, await tables.open(id), await tables.list()]).toEqual(['closed', null, []]);
});
