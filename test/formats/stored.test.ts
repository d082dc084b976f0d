// The samples are frozen: every later release must open them whole. A new format gets a new sample beside them.
import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packBelongings, restoreBelongings } from '../../src/app/backup/belongings.ts';
import { ownKey } from '../../src/app/d0/sealed-bids.ts';
import { d0 } from '../../src/games/d0/ruleset.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { Log } from '../../src/log/log.ts';
import { Replica } from '../../src/replica/replica.ts';
import { withDatabase } from '../../src/storage/database.ts';
import { indexedDisk } from '../../src/storage/disk.ts';
import { allRecords } from '../../src/storage/records.ts';
import { readInto } from '../../src/storage/recovery.ts';
import { readTableFile } from '../../src/sync/file/table-file.ts';
import { gameOf } from '../../src/table/table.ts';
import { whatItShows } from './shown.ts';

const RULES = { fantasy, d0 };
const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url));
const shown = JSON.parse(sample('shown-v1.json'));
const backup = readTableFile(sample('backup-v1.txt'));

function logOf(id, replica) {
  const log = new Log(id, RULES[gameOf(id, replica.rows())]);
  log.add(replica.rows());
  return log;
}

const backedUp = backup.tables.map(({ invite, update }) => {
  const replica = new Replica();
  replica.apply(update, 'elsewhere');
  return logOf(invite.id, replica);
});

/** Each `events-*.json` is a list of small tables, `{table, rows}`, with kinds of event that the backup lacks. */
const later = readdirSync(new URL('samples', import.meta.url))
  .filter((name) => /^events-.*\.json$/.test(name))
  .flatMap((name) => JSON.parse(sample(name)).map(({ table, rows }) => logOf(table, { rows: () => rows })));

const byGame = (logs) => Object.fromEntries(logs.map((log) => [log.state.game, whatItShows(log)]));

/** Lays a database down as an earlier release left it, with none of today's code. */
async function layDown(name) {
  const bytes = (_, value) => (value?.base64 ? new Uint8Array(Buffer.from(value.base64, 'base64')) : value);
  const { version, stores } = JSON.parse(sample(name), bytes);
  const opening = indexedDB.open('brass-mirror', version);
  opening.onupgradeneeded = () => {
    for (const { name, keyPath, autoIncrement, indexes, rows } of stores) {
      const store = opening.result.createObjectStore(name, { keyPath, autoIncrement });
      for (const index of indexes) store.createIndex(index, index);
      for (const row of rows) store.add(row);
    }
  };
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  opening.result.close();
}

test('a version 1 database opens whole', async () => {
  await layDown('database-v1.json');
  const logs = [];
  for (const record of await allRecords()) {
    const replica = new Replica();
    expect(await readInto(replica, indexedDisk(record), 0)).toMatchObject({ isDamaged: false, lost: 0 });
    expect(record).toMatchObject(backup.tables.find(({ invite }) => invite.id === record.id).invite);
    logs.push(logOf(record.id, replica));
  }
  expect({ tables: byGame(logs), belongings: await packBelongings(), sealKey: await ownKey() }).toEqual(shown);
});

test('a version 1 backup opens whole', async () => {
  expect(byGame(backedUp)).toEqual(shown.tables);
  await withDatabase((db) => db.shelves.clear());
  await restoreBelongings(backup.extras);
  expect(await packBelongings()).toEqual(shown.belongings);
});

test.each(backedUp.map((log) => [log.state.game, log]))('every kind of event of %s is in a sample', (game, log) => {
  const logs = [log, ...later];
  const sampled = new Set(logs.flatMap(({ events }) => events.map(({ type }) => type)));
  expect(RULES[game].kinds.map(({ type }) => type).filter((type) => !sampled.has(type))).toEqual([]);
  const notices = logs.flatMap(({ state }) => Object.keys(state.notices));
  expect(notices.filter((key) => key.startsWith('fault '))).toEqual([]);
});
