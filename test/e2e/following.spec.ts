import { makeCharacter, newConflict, recordResult } from './support/fantasy.ts';
import { expect, test } from './support/fixtures.ts';
import { endSession } from './support/opening.ts';
import { expectInStep, inviteLink, join } from './support/sync.ts';
import { button, reloadWhenSaved, startTable, tab, tap } from './support/table.ts';

/** Aino founded the table. Both phones are on the Play tab. */
async function twoPhones(newPhone) {
  const [aino, ben] = [await newPhone(), await newPhone()];
  await startTable(aino, 'Aino');
  await join(ben, await inviteLink(aino), 'Ben');
  await makeCharacter(aino, 'Efreet');
  await makeCharacter(ben, 'Kid');
  for (const page of [aino, ben]) await tab(page, 'Play');
  return [aino, ben];
}

test('a session that a conflict starts has the founder as GM, or else the last GM', async ({ newPhone }) => {
  const [aino, ben] = await twoPhones(newPhone);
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

test('a phone that came to a conflict from the List follows the table to the next one', async ({ newPhone }) => {
  const [aino, ben] = await twoPhones(newPhone);
  await recordResult(aino, 'Efreet', 'Kid', 1);
  await newConflict(aino, ['Efreet', 'Kid']);
  await tab(ben, 'List');
  await tap(ben, 'Cross Kid off for 3 dice');
  await expect(ben.getByRole('heading', { name: 'Kid rolls 3 dice' })).toBeVisible();
  for (const name of ['Roll the rest', 'Close the claiming']) await tap(ben, name);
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
