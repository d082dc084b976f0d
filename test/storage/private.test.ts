import 'fake-indexeddb/auto';
import { Dexie } from 'dexie';
import { beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { packBelongings, restoreBelongings } from '../../src/app/backup/belongings.ts';
import { publicKeyOf } from '../../src/app/d0/envelope.ts';
import { ownKey, readerFor } from '../../src/app/d0/seal-keys.ts';
import { secretsIn } from '../../src/app/library/secrets.ts';
import { newId, randomBytes } from '../../src/app/random.ts';
import { draftsIn } from '../../src/app/runtime/drafts.ts';
import { PrivateStore } from '../../src/app/runtime/private-store.ts';
import { newRecord } from '../../src/app/runtime/record.ts';
import { withDatabase } from '../../src/storage/database.ts';
import { indexedPrivateDisk } from '../../src/storage/private-disk.ts';
import { sumOf } from '../../src/storage/record-sum.ts';
import { addRecord, deleteTable } from '../../src/storage/records.ts';

const aRecord = () => newRecord({ newId, platform: { now: Date.now, random: randomBytes } }, {});
const secretAt = ({ id: table }, text) => {
  return { format: 1, id: newId(), table, kind: 'note', of: null, text, written: 1, revealed: null };
};
const soon = (run) => setTimeout(run);
/** A page that is closed before it writes. */
const never = () => {};

async function aTable() {
  const record = aRecord();
  await addRecord(record);
  return record;
}

async function openTab(record, more) {
  const setup = { table: record.id, disk: indexedPrivateDisk(record), later: soon, now: Date.now };
  const store = new PrivateStore({ ...setup, whenLogSaved: async () => {}, ...more });
  await store.open();
  return Object.assign(store, { drafts: store.section('draft') });
}

const old = { tables: [aRecord(), aRecord()], key: randomBytes(32) };
old.secrets = old.tables.map((record, at) => secretAt(record, `Secret ${at}`));

beforeAll(async () => {
  await Dexie.delete('brass-mirror');
  const db = new Dexie('brass-mirror');
  db.version(1).stores({
    records: 'id',
    spareRecords: 'id',
    updates: '++seq, table',
    spares: 'seq, table',
    tallies: 'table',
    checkpoints: 'table',
    shelves: '[shelf+id], shelf',
  });
  await db.records.bulkPut(old.tables.map((record) => ({ ...record, sum: sumOf(record) })));
  await db.shelves.bulkPut([
    ...old.secrets.map((value) => ({ shelf: 'secrets', id: value.id, value })),
    { shelf: 'seal-keys', id: publicKeyOf(old.key), value: old.key },
    { shelf: 'hosts', id: 'last', value: {} },
  ]);
  db.close();
});

beforeEach(() => {
  const local = Object.create({
    getItem: (key) => local[key] ?? null,
    setItem: (key, text) => Object.assign(local, { [key]: text }),
    removeItem: (key) => delete local[key],
  });
  vi.stubGlobal('localStorage', local);
});

test('the secrets and the key on version 1’s shelves move to each table’s store', async () => {
  for (const [at, record] of old.tables.entries()) {
    const tab = await openTab(record);
    expect(secretsIn(tab).all()).toEqual([[old.secrets[at].id, old.secrets[at]]]);
    expect(await ownKey(tab)).toBe(publicKeyOf(old.key));
  }
  expect((await withDatabase((db) => db.shelves.toArray())).map(({ shelf }) => shelf)).toEqual(['hosts']);
});

test('drafts and sealed bids that were kept in localStorage move to their table’s store', async () => {
  const record = await aTable();
  const bid = { moves: [{ do: 'bid', trait: 'Trickshot' }], keys: ['once'] };
  const elsewhere = { 'brass-mirror draft line other': '"Not ours"', 'brass-mirror draft table': '{}' };
  Object.assign(localStorage, elsewhere, {
    [`brass-mirror draft note ${record.id} new`]: '{"text":"A ford"}',
    [`brass-mirror draft sacrifice gunman ${record.id}`]: '"His good name"',
    'brass-mirror sealed bids': JSON.stringify({ [record.id]: { auction: { gunman: bid } }, other: { a: {} } }),
  });
  await (await openTab(record)).whenSaved();
  expect({ ...localStorage }).toEqual({ ...elsewhere, 'brass-mirror sealed bids': '{"other":{"a":{}}}' });

  const privateStore = await openTab(record);
  const drafts = draftsIn({ id: record.id, privateStore }, new Map());
  expect([drafts.get(`note ${record.id} new`), drafts.get('sacrifice gunman')]).toEqual([
    { text: 'A ford' },
    'His good name',
  ]);
  expect(privateStore.section('bid').all()).toEqual([['auction gunman', bid]]);
});

test('a draft that the first release left, naming no table, is found and moved by the next keystroke', async () => {
  const record = await aTable();
  const [privateStore, loose] = [await openTab(record), new Map([['sacrifice gunman', 'His good']])];
  const drafts = draftsIn({ id: record.id, privateStore }, Object.assign(loose, { remove: loose.delete }));
  expect(drafts.get('sacrifice gunman')).toBe('His good');
  drafts.set('sacrifice gunman', 'His good name');
  expect([loose.size, privateStore.drafts.get('sacrifice gunman')]).toEqual([0, 'His good name']);
  await privateStore.whenSaved();
});

test('a keystroke outlives a page that closes before the database has it', async () => {
  const record = await aTable();
  (await openTab(record, { later: never })).drafts.set('line', 'They ru');
  const next = await openTab(record);
  expect(next.drafts.get('line')).toBe('They ru');
  await next.whenSaved();
  expect([{ ...localStorage }, (await openTab(record)).drafts.get('line')]).toEqual([{}, 'They ru']);
});

test('what a kill left in localStorage does not cover what was stored later', async () => {
  const record = await aTable();
  const tab = await openTab(record);
  tab.drafts.set('line', 'They');
  const left = { ...localStorage };
  tab.drafts.set('line', 'They run.');
  await tab.whenSaved();
  Object.assign(localStorage, left);
  await (await openTab(record)).whenSaved();
  expect([{ ...localStorage }, (await openTab(record)).drafts.get('line')]).toEqual([{}, 'They run.']);
});

test('two tabs keep each other’s entries', async () => {
  const record = await aTable();
  const [one, other] = [await openTab(record), await openTab(record)];
  one.section('bid').set('auction gunman', { keys: ['a'] });
  other.section('bid').set('auction gymnast', { keys: ['b'] });
  await Promise.all([one.whenSaved(), other.whenSaved()]);
  await Promise.all([one.load(), other.load()]);
  expect(one.section('bid').all()).toHaveLength(2);
  expect(other.section('bid').all()).toEqual(one.section('bid').all());
});

test('what is being typed in one tab is not changed by another', async () => {
  const record = await aTable();
  const [one, other] = [await openTab(record), await openTab(record)];
  one.drafts.set('name', 'Ben');
  await one.whenSaved();
  await other.load();
  other.drafts.set('name', 'Cleo');
  await other.whenSaved();
  await one.load();
  expect([one, other, await openTab(record)].map(({ drafts }) => drafts.get('name'))).toEqual(['Ben', 'Cleo', 'Cleo']);
});

test('a key that the disk refuses is not handed out, and is stored when the disk recovers', async () => {
  const record = await aTable();
  const disk = indexedPrivateDisk(record);
  const write = vi.fn().mockRejectedValue(new DOMException('', 'QuotaExceededError'));
  const tab = await openTab(record, { disk: { ...disk, write, writeAhead() {} } });
  expect([await ownKey(tab), tab.saving]).toEqual([null, 'full']);
  write.mockImplementation(disk.write);
  await tab.whenSaved();
  expect(readerFor(await openTab(record), await ownKey(tab))).not.toBeNull();
});

test('a backup carries secrets, and nothing else that is private', async () => {
  const record = await aTable();
  const [tab, secret] = [await openTab(record), secretAt(record, 'The well is poisoned')];
  secretsIn(tab).set(secret.id, secret);
  tab.drafts.set('line', 'Half a thought');
  const key = await ownKey(tab);
  const packed = JSON.stringify(await packBelongings());
  for (const words of ['Half a thought', key]) expect(packed).not.toContain(words);
  secretsIn(tab).remove(secret.id);
  await Promise.resolve();
  await tab.whenSaved();
  expect((await restoreBelongings(JSON.parse(packed))).secrets).toEqual({ added: 1, differing: [], unreadable: 0 });
  await tab.load();
  expect(secretsIn(tab).get(secret.id)).toEqual(secret);
});

test('removing a table erases all that is private to it, and no other’s', async () => {
  const records = [await aTable(), await aTable()];
  for (const record of records) {
    const tab = await openTab(record);
    tab.drafts.set('stored', 'One');
    await tab.whenSaved();
    (await openTab(record, { later: never })).drafts.set('unsaved', 'Two');
  }
  await deleteTable(records[0].id);
  const [gone, kept] = await Promise.all(records.map((record) => openTab(record)));
  expect([gone.drafts.all().length, kept.drafts.all().length]).toEqual([0, 2]);
});
