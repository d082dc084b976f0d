import { createServer } from 'node:http';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { expect, launchOptions, PHONE, test } from './support/fixtures.ts';
import { button, fromTable, startTable, tab, tap } from './support/table.ts';

/** A host that knows nothing of the app, with it deep in a folder. */
async function staticHost() {
  const files = sirv('dist');
  const host = createServer((request, response) => {
    if (!request.url.startsWith('/games/mirror/')) return response.writeHead(404).end();
    request.url = request.url.slice('/games/mirror'.length);
    files(request, response);
  });
  await new Promise((resolve) => host.listen(0, '127.0.0.1', resolve));
  const close = () => {
    host.close();
    host.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${host.address().port}/games/mirror/`, close };
}

test('from a static host’s sub-path it is installable, and starts where it was in flight mode', async ({
  camera,
}, info) => {
  const host = await staticHost();
  const start = (more) =>
    chromium.launchPersistentContext(info.outputPath('profile'), {
      ...launchOptions(camera),
      ...PHONE,
      baseURL: host.url,
      ...more,
    });

  const first = await start();
  const page = await first.newPage();
  const asked = [];
  first.on('request', (request) => asked.push(request.url()));
  page.on('websocket', (socket) => asked.push(socket.url()));
  await page.goto('./');
  await expect(page.getByText('Ready offline')).toBeVisible();
  const devtools = await first.newCDPSession(page);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  await startTable(page, 'Aino', { name: 'First' });
  await fromTable(page, 'All my tables');
  await tap(page, 'Start a table');
  await page.getByLabel('Table name').fill('Second');
  await tap(page, 'Start the table');
  await tab(page, 'List');
  await expect(button(page, /^Sync: Saved/)).toBeVisible();
  expect(asked.filter((url) => !url.startsWith(host.url))).toEqual([]);
  await first.close();
  host.close();

  const second = await start({ offline: true });
  const again = await second.newPage();
  await again.goto('./');
  await expect(again.getByRole('heading', { name: 'The List', exact: true })).toBeVisible();
  await fromTable(again, 'All my tables');
  await expect(again.getByRole('region', { name: 'Your tables' }).getByRole('listitem')).toContainText([
    'Second',
    'First',
  ]);
  await second.close();
});

test('Android gets the install prompt, and an iPhone gets instructions', async ({ newPhone }) => {
  const android = await newPhone();
  await android.goto('./');
  await expect(button(android, 'Start a table')).toBeVisible();
  // Headless Chromium never offers by itself.
  await android.evaluate(() => {
    const prompt = async () => document.body.setAttribute('data-prompted', 'yes');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await tap(android, 'Install');
  await expect(android.locator('body')).toHaveAttribute('data-prompted', 'yes');

  const iphone = await newPhone({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) Safari/604.1' });
  await iphone.goto('./');
  await expect(iphone.getByText('Add to Home Screen').first()).toBeVisible();
  await expect(iphone.getByText('Ready offline')).toBeVisible();
  await expect(iphone.getByText('Open it there once with a network')).toBeVisible();
});
