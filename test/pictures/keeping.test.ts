// The app's own tables, on its own database.
import '../formats/page.ts';
import { expect, test, vi } from 'vitest';
import { fileOf, makeBackup, picturesIn } from '../../src/app/backup/backup.ts';
import { openFile } from '../../src/app/backup/files.ts';
import { Convention } from '../../src/app/convention/convention.ts';
import { startHeir, startTable } from '../../src/app/start-table.ts';
import { tables } from '../../src/app/tables.ts';
import { fantasy } from '../../src/games/fantasy/ruleset.ts';
import { withDatabase } from '../../src/storage/database.ts';
import { writeFiles } from '../../src/sync/file/parts.ts';
import { readTableFile } from '../../src/sync/file/table-file.ts';
import { writeNote } from '../../src/table/notes.ts';
import { setPicture } from '../../src/table/pictures/events.ts';
import { inheritAll } from '../../src/table/snapshot/packing.ts';
import { plan } from '../convention/hall.ts';
import { noise } from './support.ts';

async function opened(id) {
  const table = await tables.open(id);
  await table.whenLive();
  return table;
}

async function pictured(table, jpeg) {
  const picture = await table.pictures.add(jpeg);
  const [{ id }] = table.act(writeNote({ topic: 'place', title: picture.hash, text: '', removed: false }));
  table.act(setPicture(id, picture));
  return { id, hash: picture.hash };
}

const newTable = async () => opened(await startTable('Salt', 'fantasy', 'Aino'));
const onDisk = async ({ id }) =>
  (await withDatabase((db) => db.pictures.where({ table: id }).primaryKeys())).map(([, hash]) => hash).sort();
const comesToHave = (table, ...some) =>
  vi.waitFor(async () => expect(await onDisk(table)).toEqual(some.map(({ hash }) => hash).sort()), 20_000);

test('a file and a backup have the table’s pictures and no other, and removing the table frees them all', async () => {
  const table = await newTable();
  const [map, removed] = [await pictured(table, noise(1, 900)), await pictured(table, noise(2, 900))];
  table.act(setPicture(removed.id, null));
  await table.pictures.add(noise('secret', 900));
  const file = fileOf(table, await picturesIn(table.pictures, table.state.peek()));
  await tables.close(table.id);
  const backup = await makeBackup('everywhere');
  for (const { texts } of [file, backup]) {
    expect(readTableFile(texts[0]).tables[0].pictures).toEqual([noise(1, 900).bytes]);
    await tables.remove(table.id);
    expect(await onDisk(table)).toEqual([]);
    await openFile(texts[0]);
    expect(await onDisk(table)).toEqual([map.hash]);
  }
  await tables.remove(table.id);
});

test('pictures that one file cannot hold are spread over several, each of which opens the table', async () => {
  const table = await newTable();
  const pictures = Array.from({ length: 9 }, (_, at) => noise(at, 4000).bytes);
  const [filed] = readTableFile(fileOf(table, pictures).texts[0]).tables;
  const parts = writeFiles({ tables: [filed], extras: {} }, 20_000).map((text) => readTableFile(text).tables[0]);
  expect(parts.length).toBeGreaterThan(2);
  expect(parts.flatMap((part) => part.pictures)).toEqual(pictures);
  for (const { update } of parts) expect(update).toEqual(filed.update);
});

test('a new age keeps its pages’ pictures, and so does a table that another is brought into', async () => {
  const [old, other] = [await newTable(), await newTable()];
  const map = await pictured(old, noise(1, 900));
  await old.pictures.add(noise('secret', 900));
  const inheritance = { from: old.log, rules: fantasy, carried: inheritAll(old.log.state, fantasy) };
  await comesToHave({ id: await startHeir('Later', inheritance, old.pictures, 'Aino') }, map);
  other.bringIn(old, {});
  await comesToHave(other, map);
});

test('a convention’s table gets the world’s pictures, and brings its own home', async () => {
  const world = await newTable();
  const map = await pictured(world, noise(1, 900));
  const convention = new Convention({ tables, world, game: fantasy });
  const [id] = await convention.sendOut([plan('Table 1')], { relays: [], stun: [] });
  const table = await opened(id);
  await comesToHave(table, map);
  const sketch = await pictured(table, noise(2, 900));
  await convention.bringHome(id);
  await comesToHave(world, map, sketch);
});
