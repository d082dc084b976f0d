import { newConflict } from './support/fantasy.ts';
import { readerAt } from './support/reading.ts';
import { expect, test } from './support/stored.ts';
import { expectInStep, inviteLink } from './support/sync.ts';
import { button, tap } from './support/table.ts';
import { fantasyTable } from './support/tables.ts';

async function sitDown(page, link) {
  const reader = await readerAt(page);
  await page.goto(link);
  await reader.tap(page.getByLabel('Your name'));
  await page.keyboard.type('Ben');
  await reader.tap(button(page, 'Take a seat'));
  await reader.tap(button(page, 'To the table'));
  return reader;
}

function expectShort({ words, taps, screens }) {
  const read = screens.map(({ words, text }) => `${words}: ${text}`).join('\n');
  console.log(words, taps, read);
  expect(words, read).toBeLessThanOrEqual(300);
  expect(taps).toBeLessThanOrEqual(8);
}

test('Persistent Fantasy: from the invite to a first die in 300 words and 8 taps', async ({ phonesAt, newPhone }) => {
  const [gus] = await phonesAt(fantasyTable({ Gus: ['Efreet'], Aino: ['Kid'] }, { phones: 2 }));
  const ben = await newPhone();
  const reader = await sitDown(ben, await inviteLink(gus));
  await reader.read(ben.getByText('Gus will draw'));
  for (const name of ['Your move: start the session', 'Start the session']) await tap(gus, name);
  await reader.read(button(ben, 'Draw here'));
  await tap(gus, 'Draw four');
  await reader.tap(ben.getByRole('group', { name: 'Characters in it' }).getByRole('button').first());
  const name = await ben.getByLabel('Character’s name').inputValue();
  const trait = await ben.getByLabel('Trait 1', { exact: true }).inputValue();
  await reader.tap(button(ben, 'Make the character'));
  await reader.read(ben.getByText('This is you.'));

  await expectInStep(gus, ben);
  for (const next of ['Next', 'Next', 'Begin play']) await tap(gus, next);
  await reader.read(button(ben, 'New conflict'));
  await newConflict(gus, [name, 'Efreet']);
  await reader.tap(button(ben, `${trait} 4: 4 dice`));
  await reader.tap(button(ben, 'Roll for me'));
  await expect(button(gus, /^Dice: \d/)).toBeVisible();
  expectShort(reader);
});
