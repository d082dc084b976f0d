import 'fake-indexeddb/auto';
import { describe, expect, test, vi } from 'vitest';
import { newId, randomBytes } from '../../src/app/random.ts';
import { newRecord } from '../../src/app/runtime/record.ts';
import { Replica } from '../../src/replica/replica.ts';
import { readCheckpoint, saveCheckpoint } from '../../src/storage/checkpoints.ts';
import { withDatabase } from '../../src/storage/database.ts';
import { indexedDisk } from '../../src/storage/disk.ts';
import { holdingOf } from '../../src/storage/holding.ts';
import { Journal } from '../../src/storage/journal.ts';
import { addRecord, allRecords, changeRecord, deleteTable, findRecord, putBack } from '../../src/storage/records.ts';
import { MemoryDisk } from '../support/memory-disk.ts';

/** One page load. */
async function openTab(disk) {
  const replica = new Replica();
  const journal = new Journal(replica, disk, (run) => setTimeout(run));
  const tab = { replica, journal, lost: 0 };
  journal.onLoss = async (lost) => {
    tab.lost = lost;
  };
  tab.ids = () =>
    replica
      .rows()
      .map(([id]) => id)
      .sort()
      .join('');
  tab.write = async (ids) => {
    for (const id of ids) {
      replica.add([[id, `the words of ${id}`]]);
      await journal.whenSaved();
    }
  };
  tab.compact = () => journal.load().then(() => journal.compactIfDue(1));
  await journal.load();
  await journal.whenSaved();
  return tab;
}

async function inIndexedDb() {
  const record = newRecord({ newId, platform: { now: Date.now, random: randomBytes } }, {});
  await addRecord(record);
  const spoil = (store, at, change) =>
    withDatabase(async (db) => {
      const row = (await db[store].where({ table: record.id }).toArray()).at(at);
      await (change(row) ? db[store].put(change(row)) : db[store].delete(row.seq));
    });
  return { record, disk: indexedDisk(record), spoil };
}

function inMemory() {
  const disk = new MemoryDisk();
  const spoil = (store, at, change) => {
    const rows = store === 'updates' ? disk.rows : disk.spareRows;
    rows.splice(at, 1, ...[change(rows.at(at))].filter(Boolean));
  };
  return { disk, spoil };
}

const DAMAGE = Object.entries({
  'a changed letter': (row) => ({ ...row, bytes: row.bytes.map((byte, at) => byte ^ +(at === row.bytes.length - 3)) }),
  'cut short': (row) => ({ ...row, bytes: row.bytes.slice(0, 9) }),
  'not bytes': (row) => ({ ...row, bytes: null }),
  gone: () => null,
});

// The same cases for both, so that the simulation's twin cannot drift from the real one.
describe.each([
  ['IndexedDB', inIndexedDb],
  ['its twin', inMemory],
])('%s', (_, make) => {
  test.each(DAMAGE)('any one row that is %s costs nothing, and is repaired', async (_, change) => {
    for (const at of [0, 1, -1]) {
      const { disk, spoil } = await make();
      const tab = await openTab(disk);
      await tab.write('ab');
      await tab.compact();
      await tab.write('cde');
      await spoil('updates', at, change);
      const again = await openTab(disk);
      expect([again.replica.rows().sort(), again.lost]).toEqual([tab.replica.rows().sort(), 0]);
      expect((await disk.read(0)).rows).toHaveLength(1);
    }
  });

  test.each(DAMAGE)('a row and its spare that are %s cost only their own event, once', async (_, change) => {
    const { disk, spoil } = await make();
    const tab = await openTab(disk);
    await tab.write('abcde');
    for (const store of ['updates', 'spares']) await spoil(store, 1, change);
    const again = await openTab(disk);
    expect([again.ids(), again.lost, again.replica.hasGap]).toEqual(['acde', 1, false]);
    const third = await openTab(disk);
    expect([third.ids(), third.lost, third.replica.hasGap]).toEqual(['acde', 0, false]);
    third.replica.apply(tab.replica.diff(), 'elsewhere');
    expect(third.replica.rows().sort()).toEqual(tab.replica.rows().sort());
  });

  test('a row that is gone is missed, though two tabs each counted only their own events', async () => {
    const { disk, spoil } = await make();
    const [one, other] = [await openTab(disk), await openTab(disk)];
    await one.write('abc');
    await other.write('def');
    await spoil('updates', 1, () => null);
    expect((await openTab(disk)).ids()).toBe('abcdef');
  });

  test('both copies of a snapshot are made up for by the rows that it replaced', async () => {
    const { disk, spoil } = await make();
    const tab = await openTab(disk);
    for (const ids of ['ab', 'cd', 'ef']) await tab.write(ids).then(tab.compact);
    expect(await disk.spares()).toHaveLength(4);
    for (const store of ['updates', 'spares']) await spoil(store, -1, () => null);
    const again = await openTab(disk);
    expect([again.ids(), again.lost]).toEqual(['abcdef', 0]);
  });

  test('two tabs that write and compact at once lose nothing', async () => {
    const { disk } = await make();
    const [one, other] = [await openTab(disk), await openTab(disk)];
    await Promise.all([one.write('ab'), other.write('cd')]);
    await one.journal.load();
    await other.write('e');
    await one.journal.compactIfDue(1);
    expect((await disk.read(0)).rows).toHaveLength(2);
    await Promise.all([one.compact(), other.write('f').then(other.compact), one.write('g')]);
    await Promise.all([one.journal.load(), other.journal.load()]);
    for (const tab of [one, other, await openTab(disk)]) expect([tab.ids(), tab.lost]).toEqual(['abcdefg', 0]);
  });
});

test.each([
  ['full', new DOMException('No room', 'QuotaExceededError')],
  ['failing', new DOMException('Connection to Indexed Database server lost', 'UnknownError')],
])('a disk that is %s is said so, and tried until it takes everything', async (saving, failure) => {
  const disk = new MemoryDisk();
  const tab = await openTab(disk);
  disk.failure = failure;
  const written = Promise.all([tab.write('a'), tab.write('b')]);
  await vi.waitFor(() => expect(tab.journal.saving).toBe(saving));
  disk.failure = null;
  await written;
  expect((await openTab(disk)).ids()).toBe('ab');
});

test('a row that two phones added shows while the copy that won is held up', () => {
  const [one, other, third] = [1, 2, 3].map((client) => new Replica(client));
  one.add([['a', 'words']]);
  other.add([['first', 0]]);
  const afterFirst = other.vector();
  other.add([['a', 'words']]);
  third.apply(one.diff(), 'elsewhere');
  other.apply(one.diff(), 'elsewhere');
  third.apply(other.diff(afterFirst), 'elsewhere');
  expect(third.rows()).toEqual([['a', 'words']]);
});

test.each([{ key: new Uint8Array(32) }, { relays: 7 }, null])(
  'a damaged record is read from its spare: %o',
  async (damage) => {
    const { record } = await inIndexedDb();
    await changeRecord(record.id, { name: 'The Salt Road' });
    await withDatabase((db) => (damage ? db.records.update(record.id, damage) : db.records.delete(record.id)));
    expect(await findRecord(record.id)).toEqual({ ...record, name: 'The Salt Road' });
    expect(await allRecords()).toContainEqual({ ...record, name: 'The Salt Road' });
  },
);

test('a checkpoint is ignored when it is damaged, stale or from another build', async () => {
  const { record, disk } = await inIndexedDb();
  const tab = await openTab(disk);
  const save = () => saveCheckpoint({ table: record.id, build: 'one', json: '{"harm":1}' }, tab.journal.seq);
  await tab.write('a');
  await tab.journal.load().then(save);
  expect([await readCheckpoint(record.id, 'one'), await readCheckpoint(record.id, 'two')]).toEqual([
    '{"harm":1}',
    null,
  ]);
  await withDatabase((db) => db.checkpoints.update(record.id, { json: '{"harm":9}' }));
  expect(await readCheckpoint(record.id, 'one')).toBeNull();
  await save();
  await (await openTab(disk)).write('b');
  await save();
  expect(await readCheckpoint(record.id, 'one')).toBeNull();
});

test('a removed table takes no more writes and is not put back; a wiped one is', async () => {
  const [removed, wiped] = [await inIndexedDb(), await inIndexedDb()];
  const [tab, other] = [await openTab(wiped.disk), await openTab(wiped.disk)];
  await tab.write('ab');
  await other.journal.load();
  const contents = { whole: tab.replica.diff(), events: 2 };

  await deleteTable(removed.record.id);
  await putBack(removed.record, contents);
  expect(await holdingOf(removed.record)).toBe('removed');
  await expect(removed.disk.append([contents.whole], 2)).rejects.toThrow('removed');

  await new Promise((resolve) => indexedDB.deleteDatabase('brass-mirror').addEventListener('success', resolve));
  await expect(wiped.disk.append([contents.whole], 2)).rejects.toThrow('wiped');
  await putBack(wiped.record, contents);
  await tab.write('c');
  await other.journal.load();
  expect([other.ids(), (await openTab(wiped.disk)).ids()]).toEqual(['abc', 'abc']);
});

test('another phone’s changes wait to be stored together, and never hold up this phone’s own', async () => {
  const [disk, replica, other, timers] = [new MemoryDisk(), new Replica(), new Replica(), []];
  const journal = new Journal(replica, disk, (run, ms) => timers.push({ run, ms }));
  const append = vi.spyOn(disk, 'append');
  other.onUpdate((update) => replica.apply(update, 'elsewhere'));
  other.add([['a', 1]]);
  other.add([['b', 2]]);
  replica.add([['c', 3]]);
  expect(journal.saving).toBe('saving');
  expect(timers.map(({ ms }) => ms)).toEqual([50, 50, 0]);
  expect(append).not.toHaveBeenCalled();

  timers.pop().run();
  for (const { run } of timers) run();
  await journal.whenSaved();
  expect(append).toHaveBeenCalledOnce();
  expect((await openTab(disk)).ids()).toBe('abc');
});
