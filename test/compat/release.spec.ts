import { cpSync, rmSync } from 'node:fs';
import { startServer } from '../../src/server/server.ts';
import { claim, expectList, makeCharacter, newConflict, recordResult, share } from '../e2e/support/fantasy.ts';
import { test as base, expect } from '../e2e/support/fixtures.ts';
import { lookForUpdate, releaseOf } from '../e2e/support/release.ts';
import { expectPeople, restore } from '../e2e/support/safety.ts';
import { inviteLink, join } from '../e2e/support/sync.ts';
import { startTable, tab, tap } from '../e2e/support/table.ts';
import { released } from './released-phone.ts';

/** One address, which serves the release until `serve` lays the working tree's build there. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use, info) => {
    const root = info.outputPath('served');
    const serve = (build) => {
      rmSync(root, { recursive: true, force: true });
      cpSync(build, root, { recursive: true });
    };
    serve(process.env.RELEASED);
    const server = await startServer({ root });
    await use({ url: server.url, serve });
    await server.close();
  },
});

test('what the release stored opens whole: its database after an update, its invite and its backup', async ({
  newPhone,
  server,
}) => {
  const page = await newPhone();
  const old = released(page);
  await old.startTable('Aino');
  await old.makeCharacter('Efreet', 'genie', 5);
  await old.makeCharacter('Kid', 'naive', 3);
  await old.recordResult('Efreet', 'Kid');
  const link = await old.invite();
  const backup = await old.backup();
  const before = await releaseOf(page);

  server.serve('dist');
  await lookForUpdate(page);
  await old.update();
  expect(await releaseOf(page)).not.toBe(before);
  await page.context().setOffline(true);
  await page.reload();
  await tap(page, /^The Salt Road/);
  await expectList(page, ['Kid']);
  await page.context().setOffline(false);

  const guest = await newPhone();
  await join(guest, link, 'Ben');
  await expectList(guest, ['Kid']);
  await tab(page, 'Table');
  await expectPeople(page, 'Aino', 'Ben');

  const restored = await newPhone();
  await restore(restored, backup);
  await tap(restored, 'Open the table');
  await tap(restored, /^Aino/);
  await expectList(restored, ['Kid']);
});

test('a phone on each release plays one table', async ({ newPhone, server }) => {
  const [aino, ben] = [await newPhone(), await newPhone()];
  await ben.goto('./');
  await expect(ben.getByText('Ready offline')).toBeVisible();
  server.serve('dist');
  await startTable(aino, 'Aino');
  const old = released(ben);
  await old.join(await inviteLink(aino), 'Ben');
  expect(await releaseOf(ben)).not.toBe(await releaseOf(aino));

  await makeCharacter(aino, 'Efreet');
  await old.makeCharacter('Kid', 'naive', 3);
  await tab(aino, 'Play');
  await newConflict(aino, ['Efreet', 'Kid']);
  await claim(aino, 'entrapped 3', [6, 2, 1]);
  await old.claim('naive 3', [3, 2, 1]);
  await tap(aino, 'Close the claiming');
  await tap(share(aino, 'Kid'), 'Accept');
  await old.expectList(['Kid']);

  await old.recordResult('Kid', 'Efreet');
  await expectList(aino, ['Kid', 'Efreet']);
  await tab(aino, 'Play');
  await recordResult(aino, 'Efreet', 'Kid', 1);
  await old.expectList(['Kid', 'Efreet', 'Kid']);
  await expect(ben.getByText('This app needs an update')).toBeHidden();
});
