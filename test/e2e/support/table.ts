import { expect } from '@playwright/test';

export const button = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' });

export const tap = (within, name) => button(within, name).click();

export const tab = (page, name) => tap(page.getByRole('navigation', { name: 'Tabs' }), name);

/** Opens the screen's folds, from the top, until this button is there. */
export async function unfoldTo(page, name) {
  const folds = page.locator('.fold > button');
  await folds.or(button(page, name)).first().waitFor();
  for (const fold of await folds.all()) {
    if ((await button(page, name).count()) > 0) break;
    if ((await fold.getAttribute('aria-expanded')) === 'false') await fold.click();
  }
}

/** Taps something on the Table tab, folded away or not. */
export async function fromTable(page, name) {
  await tab(page, 'Table');
  await unfoldTo(page, name);
  await tap(page, name);
}

/** Ends on the Table tab. */
export async function startTable(
  page,
  founder,
  { name = 'The Salt Road', game = 'Persistent Fantasy', genre = '' } = {},
) {
  await page.goto('./');
  await tap(page, 'Start a table');
  await page.getByLabel('Your name').fill(founder);
  await page.getByLabel('Table name').fill(name);
  await tap(page, game);
  if (genre) await tap(page, genre);
  await tap(page, 'Start the table');
  await expect(page.getByRole('region', { name: 'People' })).toContainText(founder);
}

export async function takeSeat(page, name) {
  await page.getByLabel('Your name').fill(name);
  await tap(page, 'Take a seat');
  await expect(page.getByRole('navigation', { name: 'Tabs' })).toBeVisible();
}

export async function addSeat(page, name) {
  await tab(page, 'Table');
  await tap(page, 'Add someone with no phone');
  await page.getByLabel('Their name').fill(name);
  await tap(page, 'Add');
  await expect(page.getByRole('region', { name: 'People' })).toContainText(name);
}

/** A change that is still being saved is not promised to outlive the page. */
export async function reloadWhenSaved(page) {
  await expect(button(page, /^Sync: Saving/)).toHaveCount(0);
  await page.reload();
}
