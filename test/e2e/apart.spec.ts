import {
  accept,
  claim,
  claimFor,
  conflictMenu,
  enterResult,
  expectList,
  newConflict,
  recordResult,
} from './support/fantasy.ts';
import { expect, test } from './support/stored.ts';
import { cuttable, expectInStep } from './support/sync.ts';
import { tab, tap } from './support/table.ts';
import { fantasyTable } from './support/tables.ts';

async function changeNaive(page, name) {
  await tap(page, /^naive/);
  await page.getByRole('textbox', { name: 'Trait' }).fill(name);
  await tap(page, 'Save');
}

test('what two phones did apart is put to the table in plain words', async ({ newPhone, phonesAt }) => {
  const phones = [await newPhone(), await newPhone()];
  const [aino, ben] = phones;
  const network = await cuttable(ben);
  await phonesAt(fantasyTable({ Aino: ['Efreet'], Ben: ['Kid'] }, { phones: 2 }), { pages: phones });
  await newConflict(aino, ['Efreet', 'Kid']);
  await claim(aino, 'entrapped 3', [4, 3, 2]);
  await expectInStep(...phones);

  await network.cut();
  await claimFor(ben, 'Kid');
  await claim(ben, 'The stone guides me. 2', [6, 6]);
  await expect(aino.getByText('Ben is out of reach: dice may be missing.')).toBeVisible({ timeout: 45_000 });
  await tap(aino, 'Finish for all');
  await accept(aino, 'Kid');
  await recordResult(aino, 'Kid', 'Efreet', 1, 'harm');
  await conflictMenu(ben);
  await tap(ben, /^Start another conflict/);
  for (const name of ['Kid on side A', 'Efreet on side B', 'Just the result']) await tap(ben, name);
  await enterResult(ben, 'Kid', 1);
  await tap(ben, 'Choose for Aino');
  await tap(ben, 'Take 1 harm');
  for (const page of phones) await tab(page, 'Me');
  await tap(aino, /^Kid /);
  await changeNaive(aino, 'wary');
  await changeNaive(ben, 'hopeful');

  await network.heal();
  await expect(ben.getByText('Kid’s dice arrived after the conflict was closed.')).toBeVisible();
  await tap(ben, 'Got it');
  await expect(aino.getByText('Kid’s “hopeful” was edited on two phones.')).toBeVisible();
  await tap(aino, 'Got it');
  await tap(aino.getByRole('listitem').filter({ hasText: 'wary 3' }), 'Restore');
  await expect(ben.getByRole('region', { name: 'Kid' })).toContainText('wary');

  for (const page of phones) await expectList(page, ['Kid', 'Efreet', 'Efreet']);
  await tap(ben.getByRole('region', { name: 'Same conflict?' }), 'Yes, keep Aino’s');
  for (const page of phones) await expectList(page, ['Kid', 'Efreet']);
  await expect(aino.getByRole('region', { name: 'Same conflict?' })).toHaveCount(0);
  await tab(aino, 'World');
  await tap(aino, 'Chronicle');
  await expect(aino.getByText('Kid’s 6 6 came late, and did not count.')).toBeVisible();
});
