import { closeClaiming, newConflict, recordResult } from './support/fantasy.ts';
import { endSession } from './support/opening.ts';
import { expect, test } from './support/stored.ts';
import { expectInStep } from './support/sync.ts';
import { button, reloadWhenSaved, tab, tap } from './support/table.ts';
import { fantasyTable } from './support/tables.ts';

const twoPhones = () => fantasyTable({ Aino: ['Efreet'], Ben: ['Kid'] }, { phones: 2 });

test('a session that a conflict starts has the founder as GM, or else the last GM', async ({ phonesAt }) => {
  const [aino, ben] = await phonesAt(twoPhones());
  await recordResult(ben, 'Efreet', 'Kid', 1);
  await tab(aino, 'Table');
  await expect(aino.getByRole('region', { name: 'Session 1' })).toContainText('Aino is the GM');

  await tap(aino.getByRole('region', { name: 'People' }), /^Ben/);
  await tap(aino, 'Make GM');
  await endSession(aino);
  await tab(aino, 'Play');
  await recordResult(aino, 'Efreet', 'Kid', 1);
  await tab(aino, 'Table');
  await expect(aino.getByRole('region', { name: 'Session 2' })).toContainText('Ben is the GM');
});

test('a phone that came to a conflict from the List follows the table to the next one', async ({ phonesAt }) => {
  const [aino, ben] = await phonesAt(twoPhones().beat('Efreet', 'Kid'));
  await newConflict(aino, ['Efreet', 'Kid']);
  await tab(ben, 'List');
  await tap(ben, 'Cross Kid off for 3 dice');
  await expect(ben.getByRole('heading', { name: 'Kid rolls 3 dice' })).toBeVisible();
  await tap(ben, 'Roll for me');
  await closeClaiming(ben);
  await recordResult(aino, 'Kid', 'Efreet', 5);
  await expect(ben.getByText('Kid wins by 5')).toBeVisible();

  await test.step('an old conflict stays only until a new one begins', async () => {
    await tab(ben, 'List');
    await button(ben, /^Kid/).first().click();
    await tap(ben, 'The conflict that they lost');
    await expect(ben.getByText('Efreet wins by 1')).toBeVisible();
    await recordResult(aino, 'Efreet', 'Kid', 7);
    await expect(ben.getByText('Efreet wins by 7')).toBeVisible();
    await expectInStep(aino, ben);
    await reloadWhenSaved(ben);
    await button(ben.getByRole('region', { name: 'So far' }), /^Efreet beat Kid/)
      .last()
      .click();
    await expect(ben.getByText('Efreet wins by 7')).toBeVisible();
  });
});
