import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fillSheet } from './support/fantasy.ts';
import { expect, test } from './support/fixtures.ts';
import { card, damageRows, expectPeople, expectSaved, restore, saveBackup } from './support/safety.ts';
import { chip, cuttable, expectInStep, inviteLink, join, withoutWebRtc } from './support/sync.ts';
import { addSeat, button, fromTable, startTable, tab, tap } from './support/table.ts';

const notSaved = (page) => card(page, 'Not saved on this phone');

async function openRestored(page, table, seat) {
  await tap(card(page, table), 'Open the table');
  await tap(page, new RegExp(`^${seat}`));
  await tab(page, 'Table');
}

test('a full disk is said, a backup is made from memory, and everything is saved once there is room', async ({
  newPhone,
  server,
}) => {
  const page = await newPhone({ serviceWorkers: 'block' });
  // The app's own files would take all the room.
  await page.addInitScript(() => Object.defineProperty(window, 'caches', { value: undefined }));
  const devtools = await page.context().newCDPSession(page);
  const origin = new URL(server.url).origin;
  // Chromium remembers for a while how much room it last found, so the limit is there from the start.
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 150_000 });
  await startTable(page, 'Aino');
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  for (const title of ['First saga', 'Second saga']) {
    await tab(page, 'World');
    for (const name of ['Write a note', 'Public']) await tap(page, name);
    await page.getByLabel('Title').fill(title);
    await page.locator('textarea').fill(randomBytes(36_000).toString('base64'));
    await tap(page, 'Save the note');
  }
  await addSeat(page, 'Ben');
  await expect(notSaved(page)).toContainText('Its storage is full');
  const backup = await saveBackup(page);

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await expectSaved(page);
  await page.reload();
  await expectPeople(page, 'Ben');

  const other = await newPhone();
  await restore(other, backup);
  await openRestored(other, 'The Salt Road', 'Aino');
  await expectPeople(other, 'Ben');
});

test('storage that dies is said and retried, is never taken for empty, and is filled again if it was wiped', async ({
  newPhone,
}) => {
  const page = await newPhone();
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      if (sessionStorage.dead) throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
      return transaction.apply(this, given);
    };
    const { persist } = StorageManager.prototype;
    StorageManager.prototype.persist = function () {
      sessionStorage.asked = 'yes';
      return persist.call(this);
    };
  });
  const setDead = (dead) => page.evaluate((dead) => sessionStorage.setItem('dead', dead), dead ? 'yes' : '');
  await startTable(page, 'Aino');
  await expect.poll(() => page.evaluate(() => sessionStorage.asked)).toBe('yes');
  await setDead(true);
  await addSeat(page, 'Ben');
  await expect(notSaved(page)).toContainText('Its storage is not answering');
  await expect(chip(page)).toContainText('Not saved');
  expect(String((await saveBackup(page)).buffer)).toContain('The Salt Road');
  await setDead(false);
  await expectSaved(page);

  await setDead(true);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'This phone’s storage did not open' })).toBeVisible();
  await setDead(false);
  await tap(page, 'Try again');
  await expectPeople(page, 'Ben');

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', { origin: new URL(page.url()).origin, storageTypes: 'indexeddb' });
  await addSeat(page, 'Cleo');
  await expectSaved(page);
  await page.reload();
  await expectPeople(page, 'Aino', 'Ben', 'Cleo');
});

test('a damaged row or checkpoint costs nothing, and a row lost with its spare costs only itself', async ({
  newPhone,
}) => {
  const page = await newPhone();
  await startTable(page, 'Aino');
  for (const name of ['Benedict', 'Cleopatra', 'Darius']) await addSeat(page, name).then(() => expectSaved(page));
  await expect.poll(() => damageRows(page, ['checkpoints'], 'Benedict')).toBe(1);
  expect(await damageRows(page, ['updates', 'spares'], 'Cleopatra')).toBe(2);
  expect(await damageRows(page, ['updates'], 'Benedict')).toBe(1);
  await page.reload();
  const damage = card(page, 'This phone’s storage was damaged');
  await expect(damage).toContainText('It lost 1 change of this table');
  await expectPeople(page, 'Aino', 'Benedict', 'Darius');
  await expect(card(page, 'People')).not.toContainText('leopatra');
  await tap(damage, 'Got it');
  await addSeat(page, 'Eli');
  await expectSaved(page);
  await page.reload();
  await expectPeople(page, 'Darius', 'Eli');
  await expect(damage).toBeHidden();

  await page.goto('./#/');
  await startTable(page, 'Gus', { name: 'Second Road' });
  await addSeat(page, 'Fay');
  await expectSaved(page);
  await page.goto('./#/');
  await damageRows(page, ['updates', 'spares', 'checkpoints'], 'Second Road');
  await page.reload();
  await tap(page, /^Second Road/);
  await expect(damage).toBeVisible();
  await expect(button(page, /Fay/)).toBeVisible();
});

test('two tabs agree, and a table deleted in one, after a warning, is gone from both', async ({ newPhone }) => {
  const page = await newPhone();
  await startTable(page, 'Aino');
  await expect(card(page, 'No other phone has this table')).toContainText('It has no backup yet');
  const second = await page.context().newPage();
  await second.goto(page.url());
  await Promise.all([addSeat(page, 'Ben'), addSeat(second, 'Cleo')]);
  for (const each of [page, second]) await expectPeople(each, 'Ben', 'Cleo');

  await fromTable(page, 'Leave or delete');
  const warning = card(page, 'This is the last known copy');
  await expect(warning).toContainText('no backup');
  await saveBackup(page);
  await tap(page, 'It is not there');
  await expect(warning).toContainText('knows of no backup');
  await saveBackup(page);
  await tap(page, 'Yes, I have it');
  await expect(warning).toContainText('has all of it');
  await tap(page, 'Delete for good');
  await expect(second.getByRole('heading', { name: 'This table has been removed' })).toBeVisible();
  await second.reload();
  await expect(second.getByRole('heading', { name: 'This table is not on this phone' })).toBeVisible();
});

test('one file restores everything, and what it brings back spreads by sync', async ({ newPhone }) => {
  const [aino, ben] = [await newPhone(), await newPhone()];
  for (const page of [aino, ben]) await withoutWebRtc(page);
  const network = await cuttable(aino);
  await startTable(aino, 'Sam', { name: 'High Noon', game: 'd0' });
  await aino.goto('./#/characters');
  await tap(aino, /^New character/);
  await fillSheet(aino, 'Kid');
  await aino.getByRole('button').and(aino.locator('[type=submit]')).click();
  await expect(button(aino, /^Kid/)).toBeVisible();
  await aino.goto('./#/');
  await startTable(aino, 'Aino');
  const address = aino.url();
  await join(ben, await inviteLink(aino), 'Ben');
  await expectInStep(aino, ben);
  await fromTable(aino, 'Leave or delete');
  await expect(card(aino, 'Other phones have this table')).toContainText('Ben');

  // Cleo is only ever in the backup, and Dara comes after it.
  await network.cut();
  await aino.goto(address);
  await addSeat(aino, 'Cleo');
  await fromTable(aino, 'Leave or delete');
  await expect(card(aino, 'This is the last known copy of some changes')).toContainText('1 change');
  await aino.goto('./#/');
  await aino.reload();
  await tap(aino, 'Back up and restore');
  const backup = await saveBackup(aino);
  await expect(aino.getByRole('alert')).toContainText('The backup has 2 tables');
  await aino.close();
  await addSeat(ben, 'Dara');

  const fresh = await newPhone();
  await restore(fresh, backup);
  await expect(card(fresh, 'High Noon')).toContainText('on this phone now');
  await expect(card(fresh, 'Your characters and oracles')).toContainText('Added 1 character');
  await openRestored(fresh, 'The Salt Road', 'Aino');
  for (const page of [fresh, ben]) await expectPeople(page, 'Cleo', 'Dara');
  await restore(fresh, backup);
  await expect(card(fresh, 'The Salt Road')).toContainText('Nothing new');
  await fresh.goto('./#/characters');
  await expect(button(fresh, /^Kid/)).toHaveCount(1);
});

test('a screen that crashes shows a way back and a backup', async ({ newPhone }) => {
  const page = await newPhone();
  await startTable(page, 'Aino');
  await page.evaluate(() => {
    HTMLDialogElement.prototype.showModal = () => {
      throw new RangeError('No sheets today');
    };
  });
  await fromTable(page, 'Rename the table');
  await expect(card(page, 'This screen broke')).toContainText('No sheets today');
  expect(String((await saveBackup(page)).buffer)).toContain('The Salt Road');
  await tap(page, 'Your tables');
  await tap(page, /^The Salt Road/);
  await tab(page, 'Table');
  await expectPeople(page, 'Aino');
});

test('the page itself carries a policy that runs no injected script and fetches from no other host', async ({
  newPhone,
  server,
}) => {
  expect(readFileSync('dist/index.html', 'utf8')).toContain('http-equiv="Content-Security-Policy"');
  const page = await newPhone();
  await page.addInitScript(() => {
    window.refused = [];
    addEventListener('securitypolicyviolation', ({ effectiveDirective }) => window.refused.push(effectiveDirective));
  });
  await startTable(page, 'Aino');
  await inviteLink(page);
  expect(await page.evaluate(() => window.refused)).toEqual([]);
  // The test's own server, under another name.
  await page.evaluate(async (elsewhere) => {
    document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
    await fetch(elsewhere).catch(() => {});
  }, `http://localhost:${server.port}/`);
  await expect
    .poll(() => page.evaluate(() => [window.ran, ...window.refused]))
    .toEqual([undefined, 'script-src-elem', 'connect-src']);
});
