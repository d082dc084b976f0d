import {
  accept,
  claim,
  claimFor,
  closeClaiming,
  expectList,
  expectRemaining,
  makeCharacter,
  newConflict,
} from './support/fantasy.ts';
import { expect, test } from './support/fixtures.ts';
import { expectPeople } from './support/safety.ts';
import { chip, cuttable, expectInStep, inviteLink, join, withoutWebRtc } from './support/sync.ts';
import { button, fromTable, reloadWhenSaved, startTable, tab, takeSeat, tap } from './support/table.ts';

const ARRIVING = 'The app is still arriving';
const ARRIVED = 'The app has arrived';

test('a third phone joins on slow wifi, is cut off at once, plays, restarts, and comes back to one List', async ({
  newPhone,
  wifi,
}) => {
  const [aino, ben, cleo] = [await newPhone(), await newPhone(), await newPhone({ proxy: wifi.proxy })];
  const directLinks = await cuttable(cleo);
  await startTable(aino, 'Aino');
  const link = await inviteLink(aino);
  await makeCharacter(aino, 'Efreet');
  await join(ben, link, 'Ben');

  await cleo.goto(link, { waitUntil: 'commit' });
  await expect(cleo.getByText(ARRIVING)).toBeVisible();
  await expect(cleo.getByText(ARRIVED)).toBeVisible();
  await takeSeat(cleo, 'Cleo');
  wifi.cut();
  await directLinks.cut();

  await makeCharacter(cleo, 'Kid');
  await tab(cleo, 'Play');
  await newConflict(cleo, ['Kid', 'Efreet']);
  await claim(cleo, 'naive 3', [6, 4, 2]);
  await claimFor(cleo, 'Efreet');
  await claim(cleo, 'entrapped 3', [4, 2, 1]);
  await expectRemaining(cleo, { Kid: [6], Efreet: [1] });
  await closeClaiming(cleo);
  await accept(cleo, 'Efreet');
  await tab(cleo, 'World');
  await expect(cleo.getByRole('heading', { name: 'World', level: 1 })).toBeVisible();
  await tab(cleo, 'Table');
  await expectPeople(cleo, 'Aino', 'Ben', 'Cleo');
  await expect(chip(cleo)).toContainText('only on this phone');

  await reloadWhenSaved(cleo);
  await expectList(cleo, ['Efreet']);
  await expectList(aino, []);

  wifi.heal();
  await directLinks.heal();
  for (const page of [aino, ben, cleo]) await expectList(page, ['Efreet']);
  await expectInStep(aino, ben, cleo);
});

for (const [moment, bytes, how] of [
  ['in its first script', 12_000, {}],
  ['early', 70_000, {}],
  ['late, with requests left hanging', 220_000, { silently: true }],
]) {
  test(`a download that is cut ${moment} says so, and goes on by itself`, async ({ newPhone, wifi }) => {
    const [aino, ben] = [await newPhone(), await newPhone({ proxy: wifi.proxy })];
    await withoutWebRtc(ben);
    await startTable(aino, 'Aino', { game: 'd0' });
    const link = await inviteLink(aino);
    const cut = wifi.cutAfter(bytes, how);
    await ben.goto(link, { waitUntil: 'commit' });
    await cut;
    await expect(ben.getByText(/by itself/)).toBeVisible();
    await expect(ben.getByText(ARRIVING)).toBeVisible();
    await wifi.nextTry();

    wifi.heal();
    await expect(ben.getByText(ARRIVED)).toBeVisible({ timeout: 30_000 });
    await takeSeat(ben, 'Ben');
    wifi.cut();
    await reloadWhenSaved(ben);
    for (const name of ['Cast', 'World', 'Table']) {
      await tab(ben, name);
      await expect(ben.getByRole('heading', { level: 1 })).toBeVisible();
    }
    await expectPeople(ben, 'Aino', 'Ben');
  });
}

test('a restart in mid-download shows the app, not the browser’s error page', async ({ newPhone, wifi }) => {
  const page = await newPhone({ proxy: wifi.proxy });
  const cut = wifi.cutAfter(260_000);
  await page.goto('./#/new', { waitUntil: 'commit' });
  await cut;
  await expect(page.getByText('The network has dropped')).toBeVisible();
  await page.reload();
  await expect(page.getByText('The network has dropped')).toBeVisible();
  wifi.heal();
  await expect(button(page, 'Start the table')).toBeVisible();
});

test('with no service worker, a game whose code fails once still opens, and a restart waits for the network', async ({
  newPhone,
  wifi,
}) => {
  const [aino, ben] = [await newPhone(), await newPhone({ proxy: wifi.proxy, serviceWorkers: 'block' })];
  await startTable(aino, 'Aino');
  const link = await inviteLink(aino);
  await ben.route(/assets\/fantasy-/, (route) => route.abort(), { times: 2 });
  await ben.goto(link);
  await expect(ben.getByText('as long as this page stays open')).toBeVisible();
  await takeSeat(ben, 'Ben');

  await ben.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await reloadWhenSaved(ben);
  await expect(ben.getByText('storage did not open')).toBeVisible();
  wifi.cut();
  await tap(ben, 'Try again');
  await expect(ben.getByText('That needs the network')).toBeVisible();
});

test('a file that the disk refuses leaves no table, and reading tables does not date them', async ({ newPhone }) => {
  const page = await newPhone();
  const tables = () => page.getByRole('region', { name: 'Your tables' }).getByRole('listitem');
  for (const name of ['First', 'Second']) {
    await startTable(page, 'Aino', { name });
    await makeCharacter(page, 'Kid');
    await fromTable(page, 'All my tables');
  }
  await page.reload();
  await tap(page, /^My characters/);
  await expect(button(page, 'Card of Kid')).toHaveCount(2);
  await page.goBack();

  await tap(page, /^Open a file/);
  await page.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await page.locator('input[type=file]').setInputFiles('test/formats/samples/file-v1.txt');
  await expect(page.getByRole('alert')).toContainText('not saved on this phone');
  await page.goBack();
  await expect(tables()).toHaveText([/^Second/, /^First/]);
});
