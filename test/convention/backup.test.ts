import '../formats/page.ts';
import { expect, test } from 'vitest';
import { makeBackup } from '../../src/app/backup/backup.ts';
import { openFile } from '../../src/app/backup/files.ts';
import { restoreBoards, storedBoards } from '../../src/app/convention/board-backup.ts';
import { withDatabase } from '../../src/storage/database.ts';

test('a backup carries the board’s secret to another device', async () => {
  const boards = [{ table: 'oACH-_dHnLg', id: 'its public key', secret: 'its secret' }];
  await restoreBoards(boards);
  const { texts } = await makeBackup('everywhere');
  await withDatabase((db) => db.privateEntries.clear());
  await openFile(texts[0]);
  expect(await storedBoards()).toEqual(boards);
});
