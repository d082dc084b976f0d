import { startTable, tab, tap } from '../support/table.ts';
import { chooseZip, VAULT } from '../support/vault.ts';
import { stepsFor, UNBROKEN } from './steps.ts';

export async function world(page, look) {
  const { see, sheet, dialog } = stepsFor(page, look);
  await startTable(page, 'Aino');
  await tab(page, 'World');
  await see('bring a world in', 'Bring a world in', 'Choose files');
  const files = { ...VAULT, [`${UNBROKEN}.md`]: UNBROKEN };
  // These are people's words too, though nobody types them here.
  await page.evaluate((text) => window.noteTyped?.(text), Object.entries(files).join(' '));
  await chooseZip(page, files);
  await see('a world’s preview', null, /^Bring in/);
  await see('private notes', /^Bring in/, 'Reveal or forget them all');
  await see('a private note', /^Captain Vesna/, 'Reveal');
  await tap(page, 'Back');
  await see('all private notes', 'Reveal or forget them all', dialog);
  await tap(page, /^Reveal all/);
  await see('a note from the right', /^Reed Mill/, page.getByRole('link', { name: 'Vesna' }));
  await page.getByRole('link', { name: 'Vesna' }).click();
  await see('a note in Markdown', null, 'Wrong link');
  await sheet('a wrong link', 'Wrong link');
}
