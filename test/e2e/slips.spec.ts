import { step } from './support/opening.ts';
import { restore, saveBackup } from './support/safety.ts';
import { expect, test } from './support/stored.ts';
import { inviteLink } from './support/sync.ts';
import { addSeat, button, startTable, tab, tap } from './support/table.ts';
import { fantasyTable } from './support/tables.ts';

const region = (page, name) => page.getByRole('region', { name, exact: true });
const people = (page) => region(page, 'People').getByRole('listitem');

test('a name that has a seat is asked about, and a restored phone is shown the seats first', async ({ newPhone }) => {
  const [aino, changed, restored] = [await newPhone(), await newPhone(), await newPhone()];
  await startTable(aino, 'Aino');
  await changed.goto(await inviteLink(aino));
  await changed.getByLabel('Your name').fill('aino ');
  await tap(changed, 'Take a seat');
  await tap(changed.getByRole('dialog', { name: 'Are you this one?' }), 'Yes, the same Aino');
  await tab(changed, 'Table');
  await expect(people(changed)).toHaveText([/Aino.*You/]);

  await aino.goto('./#/backup');
  await restore(restored, await saveBackup(aino));
  await tap(restored, 'Open the table');
  await expect(restored.getByRole('region').first()).toHaveText(/^Is this your seat\?.*Aino/);

  await addSeat(changed, 'Aino');
  await tap(changed, 'No, another Aino');
  await expect(people(changed)).toHaveCount(2);
});

test('the opening keeps its ticks, picks for each player in turn, and reads “genie 6”', async ({ phonesAt }) => {
  const [page] = await phonesAt(fantasyTable({ Gus: [], Aino: [], Ben: [], Cleo: [] }), { at: 'table' });
  await tap(page, 'Start a session');
  await page.getByRole('checkbox', { name: 'Cleo' }).uncheck();
  for (const name of ['Invite players', 'Back']) await tap(page, name);
  await expect(page.getByRole('checkbox', { name: 'Cleo' })).not.toBeChecked();
  for (const name of ['Start the session', 'Draw four']) await tap(page, name);
  await step(page, 'Cast');
  await tap(page, 'Pick for Aino');
  for (const player of ['Aino', 'Ben']) {
    await page.getByRole('group', { name: 'Characters in it' }).getByRole('button', { pressed: false }).first().click();
    const sheet = page.getByRole('dialog', { name: `A character for ${player}` });
    await sheet.getByLabel('Character’s name').fill(`${player}’s own`);
    await sheet.getByLabel('Trait 1', { exact: true }).fill('genie 6');
    for (const suggested of [2, 3]) await sheet.getByLabel(`Trait ${suggested}`, { exact: true }).clear();
    await tap(sheet, 'Make the character');
    await expect(region(page, `${player}’s own`).getByRole('listitem')).toHaveText(/^genie\s*6$/);
    if (player === 'Aino') await tap(page, 'Next: Ben');
  }
  await tap(region(page, 'The cast'), /^Ben’s own/);
  await tap(page.getByRole('dialog', { name: 'Ben' }), 'Edit');
  await tap(page, 'Add a trait');
  await page.getByLabel('Trait', { exact: true }).fill('sly 2');
  await tap(page, 'Save');
  await expect(page.getByRole('list', { name: 'Traits' }).getByRole('listitem')).toHaveText([
    /^genie\s*6$/,
    /^sly\s*2$/,
  ]);

  await tab(page, 'Table');
  await page.getByRole('checkbox', { name: 'Here: Gus' }).click();
  await tap(page.getByRole('group', { name: 'Nobody is the GM. Who takes over?' }), 'Ben');
  await expect(region(page, 'Session 1')).toContainText('Ben is the GM');
});

test('merged sheets settle a value, a discarded note comes back, and Back keeps a search', async ({ phonesAt }) => {
  const [page] = await phonesAt(
    fantasyTable({ Aino: { Mori: { thief: 4, quick: 2 }, Mory: { thief: 4, quick: 3 } } }),
    { at: 'me' },
  );
  await tap(page, /^Mory /);
  await tap(page, 'More for Mory');
  await tap(page, 'Merge with a duplicate');
  await tap(page.getByRole('dialog'), /^Mori/);
  await tap(region(page, 'Written two ways').getByRole('listitem').filter({ hasText: 'quick 3' }), 'Restore');
  await expect(page.getByRole('list', { name: 'Traits' }).getByRole('listitem')).toHaveText([
    /^thief\s*4$/,
    /^quick\s*3$/,
  ]);

  await tab(page, 'World');
  await tap(page, 'Write a note');
  await page.getByLabel('Title').fill('Łódź');
  await tap(page, 'Discard');
  await expect(button(page, 'Write a note')).toBeVisible();
  for (const name of ['Undo', 'Save the note']) await tap(page, name);
  await page.getByLabel('Search the world').fill('lodz');
  for (const name of ['Łódź', 'Back']) await tap(page, name);
  await expect(page.getByLabel('Search the world')).toHaveValue('lodz');
});
