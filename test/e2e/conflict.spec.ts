import {
  claim,
  claimFor,
  closeClaiming,
  conflictMenu,
  enterResult,
  entries,
  expectList,
  expectRemaining,
  fillSheet,
  member,
  newConflict,
  recordResult,
  rollTheRest,
  share,
  showOdds,
  tapDice,
  tapsDuring,
} from './support/fantasy.ts';
import { expect, test } from './support/stored.ts';
import { button, reloadWhenSaved, tab, tap } from './support/table.ts';
import { efreetAndKid, fantasyTable } from './support/tables.ts';

test('the worked example takes at most 30 taps, just the result 7, and a nameless opponent 3', async ({ phonesAt }) => {
  const [page] = await phonesAt(fantasyTable({ Aino: ['Efreet', 'Kid', 'Guardian spirit'] }).startSession());
  const example = await tapsDuring(page, async () => {
    await tap(page.getByRole('list', { name: 'On stage' }), /^Efreet/);
    for (const name of ['Kid on side B', 'Guardian spirit on side B', 'Roll dice']) await tap(page, name);
    await claim(page, 'genie 5', [6, 4, 3, 3, 2]);
    await claim(page, 'Efreet’s entrapped 3', [3, 2, 1]);
    await claim(page, 'protect the kid 6', [4, 3, 3, 2, 2, 1]);
    await claim(page, 'Kid’s naive 3', [5, 4, 2]);
    for (const name of ['We’re done', '1 on Kid', 'All accept']) await tap(page, name);
    await expect(page.getByRole('heading', { name: 'Settled' })).toBeVisible();
  });
  await expectList(page, ['Guardian spirit', 'Kid']);
  expect(example).toBeGreaterThan(17);
  expect(example).toBeLessThanOrEqual(30);

  await tab(page, 'Play');
  const result = await tapsDuring(page, async () => {
    await recordResult(page, 'Kid', 'Efreet', 2, 'harm');
    await expect(page.getByRole('heading', { name: 'Settled' })).toBeVisible();
  });
  await expectList(page, ['Guardian spirit', 'Kid', 'Efreet']);
  expect(result).toBeLessThanOrEqual(7);

  await tab(page, 'Play');
  await newConflict(page, ['Kid']);
  const opponent = await tapsDuring(page, async () => {
    await tap(page, 'Opponent');
    await tap(page.getByRole('group', { name: 'Dice', exact: true }), '4');
    await rollTheRest(page);
  });
  await expect(button(member(page, 'Opponent'), /4 rolled in the app/)).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Claim for Kid' })).toBeVisible();
  await expect(button(page, /opposition/)).toHaveCount(0);
  expect(opponent).toBe(3);

  await conflictMenu(page);
  await tap(page, /^Just the result/);
  await tab(page, 'List');
  await tap(page, 'Your move: record the result');
  await tap(page, 'Cross Kid off the List: 2 dice');
  await enterResult(page, 'Kid', 1);
  await tap(page, 'Name');
  await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill('Toll-keeper');
  await tap(page, 'Save');
  await expectList(page, ['Guardian spirit', '(Kid)', 'Efreet', 'Toll-keeper']);
});

test('dice are typed, taken back, corrected and undone, before and after the close', async ({ phonesAt }) => {
  const [page] = await phonesAt(efreetAndKid());
  await newConflict(page, ['Efreet', 'Kid']);
  await tap(page, 'Half of genie 5: 2 dice');
  await expect(page.getByRole('heading', { name: 'Efreet rolls 2 dice' })).toBeVisible();
  await page.keyboard.press('7');
  await expect(page.getByText('A d6 shows 1 to 6.')).toBeVisible();
  for (const key of ['4', 'Backspace', '6']) await page.keyboard.press(key);
  await expectRemaining(page, { Efreet: [6] });
  await reloadWhenSaved(page);
  await tapDice(page, [1]);

  await claimFor(page, 'Kid');
  await claim(page, 'Nothing applies', [5]);
  await expect(page.getByRole('heading', { name: 'Efreet rolls 4 dice' })).toBeVisible();
  await expect(page.getByText('Doubled from 2, because nothing applies for Kid. Roll 2 more dice.')).toBeVisible();
  await tapDice(page, [2, 5]);
  await claimFor(page, 'Kid');
  await tap(page, /^Undo [a-z]/);
  await expect(page.getByRole('heading', { name: 'Efreet rolls 4 dice' })).toBeVisible();
  await tap(page, 'Redo');
  await expectRemaining(page, { Efreet: [6, 2, 1], Kid: [] });
  await member(page, 'Efreet').locator('[data-face="5"]').click();
  await expect(page.getByRole('dialog', { name: 'Correct Efreet’s 5' })).toBeVisible();
  await tapDice(page, [3]);
  await expectRemaining(page, { Efreet: [6, 3, 2, 1], Kid: [5] });
  await tap(page, /^Undo [a-z]/);
  await expectRemaining(page, { Kid: [] });
  await tap(page, 'Redo');
  await expectRemaining(page, { Kid: [5] });

  await closeClaiming(page);
  await tap(page, 'Take 1 harm');
  const correct = async (die, face, choice) => {
    await tap(member(page, 'Efreet'), /^Dice: /);
    await tap(page.getByRole('dialog'), die);
    await tapDice(page, [face]);
    await expect(page.getByRole('dialog')).toContainText('Recorded: Efreet wins by 1. With this die: Kid wins by 1.');
    await tap(page, choice);
  };
  await correct('Die 6', 4, 'Keep the outcome');
  await expect(member(page, 'Kid')).toContainText('harm 1');
  await expect(page.getByText('the outcome was kept. By these dice alone: Kid wins by 1.')).toBeVisible();
  await correct('Die 4', 3, 'Reopen it');
  await expect(page.getByRole('list', { name: 'What goes along' })).toContainText('took 1 harm');
  await tap(page, 'Undo all 2');
  await expect(page.getByText('Kid leads by 1')).toBeVisible();
  await expect(member(page, 'Kid')).not.toContainText('harm');
  await expectList(page, []);
});

test('harm bars and puts out, the GM overrules, and an accepted suggestion changes a trait', async ({ phonesAt }) => {
  const [page] = await phonesAt(efreetAndKid());
  await recordResult(page, 'Efreet', 'Kid', 3, 'harm');
  await newConflict(page, ['Kid', 'Efreet']);
  await expect(page.getByRole('listitem').filter({ hasText: 'naive' })).toContainText('Too hurt');
  await tap(page, 'naive 3: 3 dice, barred');
  await expect(page.getByText('Too hurt: needs more than harm 3')).toBeVisible();
  await tap(page, 'Overrule');
  await tapDice(page, [1, 1, 1]);
  await claimFor(page, 'Efreet');
  await conflictMenu(page);
  await tap(page.getByRole('group', { name: 'Extra dice' }), '1');
  await tapDice(page, [2]);
  await closeClaiming(page);

  await tap(page, /^What happens to Kid/);
  await tap(page, 'naive 3');
  await page.getByRole('textbox', { name: 'Trait' }).fill('sworn to the efreet');
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await tap(page, /^What happens to Kid/);
  await tap(page, 'Suggest it');
  await expect(share(page, 'Kid')).toContainText('“naive” 3 becomes “sworn to the efreet” 3');
  await tap(page, 'Take 1 harm (out)');
  await expect(member(page, 'Kid')).toContainText('harm 4 · out');
  await tap(page, 'Take back');

  await recordResult(page, 'Kid', 'Efreet', 1);
  await tap(page, /A suggestion has no answer yet/);
  await tap(page, 'Accept');
  await tab(page, 'Me');
  await tap(page, /^Kid /);
  await expect(page.getByRole('region', { name: 'Kid' })).toContainText('sworn to the efreet');
});

test('names stay text, an empty one is refused, and the List is edited by hand', async ({ phonesAt }) => {
  const [page] = await phonesAt(fantasyTable({ Aino: [] }), { at: 'me' });
  const name = '<script>alert(1)</script> 龍';
  await fillSheet(page, ' ', { '<b>ذئب</b>': 4 });
  await page.getByLabel('Trait 2', { exact: true }).fill('quick 2');
  await tap(page, 'Make the character');
  await expect(page.getByText('A name cannot be empty.')).toBeVisible();
  await page.getByLabel('Character’s name').fill(name);
  await tap(page, 'Make the character');
  await expect(page.getByRole('region', { name }).getByRole('listitem')).toContainText(['<b>ذئب</b>4', 'quick2']);

  await tab(page, 'List');
  await tap(page, 'Add by hand');
  await page.getByLabel('Type in a paper List').fill(`1. x Kisfal (Dara)\n2. Mori - Dara\n3. ${name} (Aino)`);
  await tap(page, 'Add 3 entries');
  await tap(page, /^Mori/);
  await tap(page, 'Move down');
  await tap(page, 'Close');
  await tap(page, /^Kisfal/);
  await tap(page, 'Restore');
  await expectList(page, ['Kisfal', name, 'Mori']);
  await expect(entries(page)).toContainText(['3 dice', '2 dice', '1 die']);
});

test('odds wait for the other side, and a conflict that outlives its session stays in view', async ({ phonesAt }) => {
  const [page] = await phonesAt(efreetAndKid());
  await newConflict(page, ['Efreet', 'Kid']);
  await showOdds(page);
  await expect(page.getByText('Odds come once the other side has claimed dice.')).toBeVisible();
  await claim(page, 'entrapped 3', [6, 4, 3]);
  await expect(page.getByText(/% to lead/).first()).toBeVisible();
  await conflictMenu(page);
  await tap(page, /^History/);
  await expect(page.getByRole('listitem').filter({ hasText: 'rolled' })).toHaveText([/3 dice. Efreet rolled 6 4 3\./]);

  await tab(page, 'Table');
  await tap(page, 'End the session');
  await tap(page, 'Skip it all, and end now');
  await expect(page.getByText('A conflict is still open')).toBeVisible();
  await tab(page, 'List');
  await tap(page, /Left open in session 1/);
  await closeClaiming(page);
  await expectList(page, ['Kid']);
});
