// One table with a picture on a note and a handout of two pieces, as a database, a file and a relay hold it.
import './page.ts';
import { expect, test } from 'vitest';
import { Pictures } from '../../src/app/pictures/pictures.ts';
import { fromBase64Url } from '../../src/log/base64url.ts';
import { indexedStore } from '../../src/storage/store.ts';
import { readTableFile } from '../../src/sync/file/table-file.ts';
import { readInvite } from '../../src/sync/invite.ts';
import { openMessage } from '../../src/sync/message.ts';
import { picturesOf } from '../../src/table/pictures/picture.ts';
import { TINY } from '../pictures/jpeg.ts';
import { Room } from '../pictures/support.ts';
import { layDown, logInFile, sample, tablesOnDisk } from './samples.ts';

const { invite: code, hashes, relayEvents, messages } = JSON.parse(sample('pictures-1.json'));
const { invite } = readInvite(code);
const [hash] = hashes;
const named = ({ state }) => picturesOf(state).map((picture) => picture.hash);

test('a version 3 database opens with its pictures, and knows which was removed', async () => {
  await layDown(sample('database-v3.json.gz'));
  const { records, logs } = await tablesOnDisk();
  const disk = indexedStore.pictureDisk(records[0]);
  expect(named(logs[0])).toEqual(hashes);
  expect(await new Pictures(disk).read(hash)).toEqual(TINY);
  expect([...(await disk.list())].map(([one, unusedSince]) => [one === hash, unusedSince > 0])).toEqual([
    [true, false],
    [false, true],
  ]);
});

test('a file opens with its picture', () => {
  const [table] = readTableFile(sample('file-pictures.txt')).tables;
  expect([named(logInFile(table)), table.pictures]).toEqual([hashes, [TINY]]);
});

test('a newcomer finds the pictures on a relay', async () => {
  const room = Object.assign(new Room({ seed: 2, urls: invite.relays }), { invite });
  for (const [at, event] of relayEvents.entries()) room.relay.kept.set(at, event);
  const phone = await room.arrive({ founds: false });
  await room.pass(10_000);
  expect(phone.hashes).toEqual(hashes.toSorted());
});

test('each message about a picture opens', () => {
  expect(messages.map((sealed) => openMessage(invite, fromBase64Url(sealed)).message)).toMatchObject([
    { want: [hash], relays: invite.relays },
    { have: [hash] },
    { get: [hash, 0] },
    { piece: [hash, 0], update: TINY },
  ]);
});
