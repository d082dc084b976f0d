// The rules of phones' browsers, stubbed into a desktop one.
import { expect, test } from './support/fixtures.ts';
import { card } from './support/safety.ts';
import { chip, inviteLink } from './support/sync.ts';
import { button, fromTable, reloadWhenSaved, startTable, tab, takeSeat, tap } from './support/table.ts';

const IPHONE = { userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) Safari/604.1' };

/** WebKit grants no lock until the document has asked for one during a tap. */
function webKitWakeLock() {
  Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
  const activation = { hasBeenActive: false };
  Object.defineProperty(navigator, 'userActivation', { value: activation });
  addEventListener('click', () => Object.assign(activation, { hasBeenActive: true }), true);
  let isAllowed = false;
  window.locks = new Set();
  navigator.wakeLock.request = async () => {
    isAllowed ||= window.event?.type === 'click';
    if (!isAllowed) throw new DOMException('', 'NotAllowedError');
    const lock = { release: async () => window.locks.delete(lock) };
    window.locks.add(lock);
    return lock;
  };
}

test('an installed iPhone app saves by the share sheet, and stays awake from the first tap after a restart', async ({
  newPhone,
}) => {
  const page = await newPhone(IPHONE);
  await page.addInitScript(webKitWakeLock);
  await page.addInitScript(() => {
    window.shared = [];
    // The first file took longer to make than its tap lasted.
    let isLate = true;
    const share = async ({ files }) => {
      if (!isLate) return void window.shared.push(files[0].name);
      isLate = false;
      throw new DOMException('', 'NotAllowedError');
    };
    Object.assign(navigator, { standalone: true, canShare: () => true, share });
  });
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await startTable(page, 'Aino');
  await tap(page, 'Back it up');
  await tap(page, 'Save a backup');
  await tap(page.getByRole('status'), 'Save');
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual([expect.stringMatching(/backup.*\.txt$/)]);
  expect(downloads).toEqual([]);

  await tap(page, 'Back');
  await chip(page).click();
  await page.getByLabel('Keep the screen awake').check();
  await reloadWhenSaved(page);
  await expect(page.getByText('Tap anywhere to keep the screen on')).toBeVisible();
  await tab(page, 'List');
  await expect.poll(() => page.evaluate(() => window.locks.size)).toBe(1);
});

test('another app’s browser is told to open the invite elsewhere, before it joins', async ({ newPhone }) => {
  const aino = await newPhone();
  await startTable(aino, 'Aino');
  const link = await inviteLink(aino);
  const android = await newPhone({ userAgent: 'Mozilla/5.0 (Linux; Android 15; wv) Chrome/140 Mobile Safari/537.36' });
  const iphone = await newPhone(IPHONE);
  await iphone.addInitScript(() => delete Navigator.prototype.serviceWorker);
  for (const page of [android, iphone]) {
    await page.goto(link);
    await expect(card(page, 'Open this in your browser').getByLabel('Invite link')).toHaveValue(link);
  }
  await tap(iphone, 'Back');
  await expect(iphone.getByText('Real dice, one table')).toBeVisible();
  await tap(android, 'Join here anyway');
  await takeSeat(android, 'Ben');
});

test('an old browser is told so, whether or not it can run the first script', async ({ newPhone }) => {
  const page = await newPhone({ serviceWorkers: 'block' });
  await page.addInitScript(() => {
    const construct = (Real, given) => new Real(String(given[0]).includes('(?<=') ? '(' : given[0], given[1]);
    window.RegExp = new Proxy(RegExp, { construct });
  });
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('needs iOS or Safari 16.4');
  await page.route(/assets\/.*\.js$/, (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.reload();
  await expect(page.locator('#app')).toHaveText(/^This browser is too old/);
});

test('a reload shows no welcome to someone with tables, and lifts no pause', async ({ newPhone }) => {
  const page = await newPhone();
  const paused = page.getByRole('dialog', { name: 'Paused' });
  await startTable(page, 'Aino');
  await tap(page, 'Pause');
  await expect(page.locator('[aria-label^="Sync: Saving"]')).toHaveCount(0);
  await page.reload();
  await expect(paused).toBeVisible();
  await tap(paused, 'Resume');
  await fromTable(page, 'All my tables');

  await page.addInitScript(() => {
    const look = () => Object.assign(window, document.querySelector('.welcome') && { sawWelcome: true });
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  await expect(button(page, /^The Salt Road/)).toBeVisible();
  expect(await page.evaluate(() => window.sawWelcome)).toBeUndefined();
});

test('Check this phone says what works and what does not, and its report names nobody', async ({
  newPhone,
  server,
}) => {
  const page = await newPhone({ permissions: ['camera', 'clipboard-read', 'clipboard-write'] });
  await page.addInitScript(webKitWakeLock);
  await page.addInitScript(() => Object.assign(navigator, { canShare: () => true }) && undefined);
  await page.addInitScript(() => Object.assign(navigator.storage, { persisted: async () => true }) && undefined);
  await startTable(page, 'Aino');
  await fromTable(page, 'All my tables');
  await expect(page.getByText('Ready offline')).toBeVisible();
  await tap(page, 'Check this phone');
  await expect(page.getByText(`random bytes to ${new URL(server.url).host},`)).toBeVisible();
  await tap(page, 'Start the check');
  await expect(page.getByRole('heading', { name: 'Everything works' })).toBeVisible();
  await tap(page, 'Copy the report');
  const report = await page.evaluate(() => navigator.clipboard.readText());
  expect(report.split('\n').slice(2)).toEqual([
    'http: tab',
    ...['browser', 'storage', 'offline', `relay ${new URL(server.url).host}`].map((id) => `${id}: ok`),
    ...['direct', 'camera', 'sharing', 'awake'].map((id) => `${id}: ok`),
  ]);

  server.stopRelay();
  await page.evaluate(async () => {
    const refuse = (name) => () => Promise.reject(new DOMException('', name));
    navigator.mediaDevices.getUserMedia = refuse('NotAllowedError');
    navigator.wakeLock.request = refuse('NotAllowedError');
    window.RTCPeerConnection = undefined;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await tap(page, 'Check again');
  await expect(card(page, 'Before you play').getByRole('listitem')).toHaveText([
    /Nothing can be saved/,
    /Part of the app is not on this phone/,
    /No answer/,
    /cannot link phones directly/,
    /camera is not allowed/,
    /battery saving/,
  ]);
});
