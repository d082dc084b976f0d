import { cpSync, existsSync, renameSync } from 'node:fs';
import { startServer } from '../../src/server/server.ts';
import { makeCharacter, newConflict, share, winnerKey } from './support/fantasy.ts';
import { expect, test } from './support/fixtures.ts';
import { lookForUpdate, publish, releaseOf } from './support/release.ts';
import { card, expectPeople, expectSaved } from './support/safety.ts';
import { addSeat, button, fromTable, startTable, tab, tap } from './support/table.ts';

test('a new release waits for consent, for the conflict and for the disk, and leaves another tab working', async ({
  newPhone,
}, info) => {
  const root = info.outputPath('served');
  publish(root, 'one');
  const host = await startServer({ root });
  try {
    const page = await newPhone({ baseURL: host.url });
    await page.goto('./');
    await expect(page.getByText('Ready offline')).toBeVisible();
    await startTable(page, 'Aino');
    await makeCharacter(page, 'Kid');
    await makeCharacter(page, 'Efreet');
    await tab(page, 'Play');
    await newConflict(page, ['Kid', 'Efreet'], 'Just the result');
    const old = await releaseOf(page);
    const other = await page.context().newPage();
    await other.goto('./#/');
    await expect(other.getByText('Ready offline')).toBeVisible();

    publish(root, 'two');
    await lookForUpdate(page);
    await expect(button(other, 'Update now')).toBeVisible();
    const offer = card(page, 'A new release is ready');
    await winnerKey(page, 'Kid').click();
    await tap(page.getByRole('group', { name: 'Successes', exact: true }), '1');
    await expect(share(page, 'Efreet')).toBeVisible();
    await expect(offer).toBeHidden();
    await tap(share(page, 'Efreet'), 'Accept');
    await expect(offer).toBeVisible();

    await page.evaluate(() => {
      const { add } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.add = function (...given) {
        if (window.isFull) throw new DOMException('', 'QuotaExceededError');
        return add.apply(this, given);
      };
      window.isFull = true;
    });
    await addSeat(page, 'Ben');
    await fromTable(page, 'All my tables');
    await tap(page, 'Update now');
    await expect(page.getByText('that has to wait')).toBeVisible();
    await page.evaluate(() => Object.assign(window, { isFull: false }).isFull);
    await page.goBack();
    await expectSaved(page);
    expect(await releaseOf(page)).toBe(old);

    await Promise.all([page.waitForEvent('load'), tap(offer, 'Update now')]);
    await expectPeople(page, 'Aino', 'Ben');
    expect(await releaseOf(page)).not.toBe(old);

    // The other tab has yet to import any of a table's code, and the server no longer has it.
    const imported = [];
    other.on('request', (request) => imported.push(new URL(request.url()).pathname));
    await tap(other, /^The Salt Road/);
    await tab(other, 'Table');
    await expectPeople(other, 'Ben');
    expect(await releaseOf(other)).toBe(old);
    expect(imported.filter((path) => path.endsWith('.js') && !existsSync(root + path)).length).toBeGreaterThan(0);
    await Promise.all([other.waitForEvent('load'), tap(other, 'Update now')]);
    expect(await releaseOf(other)).toBe(await releaseOf(page));
  } finally {
    await host.close();
  }
});

test('an update that fails, however late, does not hide the next, and old releases are cleared away', async ({
  newPhone,
}, info) => {
  const root = info.outputPath('served');
  publish(root, 'one');
  const host = await startServer({ root });
  try {
    const page = await newPhone({ baseURL: host.url });
    await page.clock.install();
    await page.goto('./');
    await expect(page.getByText('Ready offline')).toBeVisible();
    await page.clock.fastForward('05:00');

    publish(root, 'two');
    renameSync(`${root}/icon-192.png`, `${root}/../icon-192.png`);
    await lookForUpdate(page);
    const isInstalling = () => page.evaluate(async () => (await navigator.serviceWorker.ready).installing !== null);
    await expect.poll(isInstalling).toBe(false);
    await expect(button(page, 'Update now')).toBeHidden();

    publish(root, 'three');
    await page.clock.fastForward('01:01');
    await Promise.all([page.waitForEvent('load'), tap(page, 'Update now')]);
    expect(await releaseOf(page)).toContain('three-');
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringContaining('three')]);
  } finally {
    await host.close();
  }
});

test('after a deploy between the page and its worker, Ready offline is still true', async ({ newPhone }, info) => {
  const [root, next] = [info.outputPath('served'), info.outputPath('next')];
  publish(root, 'one');
  publish(next, 'two');
  // The page and its files are of one release, and the worker is of the next.
  cpSync(`${next}/sw.js`, `${root}/sw.js`);
  const host = await startServer({ root });
  const page = await newPhone({ baseURL: host.url });
  try {
    await page.goto('./');
    await expect(page.locator('html')).toHaveClass(/lettered/);
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length))
      .toBe(0);
    await expect(page.getByText('Ready offline')).toBeHidden();

    publish(root, 'two');
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(page.getByText('Ready offline')).toBeVisible();
  } finally {
    await host.close();
  }
  await page.reload();
  await startTable(page, 'Aino');
  expect(await releaseOf(page)).toContain('two-');
});
