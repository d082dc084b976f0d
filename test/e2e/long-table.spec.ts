import { undo } from '../../src/log/undo.ts';
import { renameTable } from '../../src/table/table.ts';
import { campaign, campaignFile, fileOf } from '../bench/app/campaign.ts';
import { expect, test } from './support/fixtures.ts';
import { chip } from './support/sync.ts';
import { button, fromTable, reloadWhenSaved, tab, tap, unfoldTo } from './support/table.ts';

async function sitAt(page, file) {
  await page.goto('./#/open');
  const buffer = Buffer.from(file);
  await page.locator('input[type=file]').setInputFiles({ name: 'table.txt', mimeType: 'text/plain', buffer });
  await tap(page, 'Open the table');
  await unfoldTo(page, 'Aino');
  await tap(page, 'Aino');
}

const hasCheckpoint = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('brass-mirror'));
    const count = await result(database.transaction('checkpoints').objectStore('checkpoints').count());
    database.close();
    return count > 0;
  });

test('an epilogue outlives a close of the app that its event does not', async ({ newPhone }) => {
  const page = await newPhone();
  await sitAt(page, fileOf(campaign(100).phone));
  await tab(page, 'Table');
  await tap(page, 'End the session');
  await tap(page, 'Begin the ending');
  await tap(page, /^Wanderer 0-1/);
  const epilogue = page.getByLabel('What becomes of Wanderer 0-1?');
  await epilogue.waitFor();
  await expect(chip(page)).not.toContainText('Saving');
  await page.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('The page is closing.', 'InvalidStateError');
    };
  });
  await epilogue.fill('She keeps the ford.');
  await epilogue.blur();
  await expect(chip(page)).toContainText('Not saved');
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await tap(page, /^Wanderer 0-1/);
  await expect(epilogue).toHaveValue('She keeps the ford.');
});

test('a die is taken while the log loads, and erasing one waits for it', async ({ newPhone }) => {
  const page = await newPhone();
  await sitAt(page, campaignFile(1_200));
  await tab(page, 'Play');
  await expect.poll(() => hasCheckpoint(page)).toBe(true);
  // The log is read once the checkpoint has been painted, which a stopped clock puts off.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.reload();
  const said = page.locator('.dock').getByRole('status');
  for (const face of [0, 1]) await page.locator('.die-keys .key').nth(face).dispatchEvent('click');
  await button(page.locator('.dock'), /^(Cancel|Erase a die)$/).dispatchEvent('click');
  await expect(said).toContainText('Entered 6 5.');
  await expect(page.getByText('Loading the table…')).toBeAttached();
  await page.clock.resume();
  await expect(said).toContainText('Entered 6.');
  await reloadWhenSaved(page);
  await expect(said).toHaveText('Entered 6. 11 to go.');
});

test('the history opens on its latest lines, and reads the rest for a search', async ({ newPhone }) => {
  const page = await newPhone();
  const { phone } = campaign(1_200);
  phone.act(undo(phone.act(renameTable('The Wrong Road'))));
  await sitAt(page, fileOf(phone));
  await fromTable(page, /^History/);
  const lines = page.getByRole('list', { name: 'Actions' }).getByRole('listitem');
  await expect(lines.nth(1)).toContainText('Undid: The table was renamed “The Wrong Road”.');
  await expect(lines).toHaveCount(50);
  await page.getByLabel('Search the history').fill('Ford 0 note');
  await tap(lines, /wrote the note “Ford 0”/);
  await tap(page, 'Undo it');
  await expect(button(lines, /^Undid: .* wrote the note “Ford 0”/)).toBeVisible();
});
