// The released app's screens. These steps stay as they are when today's screens change.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

const tap = (within, name) => within.getByRole('button', { name, exact: typeof name === 'string' }).click();
const tab = (page, name) => tap(page.getByRole('navigation', { name: 'Tabs' }), name);

export const released = (page) => ({
  async startTable(founder) {
    await page.goto('./');
    await expect(page.getByText('Ready offline')).toBeVisible();
    await tap(page, 'Start a table');
    await page.getByLabel('Your name').fill(founder);
    await page.getByLabel('Table name').fill('The Salt Road');
    await tap(page, 'Start the table');
  },
  async invite() {
    await tab(page, 'Table');
    await tap(page, 'Invite players');
    return page.getByLabel('Invite link').inputValue();
  },
  async join(link, name) {
    await page.goto(link);
    await page.getByLabel('Your name').fill(name);
    await tap(page, 'Take a seat');
  },
  async makeCharacter(name, trait, value) {
    await tab(page, 'Me');
    await tap(page, 'New character');
    await expect(page.getByRole('heading', { name: 'New character' })).toBeVisible();
    await page.getByLabel('Character’s name').fill(name);
    await page.getByLabel('Trait 1', { exact: true }).fill(trait);
    await tap(page.getByRole('group', { name: 'Value of trait 1' }), `${value}`);
    await tap(page, 'Make the character');
    await expect(page.getByRole('button', { name: 'New character' })).toBeVisible();
  },
  async recordResult(winner, loser) {
    await tab(page, 'Play');
    for (const name of ['New conflict', `${winner} on side A`, `${loser} on side B`, 'Just the result'])
      await tap(page, name);
    await tap(page.getByRole('group', { name: 'Who won?' }), winner);
    await tap(page.getByRole('group', { name: 'Successes', exact: true }), '1');
    await tap(page, 'Accept');
  },
  async claim(trait, faces) {
    await tab(page, 'Play');
    await tap(page, `${trait}: ${faces.length} dice`);
    for (const face of faces) await tap(page.getByRole('group', { name: 'Die faces' }), `${face}`);
  },
  async expectList(names) {
    await tab(page, 'List');
    await expect(page.getByRole('list', { name: 'The List' }).locator('.entry-name')).toHaveText(names);
  },
  async backup() {
    await page.goto('./#/backup');
    const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Save a backup')]);
    return { name: 'backup.txt', mimeType: 'text/plain', buffer: readFileSync(await download.path()) };
  },
  async update() {
    await page.goto('./#/');
    await Promise.all([page.waitForEvent('load'), tap(page, 'Update now')]);
  },
});
