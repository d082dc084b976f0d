import { bid as offer } from '../d0/support.ts';
import { bid, bidder } from './support/d0.ts';
import { claim, claimFor, closeClaiming, newConflict } from './support/fantasy.ts';
import { expect, test } from './support/stored.ts';
import { displayFor } from './support/sync.ts';
import { reloadWhenSaved, tab, tap } from './support/table.ts';
import { d0Table, efreetAndKid } from './support/tables.ts';

test('a tablet with no seat shows the conflict and the List, large', async ({ newPhone, phonesAt }) => {
  const [aino] = await phonesAt(efreetAndKid());
  const tablet = await displayFor(aino, newPhone);
  await tab(aino, 'Play');
  await newConflict(aino, ['Efreet', 'Kid']);
  await claim(aino, 'genie 5', [6, 4, 3, 3, 2]);
  await claimFor(aino, 'Kid');
  await claim(aino, 'naive 3', [3, 2, 1]);
  await expect(tablet.getByRole('img', { name: /^Dice: 6 4 3,/ })).toBeVisible();
  await closeClaiming(aino);

  await reloadWhenSaved(tablet);
  await expect(tablet.getByText('Efreet wins by 3')).toBeVisible();
  const entry = tablet.getByRole('region', { name: 'The List' }).getByText('Kid');
  expect(await entry.evaluate((node) => Number.parseFloat(getComputedStyle(node).fontSize))).toBeGreaterThanOrEqual(22);
  await tab(aino, 'Table');
  await expect(aino.getByRole('region', { name: 'People' }).getByRole('listitem')).toHaveCount(1);
});

test('it shows an open auction, and nothing of a sealed bid', async ({ newPhone, phonesAt }) => {
  const [sam] = await phonesAt(d0Table({ Sam: { Gunman: 'Trickshot (revolver; quickdraw)\nSteady Hand' } }));
  const tablet = await displayFor(sam, newPhone);
  await tab(sam, 'Play');
  await bidder(sam, 'Gunman').click();
  await bid(sam, 'Trickshot');
  await expect(tablet.getByRole('region', { name: 'Gunman' })).toContainText('Trickshot');
  await tap(sam, 'Announce');

  await tap(sam, 'Sealed auction');
  await bid(sam, 'Steady Hand');
  await tap(sam, 'Seal bid');
  await expect(tablet.getByRole('region', { name: 'Gunman' })).toContainText(/sealed/i);
  await expect(tablet.getByText('Steady Hand')).toHaveCount(0);
});

test('eight bids fit a laptop’s display with no scrolling', async ({ phonesAt }) => {
  const names = Array.from('ABCDEFGH', (letter) => `${letter}ldous of the Marsh`);
  const sheet = 'Trickshot (revolver; quickdraw)\nSteady Hand\nProfessional Soldier\nPoker Face';
  const table = d0Table({ Sam: {} }, { opponents: Object.fromEntries(names.map((name) => [name, sheet])) });
  const traits = ['Trickshot', 'Steady Hand', 'Professional Soldier', 'Poker Face'];
  names.reduce((auction, name) => offer(table.founder, auction, table.id[name], ...traits), null);
  const [page] = await phonesAt(table);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(page.url().replace(/play$/, 'display'));
  await expect(page.locator('.auction-display .bid')).toHaveCount(8);
  for (const part of await page.getByText('Poker Face').all()) await expect(part).toBeInViewport({ ratio: 1 });
  expect(await page.locator('.screen-body').evaluate((body) => body.scrollHeight - body.clientHeight)).toBe(0);
});
