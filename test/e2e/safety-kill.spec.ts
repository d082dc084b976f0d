import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { checksum } from '../../src/storage/checksum.ts';
import { expect, launchOptions, PHONE, test } from './support/fixtures.ts';
import { expectPeople } from './support/safety.ts';
import { button, startTable, tap } from './support/table.ts';

const KILLS = Number(process.env.KILLS ?? 3);

/** Runs in the page: resolves at the first moment that it shows the name, and says that all is saved. */
const shownAsSaved = (name) =>
  new Promise((resolve) => {
    const says = (selector, text) => document.querySelector(selector)?.textContent.includes(text);
    const check = () => says('[aria-label="People"]', name) && says('[aria-label^="Sync: "]', 'Saved') && resolve();
    new MutationObserver(check).observe(document.body, { subtree: true, childList: true, characterData: true });
  });

/** Playwright starts the browser as the head of a process group. Windows has none, and follows the tree instead. */
function killWithChildren(pid) {
  if (process.platform === 'win32') execFileSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  else process.kill(-pid, 'SIGKILL');
}

/** Runs in a page that is not the app, which would quietly repair a torn row. */
async function storedRows() {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await done(indexedDB.open('brass-mirror'));
  const all = (store) => done(database.transaction(store).objectStore(store).getAll());
  const [updates, [tally]] = [await all('updates'), await all('tallies')];
  database.close();
  return { rows: updates.map(({ bytes, sum }) => ({ bytes: [...bytes], sum })), counted: tally.rows };
}

async function expectNoTornRow(page) {
  await page.goto('./icon.svg');
  const { rows, counted } = await page.evaluate(storedRows);
  expect(rows).toHaveLength(counted);
  expect(rows.filter(({ bytes, sum }) => checksum(Uint8Array.from(bytes)) !== sum)).toEqual([]);
}

test(`a kill of the browser straight after "saved" loses nothing, ${KILLS} times`, async ({ server, camera }, info) => {
  test.setTimeout(60_000 * (KILLS + 1));
  const names = [];
  let address = null;
  for (let kill = 0; kill <= KILLS; kill++) {
    const options = { ...launchOptions(camera), ...PHONE, baseURL: server.url };
    const context = await chromium.launchPersistentContext(info.outputPath('profile'), options);
    const [page] = context.pages();
    if (address) {
      await expectNoTornRow(page);
      await page.goto(address);
    } else await startTable(page, 'Aino');
    address = page.url();
    await expectPeople(page, 'Aino', ...names);
    if (kill === KILLS) return context.close();

    const devtools = await context.browser().newBrowserCDPSession();
    const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
    const browser = processInfo.find(({ type }) => type === 'browser').id;
    names.push(`Guest ${kill}.`);
    await tap(page, 'Add someone with no phone');
    await page.getByLabel('Their name').fill(names.at(-1));
    await Promise.all([page.evaluate(shownAsSaved, names.at(-1)), button(page, 'Add').dispatchEvent('click')]);
    killWithChildren(browser);
    await once(context, 'close');
  }
});
