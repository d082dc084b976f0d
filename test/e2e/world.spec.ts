import { readFile } from 'node:fs/promises';
import { strFromU8, unzipSync } from 'fflate';
import { sampleWorld } from '../world/sample-world.ts';
import { startSession } from './support/opening.ts';
import { expect, test } from './support/stored.ts';
import { tab, tap } from './support/table.ts';
import { d0Table } from './support/tables.ts';

const part = (page, name) => page.getByRole('region', { name, exact: true });
const link = (within, name) => within.getByRole('link', { name, exact: true });
const heading = (page) => page.getByRole('heading', { level: 1 });

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, name)]);
  return readFile(await download.path());
}

test('pages write and link themselves, are searched, come back in a draw, and go home', async ({ phonesAt }) => {
  const [page] = await phonesAt({ phones: [sampleWorld().phone] }, { at: 'world' });
  await tap(page, 'Grum 2 sessions');
  await expect(part(page, 'Changed by play')).toContainText('lives under a bridge 3 → lord of the manor 3');
  await expect(part(page, 'It is said')).toContainText('keeps the names');
  await expect(part(page, 'Mentioned in')).toContainText(/Harrow Manor.*Recap of Session 2/);

  await link(page, 'the Salt Ford').click();
  await expect(heading(page)).toHaveText('The Salt Ford');
  await tap(page, 'Wrong link');
  await tap(page, 'Just this once');
  await expect(heading(page)).toHaveText('Grum');
  await expect(link(page, 'the Salt Ford')).toHaveCount(0);
  await tap(page, 'Undo');
  await expect(link(page, 'the Salt Ford')).toBeVisible();

  await tap(page, 'Add another name');
  await page.getByLabel('Another name', { exact: true }).fill('Old Toll');
  await tap(page, 'Add the name');
  await tab(page, 'World');
  await page.getByLabel('Search the world').fill('toll');
  await expect(part(page, 'Pages').getByRole('listitem')).toHaveText([/^Grum/, /^The toll key/]);
  await page.getByLabel('Search the world').fill('butler');
  await link(part(page, 'In the chronicle'), 'Harrow Manor').first().click();
  await expect(heading(page)).toHaveText('Harrow Manor');

  await tab(page, 'World');
  await tap(page, 'Take it home');
  const names = page.getByLabel('Leave out players’ names');
  await names.uncheck();
  const folder = unzipSync(await saved(page, 'Save the folder'));
  expect(strFromU8(folder['The Salt Road/People/Grum.md'])).toContain('aliases: ["Old Toll"]');
  await names.check();
  await tap(page, 'Save the book');
  await tap(page, 'Change all');
  const html = String(await saved(page, 'Save'));
  const book = await page.context().newPage();
  await book.setContent(html);
  await expect(book.locator('body')).toContainText(/Session 1.*She still listens at the Salt Ford.*The List/s);
  await expect(book.locator('body')).not.toContainText('Aino');
  await expect(book.locator('script, [src], [href]:not([href^="#"])')).toHaveCount(0);
  await book.close();

  await startSession(page, 'Gus', ['Aino']);
  await tap(page, 'Draw four');
  await expect(page.getByText('From your world', { exact: true })).toHaveCount(1);
  await tap(page, 'Its page');
  await expect(page.getByRole('button', { name: /^(Add another name|Other names)$/ })).toBeVisible();
});

test('a d0 character has a page, to which anyone can add words', async ({ phonesAt }) => {
  const [page] = await phonesAt(d0Table({ Sam: { Gunman: 'Trickshot' } }).spend('Gunman', 'Trickshot'), {
    at: 'world',
  });
  await tap(page, /^Gunman/);
  await expect(part(page, 'Auctions')).toContainText('Gunman won');
  await tap(page, 'Describe them');
  await page.getByLabel('What is known').fill('He never misses twice.');
  await tap(page, 'Save');
  await expect(page.getByRole('main')).toContainText('He never misses twice.');
});
