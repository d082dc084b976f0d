// One table of samples/8a76d09, as version 2 of the database holds it. Its private things are in no localStorage.
import './page.ts';
import { expect, test } from 'vitest';
import { ownKey } from '../../src/app/d0/seal-keys.ts';
import { secretsIn } from '../../src/app/library/secrets.ts';
import { layDown } from '../support/database.ts';
import { sample, tablesOnDisk } from './samples.ts';
import { draftOf, privateStoreOf, sealedBidsAt, whoIsThere } from './shown.ts';

test('a version 2 database opens whole, with its secrets, sealed bids, key and drafts', async () => {
  const shown = JSON.parse(sample('8a76d09/shown.json'));
  await layDown(sample('database-v2.json.gz'));
  const { records, logs } = await tablesOnDisk();
  const [[record], [log]] = [records, logs];
  const { id } = record;
  const store = await privateStoreOf(record);
  expect(whoIsThere(log)).toEqual(shown.tables[id]);
  expect(await ownKey(store)).toBe(shown.sealKey);
  expect(sealedBidsAt(log, store)).toEqual(shown.sealedBids[id]);
  expect(draftOf(`line ${id}`, { [id]: store })).toBe('A door bangs');
  const secrets = shown.belongings.secrets.filter(({ table }) => table === id);
  expect([
    secretsIn(store)
      .all()
      .map(([, secret]) => secret),
    secrets.length > 0,
  ]).toEqual([secrets, true]);
});
