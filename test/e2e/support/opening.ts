import { expect } from '@playwright/test';
import { button, tab, tap } from './table.ts';

export const step = (page, name) => tap(page.getByRole('navigation', { name: 'Steps' }), name);

/** Starts a session from the Play tab with exactly these people. Ends on the draw. */
export async function startSession(page, gm, players) {
  await tab(page, 'Play');
  await tap(page, 'Start a session');
  await tickOnly(page, gm, players);
  await tap(page, 'Start the session');
  await expect(button(page, 'Real cards or dice')).toBeVisible();
}

export async function tickOnly(page, gm, players) {
  const people = page.getByRole('group', { name: 'Who is here' });
  await expect(people).toBeVisible();
  for (const person of await people.locator('label').all()) {
    const name = await person.locator('bdi').textContent();
    await person.getByRole('checkbox').setChecked(name === gm || players.includes(name));
  }
  await tap(page.getByRole('group', { name: /^Who is the/ }), gm);
}

export async function endSession(page) {
  await tab(page, 'Table');
  await tap(page, 'End the session');
  await tap(page, 'Skip it all, and end now');
  await expect(page.getByRole('heading', { name: 'The recap' })).toBeVisible();
  await tab(page, 'Table');
  await expect(button(page, 'Start a session')).toBeVisible();
}

export const recap = (page) => page.getByRole('article');

export const previously = (page) => page.getByRole('region', { name: 'Previously' });

/** What the List step says of each entry, from the top. */
export const expectVerdicts = (page, verdicts) =>
  expect(page.getByRole('region', { name: 'From the top' }).locator('label')).toHaveText(verdicts);
