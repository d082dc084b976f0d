import { GUNMAN } from '../d0/sheets.ts';
import { chooseModel, expectAvailable, expectSpent } from './support/d0.ts';
import { expect, test } from './support/stored.ts';
import { button, fromTable, tab, tap } from './support/table.ts';
import { d0Table } from './support/tables.ts';

/** Three traits were spent in frame 1, which has just ended. */
async function spentUnder(phonesAt, model) {
  const table = d0Table({ Sam: { Gunman: GUNMAN } });
  const [page] = await phonesAt(table.spend('Gunman', 'Trickshot', 'Steady Hand', 'Professional Soldier'));
  await chooseModel(page, model);
  await expectSpent(page, 'Trickshot');
  await tap(page, 'End frame');
  return page;
}

const sheetOf = (page) => page.getByRole('dialog', { name: 'Refresh: Gunman' });

test('direct expiration', async ({ phonesAt }) => {
  const page = await spentUnder(phonesAt, 'Fixed wait');
  await expectSpent(page, 'Trickshot', 'back next frame');
  await tap(page, 'End frame');
  await expectAvailable(page, 'Trickshot');
  await expectSpent(page, 'Professional Soldier', 'back next frame');
  await tap(page, 'More');
  await tap(page, 'End 2 frames');
  await expect(page.getByText('Frame 5: a round of action')).toBeVisible();
  await expectAvailable(page, 'Professional Soldier');
});

test('approximate expiration: typed, tapped, and rolled with a number that the table changed', async ({ phonesAt }) => {
  const page = await spentUnder(phonesAt, 'Roll to return');
  await tap(page, 'Real dice: Gunman');
  for (const [name, roll, said] of [
    ['Trickshot', '50', 'Trickshot came back (50).'],
    ['Professional Soldier', '00', 'Professional Soldier stayed spent (100).'],
  ]) {
    await page.getByLabel(`d100 for ${name}`).fill(roll);
    await tap(page, `Enter the roll for ${name}`);
    await expect(sheetOf(page)).toContainText(said);
  }
  await tap(page, 'Came back: Steady Hand');
  await tap(page, 'Close');
  for (const name of ['Trickshot', 'Steady Hand']) await expectAvailable(page, name);
  await expectSpent(page, 'Professional Soldier', 'd100 under 34');

  await fromTable(page, 'Options and house rules');
  await tap(page, /^Secondary/);
  await page.getByLabel('A d100 must be under').fill('101');
  await tap(page, 'Save');
  await tab(page, 'Play');
  await tap(page, 'End frame');
  await tap(page, 'Roll all: Gunman');
  await expectAvailable(page, 'Professional Soldier');
});

test('exact buyback', async ({ phonesAt }) => {
  const page = await spentUnder(phonesAt, 'Exact buyback');
  await tap(page, 'Buy back: Gunman');
  await tap(page, '3 points: buy back Professional Soldier');
  await expect(button(page, '2 points: buy back Trickshot')).toBeDisabled();
  await tap(page, 'Close');
  await expectAvailable(page, 'Professional Soldier');
  await expectSpent(page, 'Trickshot', '2 points');
});

test('inexact buyback: a real die, the app’s, and a choice', async ({ phonesAt }) => {
  const page = await spentUnder(phonesAt, 'Inexact buyback');
  await tap(page, 'Buy back: Gunman');
  await expect(sheetOf(page)).toContainText('2. Steady Hand');
  await tap(page.getByRole('group', { name: 'Real d2' }), '2');
  await expect(sheetOf(page)).toContainText('The d2 shows 2: Steady Hand came back, for 2 points.');
  await expect(sheetOf(page)).not.toContainText('d1');
  await tap(page, '2 points: buy back Trickshot');
  await tap(page, 'Close');
  await tap(page, 'More');
  await tap(page, 'End 2 frames');
  await tap(page, 'Buy back: Gunman');
  await tap(page, '3 points: buy back Professional Soldier');
  await tap(page, 'Close');
  for (const name of ['Trickshot', 'Steady Hand', 'Professional Soldier']) await expectAvailable(page, name);
});

test('blind-auction buyback: a bid that fails, and one that cannot', async ({ phonesAt }) => {
  const page = await spentUnder(phonesAt, 'Blind-auction buyback');
  await tap(page, 'End frame');
  await tap(page, 'Buy back: Gunman');
  for (let point = 0; point < 4; point++) await tap(page, 'More points on Trickshot');
  await tap(page, 'More points on Steady Hand');
  await tap(page, 'Bid 5 points');
  await page.getByLabel('d4 for Steady Hand').fill('2');
  await page.keyboard.press('Enter');
  await expect(sheetOf(page)).toContainText('Steady Hand stayed spent (2).');
  await tap(sheetOf(page), 'Roll all');
  await expect(sheetOf(page)).toContainText('3 points');
  await tap(page, 'Close');
  await expectAvailable(page, 'Trickshot');
  await expectSpent(page, 'Steady Hand');
});
