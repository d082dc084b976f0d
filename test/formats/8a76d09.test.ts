// One phone's things, as release 8a76d09 stored and showed them. They are frozen: every later release must open them whole.
import './page.ts';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ownKey } from '../../src/app/d0/seal-keys.ts';
import { startServer } from '../../src/server/server.ts';
import { withDatabase } from '../../src/storage/database.ts';
import { readTableFile } from '../../src/sync/file/table-file.ts';
import { readInvite } from '../../src/sync/invite.ts';
import { readCard } from '../../src/table/card/code.ts';
import { connect } from '../server/nostr.ts';
import { seatPhones } from '../support/phones.ts';
import { Network } from '../sync/network.ts';
import { layDown, logInFile, logOf, RULES, sample, tablesOnDisk } from './samples.ts';

/** Under which the relay keeps the invite's table. */
const TOPICS = ['cd1dcf9136bf3f6b4cd3044aa65fb15f', 'd4d90dc9ee59f74f74f774c81470c6e3'];

const frozen = (name) => sample(`8a76d09/${name}`);
const shown = JSON.parse(frozen('shown.json'));

await layDown(frozen('database.json.gz'));
for (const item of Object.entries(JSON.parse(frozen('local-storage.json')))) localStorage.setItem(...item);

// These read the phone's storage as they load.
const { packBelongings, restoreBelongings } = await import('../../src/app/backup/belongings.ts');
const { draftOf, privateStoreOf, sealedBidsAt, welcomeCard, whatACardShows, whoIsThere } = await import('./shown.ts');

const backup = readTableFile(frozen('backup.txt'));
const { records, logs } = await tablesOnDisk();
const logAt = (id) => logs.find(({ table }) => table === id);
const { invite } = readInvite(String(frozen('invite.txt')));
const tables = Object.entries(shown.tables).map(([id, shows]) => ({ id, shows, name: shows.name }));

test.each(tables)('$name ($id) opens whole from the database and from the backup', ({ id, shows }) => {
  const filed = backup.tables.find(({ invite }) => invite.id === id);
  expect(whoIsThere(logAt(id))).toEqual(shows);
  expect(whoIsThere(logInFile(filed))).toEqual(shows);
  expect(records.find((record) => record.id === id).key).toEqual(filed.invite.key);
});

test('the phone still has its sealed bids, its rulings, the keys to both, and what was being typed', async () => {
  const stores = {};
  for (const record of records) stores[record.id] = await privateStoreOf(record);
  for (const store of Object.values(stores)) expect(await ownKey(store)).toBe(shown.sealKey);
  for (const [id, bids] of Object.entries(shown.sealedBids)) expect(sealedBidsAt(logAt(id), stores[id])).toEqual(bids);
  for (const [name, draft] of Object.entries(shown.drafts)) expect(draftOf(name, stores)).toEqual(draft);
});

async function belongings() {
  const packed = await packBelongings();
  return { ...packed, secrets: packed.secrets.toSorted((a, b) => (a.id < b.id ? -1 : 1)) };
}

test('its characters, oracles and secrets are in the database and in the backup', async () => {
  expect(await belongings()).toEqual(shown.belongings);
  await withDatabase((db) => db.shelves.where('shelf').anyOf('fantasy-characters', 'oracles').delete());
  await withDatabase((db) => db.privateEntries.filter(({ kind }) => kind === 'secret').delete());
  await restoreBelongings(backup.extras);
  expect(await belongings()).toEqual(shown.belongings);
});

test('a table’s file opens whole', () => {
  const [filed] = readTableFile(frozen('table.txt')).tables;
  expect(whoIsThere(logInFile(filed))).toEqual(shown.tables[filed.invite.id]);
});

test.each(JSON.parse(frozen('cards.json')))(
  'the card of $shows.name opens, and arrives',
  ({ link, game, shows, arrives }) => {
    const [card, [zed]] = [readCard(link), seatPhones(RULES[game], game, ['Zed'], 9)];
    expect(whatACardShows(card)).toEqual(shows);
    zed.act(welcomeCard(card, zed.seat));
    expect(whoIsThere(zed.log)).toMatchObject(arrives);
  },
);

test('the invite finds its whole table in the relay’s folder', async () => {
  expect(records.find(({ id }) => id === invite.id)).toMatchObject(invite);
  const data = mkdtempSync(join(tmpdir(), 'brass-mirror-'));
  writeFileSync(join(data, 'mailbox.sqlite'), frozen('relay/mailbox.sqlite.gz'));
  // Letters expire.
  vi.useFakeTimers({ toFake: ['Date'], now: shown.frozenAt });
  const server = await startServer({ data });
  onTestFinished(async () => {
    vi.useRealTimers();
    await server.close();
    rmSync(data, { recursive: true });
  });

  // With the first seed, this phone would have the id of the one that posted the letters.
  const network = new Network({ seed: 2, relays: invite.relays });
  network.timeline.now = shown.frozenAt;
  const reader = await connect(server.relayUrl);
  for (
    let answer = await reader.ask('REQ', 'all', { '#t': TOPICS });
    answer[0] === 'EVENT';
    answer = await reader.next()
  )
    network.relay.kept.set(answer[2].id, answer[2]);
  const phone = network.phone({ invite });
  await network.pass(1000);
  expect(whoIsThere(logOf(invite.id, phone.replica))).toEqual(shown.tables[invite.id]);
});
