import { claim, claimFor, conflictMenu, member, newConflict, share } from './support/fantasy.ts';
import { keyboardOf } from './support/keyboard.ts';
import { expect, test } from './support/stored.ts';
import { button, tap } from './support/table.ts';
import { efreetAndKid } from './support/tables.ts';

test('a whole conflict by keyboard alone, with the dice and the lead in live regions', async ({ phonesAt }) => {
  const [page] = await phonesAt(efreetAndKid());
  const { press, expectFocusKept } = keyboardOf(page);
  const choose = (...names) => press(...names.map((name) => button(page, name)));
  const expectSaid = async (region, words) => {
    await expect(page.getByRole('status', { name: region, exact: true })).toHaveText(words);
    await expectFocusKept();
  };
  const keypad = page.getByRole('status').filter({ hasText: 'to go' });

  await choose('New conflict', 'Efreet on side A', 'Kid on side B', 'Roll dice');
  await expectSaid('Lead', 'No dice yet');
  await choose('genie 5: 5 dice');
  await expect(page.getByText('For genie 5.')).toBeVisible();
  await expect(keypad).toHaveText('5 to go.');
  await page.keyboard.type('641');
  await expect(keypad).toHaveText('Entered 6 4 1. 2 to go.');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('332');
  await expectSaid('Dice', 'Efreet rolled 6 4 3 3 2.');

  await press(button(member(page, 'Kid'), /^Kid/));
  await choose('naive 3: 3 dice', '6', '5', '1');
  await expectSaid('Dice', 'Kid rolled 6 5 1.');
  await expectSaid('Lead', 'Kid leads by 1');
  await expect(button(member(page, 'Kid'), 'Dice: 5 1, 1 success, Set aside: 6')).toBeVisible();

  await choose('More for this conflict');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'More for this conflict')).toBeFocused();

  await choose('We’re done');
  await expectSaid('Lead', 'Kid wins by 1');
  await choose('Take 1 harm');
  await expect(share(page, 'Efreet').getByRole('status')).toHaveText('Took 1 harm');
  await expect(page.getByRole('heading', { name: 'Settled' })).toBeVisible();
  await expectFocusKept();
});

test('dice drop and buzz, then all is still, and reduced motion gets the news standing still', async ({ phonesAt }) => {
  const [page] = await phonesAt(efreetAndKid());
  await page.evaluate(() => {
    window.felt = new Set();
    addEventListener('animationstart', () => window.felt.add('motion'));
    navigator.vibrate = () => window.felt.add('buzz');
  });
  const felt = () => page.evaluate(() => [...window.felt].sort());
  await newConflict(page, ['Efreet', 'Kid']);
  await claim(page, 'entrapped 3', [6, 4, 3]);
  await expect(page.getByRole('status', { name: 'Dice', exact: true })).toHaveText('Efreet rolled 6 4 3.');
  await expect.poll(felt).toEqual(['buzz', 'motion']);
  await claimFor(page, 'Kid');
  await claim(page, 'naive 3', [1, 6, 6]);
  await expect(page.getByRole('status', { name: 'Lead' })).toHaveText('Kid leads by 1');
  await page.keyboard.press('Shift');
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.evaluate(() => window.felt.clear());
  await claimFor(page, 'Efreet');
  await claim(page, 'genie 5', [6, 6, 5, 4, 2]);
  await expect(page.locator('.flash[data-kind=turn]')).toBeVisible();
  await expect(page.getByRole('status', { name: 'Lead' })).toContainText('Efreet leads');
  await conflictMenu(page);
  await tap(page.getByRole('dialog'), 'Close');
  expect(await felt()).toEqual([]);
});

test('names and titles double with the text', async ({ phonesAt }) => {
  const [page] = await phonesAt(efreetAndKid());
  await newConflict(page, ['Efreet', 'Kid']);
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  await expect(member(page, 'Kid').getByText('Kid', { exact: true })).toHaveCSS('font-size', '38.4px');
  await expect(page.getByRole('heading', { name: 'Claim for Efreet' })).toHaveCSS('font-size', '33.6px');
});

test('each thumb enters one die, though they overlap, and one that slides off enters none', async ({ phonesAt }) => {
  const [page] = await phonesAt(efreetAndKid());
  await newConflict(page, ['Efreet', 'Kid']);
  await tap(page, 'genie 5: 5 dice');
  const keypad = page.getByRole('status').filter({ hasText: 'to go' });
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const on = async (face, id = 0) => {
    const { x, y, width, height } = await button(page, face).boundingBox();
    return { x: x + width / 2, y: y + height / 2, id };
  };

  const [left, right] = [await on('4'), await on('6', 1)];
  await touch('touchStart', left);
  await touch('touchStart', left, right);
  await touch('touchEnd', left);
  await touch('touchEnd');
  await expect(keypad).toHaveText('Entered 4 6. 3 to go.');

  await touch('touchStart', await on('1'));
  await touch('touchMove', await on('3'));
  await touch('touchEnd');
  for (const face of ['2', '2', '5']) await button(page, face).tap();
  await expect(page.getByRole('status', { name: 'Dice', exact: true })).toHaveText('Efreet rolled 4 6 2 2 5.');
  // The last tap must not also land on whatever takes the keypad's place.
  await expect(keypad).toHaveCount(0);
});
