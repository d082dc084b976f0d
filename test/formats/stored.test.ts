// The samples are frozen: every later release must open them whole. A new format gets a new sample beside them.
import './page.ts';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packBelongings, restoreBelongings } from '../../src/app/backup/belongings.ts';
import { withDatabase } from '../../src/storage/database.ts';
import { entriesOfKind } from '../../src/storage/private-disk.ts';
import { readTableFile } from '../../src/sync/file/table-file.ts';
import { layDown, logInFile, logOf, RULES, sample, tablesOnDisk } from './samples.ts';
import { whatItShows } from './shown.ts';

const shown = JSON.parse(sample('shown-v1.json'));
const backup = readTableFile(sample('backup-v1.txt'));

const backedUp = backup.tables.map(logInFile);

/** Each `events-*.json` is a list of small tables, `{table, rows}`, with kinds of event that the backup lacks. */
const later = readdirSync(new URL('samples', import.meta.url))
  .filter((name) => /^events-.*\.json$/.test(name))
  .flatMap((name) => JSON.parse(sample(name)).map(({ table, rows }) => logOf(table, { rows: () => rows })));

const byGame = (logs) => Object.fromEntries(logs.map((log) => [log.state.game, whatItShows(log)]));

test('a version 1 database opens whole', async () => {
  await layDown(sample('database-v1.json'));
  const { records, logs } = await tablesOnDisk();
  for (const record of records)
    expect(record).toMatchObject(backup.tables.find(({ invite }) => invite.id === record.id).invite);
  const [{ id: sealKey }] = await entriesOfKind('seal-key');
  expect({ tables: byGame(logs), belongings: await packBelongings(), sealKey }).toEqual(shown);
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

test('no sample has an event that cannot be read', () => {
  expect(later.map(({ unread }) => unread).filter(Boolean)).toEqual([]);
});
