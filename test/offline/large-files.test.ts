import { expect, test } from 'vitest';
import { Replica } from '../../src/replica/replica.ts';
import { writeFiles } from '../../src/sync/file/parts.ts';
import { readTableFile, writeTableFile } from '../../src/sync/file/table-file.ts';
import { seededInvite, seededUpdate } from './seeded.ts';

const tableOf = (seed, events) => ({ invite: seededInvite(seed), name: 'Long', update: seededUpdate(seed, events) });

function rowsIn(tables, { invite }) {
  const replica = new Replica();
  for (const table of tables) if (table.invite.id === invite.id) replica.apply(table.update, 'elsewhere');
  return Object.fromEntries(replica.rows());
}

test('what fits is one file, and what does not is several that each open and together hold it all', () => {
  const oracles = Array.from({ length: 40 }, (_, at) => ({ name: `${at} ${'omen '.repeat(100)}` }));
  const file = { tables: [tableOf(1, 1000), tableOf(2, 5)], extras: { oracles, characters: [] } };
  expect(writeFiles(file)).toEqual([writeTableFile(file)]);

  const texts = writeFiles(file, 8000);
  expect(texts.filter((text) => text.length > 8000 || !readTableFile(text).ok)).toEqual([]);
  const read = readTableFile(texts.join(''));
  expect(read.tables.length).toBeGreaterThan(3);
  expect(read.extras).toEqual(file.extras);
  for (const table of file.tables) expect(rowsIn(read.tables.toReversed(), table)).toEqual(rowsIn([table], table));
});

test('the cap on inflating is for all of a text’s blocks together', () => {
  const block = writeTableFile({ tables: [], extras: { padding: ' '.repeat(5 * 2 ** 20) } });
  expect(readTableFile(block.repeat(2)).ok).toBe(true);
  expect(readTableFile(block.repeat(200)).fault).toBe('too-large');
}, 30_000);
