import { expect, test, vi } from 'vitest';
import { foundTable } from '../../src/app/runtime/founding.ts';
import { Registry } from '../../src/app/runtime/registry.ts';
import { NOT_LIVE } from '../../src/app/runtime/runtime.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { undo } from '../../src/log/undo.ts';
import { addSeat, merge } from '../../src/table/seats.ts';
import { renameTable } from '../../src/table/table.ts';
import { MemoryStore } from '../support/memory-store.ts';
import { seededIds } from '../support/seeded.ts';
import { Timeline } from '../sync/timeline.ts';

async function phoneWithTable() {
  const timeline = new Timeline();
  const { roll, random } = timeline;
  // As in a browser, no timer is due at once.
  const after = (ms, run) => timeline.after(Math.max(1, ms), run);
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

async function previewed(more) {
  const phone = await phoneWithTable();
  const first = await phone.load().open(phone.id);
  await phone.pass(100);
  more?.(first);
  for (const ms of [100, 4_000]) await phone.pass(ms);
  first.close();
  const table = await phone.load().open(phone.id);
  await phone.pass(0);
  expect(table.phase.value).toBe('preview');
  return { ...phone, table };
}

test('a tap on a checkpoint is shown and stored at once, and is in the log once', async () => {
  const { id, store, table, pass } = await previewed();
  const [event] = table.act(renameTable('The Long Road'));
  expect([table.state.value.name, table.saving.value]).toEqual(['The Long Road', 'saving']);
  await pass(1);
  expect([table.phase.value, table.saving.value, store.disk({ id }).events]).toEqual(['preview', 'saved', 4]);
  expect(await store.readCheckpoint(id, 'one')).toBeNull();
  await pass(100);
  expect([table.state.value.name, table.events, table.log.standing.at(-1)]).toEqual(['The Long Road', 4, event]);
  await pass(4_000);
  expect(JSON.parse(await store.readCheckpoint(id, 'one')).state.name).toBe('The Long Road');
});

test('an action that reads the history, or changes how it is read, waits for the log', async () => {
  const { table, pass } = await previewed();
  const [{ id }] = table.act(addSeat('Ben'));
  const refusals = [undo(id), merge(id, table.seat.value)].map((action) => table.act(action));
  expect([refusals, table.events]).toEqual([[NOT_LIVE, NOT_LIVE], 4]);
  const undone = table.awaitLog().then(() => table.act(undo(id)));
  expect(table.isAwaited.value).toBe(true);
  await pass(100);
  expect([(await undone).length, table.isAwaited.value, table.state.value.seats[id]]).toEqual([1, false, undefined]);
});

test('a long table takes taps all through its loading', async () => {
  const { table, pass } = await previewed((first) => {
    for (let at = 0; at < 3_000; at++) first.act(renameTable(`Road ${at}`));
  });
  let taps = 0;
  for (; table.phase.value === 'preview'; await pass(1)) {
    table.act(addSeat(`Guest ${++taps}`));
    expect(Object.keys(table.state.value.seats)).toHaveLength(1 + taps);
  }
  // The first sixteen fall while the checkpoint is painted.
  expect(taps).toBeGreaterThan(20);
  expect([Object.keys(table.state.value.seats).length, table.log.size]).toEqual([1 + taps, 3_003 + taps]);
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
