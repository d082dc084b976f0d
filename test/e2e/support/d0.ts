import { expect } from '@playwright/test';
import { button, fromTable, startTable, tab, tap } from './table.ts';

export const startD0 = (page, founder = 'Sam') => startTable(page, founder, { name: 'High Noon', game: 'd0' });

/** Ends on the Play tab. */
export async function writeCharacter(page, name, text, kind = 'Character') {
  await tab(page, 'Cast');
  await tap(page, kind);
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Traits', { exact: true }).fill(text);
  await tap(page, /^Make it/);
  await expect(page.getByRole('heading', { name: 'Cast' })).toBeVisible();
  await tab(page, 'Play');
}

export const verdict = (page) => page.getByRole('status', { name: 'Auction' });

export const bidCard = (page, name) => page.getByRole('region', { name, exact: true });

export const bidder = (page, name) => button(page.getByRole('group', { name: 'Bidder' }), new RegExp(`^${name}`));

export const tile = (page, name) => button(page.getByRole('region', { name: / traits$/ }), new RegExp(`^${name}`));

/** Between auctions they are folded away under the stage. */
export async function showTraits(page) {
  const fold = button(page, /^(Show|Hide) the traits$/);
  if ((await fold.getAttribute('aria-label')) === 'Show the traits') await fold.click();
}

export async function bid(page, ...names) {
  await showTraits(page);
  for (const name of names) {
    await tile(page, name).click();
    await expect(tile(page, name)).toHaveAttribute('aria-pressed', 'true');
  }
}

export async function expectSpent(page, name, until = '') {
  await showTraits(page);
  await expect(tile(page, name)).toContainText(`spent, ${until}`);
}

export async function expectAvailable(page, name) {
  await showTraits(page);
  await expect(tile(page, name)).toHaveAttribute('aria-pressed', 'false');
}

/** Ends on the Play tab. */
export async function chooseModel(page, name) {
  await fromTable(page, 'Options and house rules');
  await page.getByRole('radio', { name: new RegExp(`^${name}`) }).check();
  await tab(page, 'Play');
}
