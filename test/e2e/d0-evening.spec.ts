import { bid, bidder, verdict, writeCharacter } from './support/d0.ts';
import { previously, recap } from './support/opening.ts';
import { expect, test } from './support/stored.ts';
import { displayFor, expectInStep } from './support/sync.ts';
import { button, tab, tap } from './support/table.ts';
import { d0Table } from './support/tables.ts';

const title = (page) => page.getByRole('heading', { level: 1 });

test('a d0 evening ends with what is unfinished, and the next begins with its recap', async ({
  newPhone,
  phonesAt,
}) => {
  const cast = { Sam: {}, Aino: { Gunman: 'Trickshot (revolver)\nSteady Hand' } };
  const [sam, aino] = await phonesAt(d0Table(cast, { phones: 2 }));
  const display = await displayFor(sam, newPhone);
  await tab(aino, 'Me');
  await tap(aino, /pronouns/i);
  await aino.getByRole('dialog').getByRole('textbox').fill('she/her');
  await aino.keyboard.press('Enter');
  await tab(sam, 'Table');
  await tap(sam, 'Start a session');
  await tap(sam, 'Start the session');
  await writeCharacter(sam, 'Dutch', 'Brawler\nTough', 'Opponent');
  await expect(display.getByRole('list', { name: 'On stage' })).toContainText(/Gunman she\/her.*Dutch/);
  await tab(aino, 'Play');

  await bid(aino, 'Trickshot');
  await expect(verdict(sam)).toHaveText('Gunman bids 4.');
  await bidder(sam, 'Dutch').click();
  await bid(sam, 'Brawler');
  await tap(sam, 'Announce');
  await expect(verdict(aino)).toContainText('Gunman wins');
  await tap(sam, 'Undo');
  await expect(verdict(aino)).toContainText('Gunman leads');
  await tap(sam, 'Announce');
  await expect(verdict(aino)).toContainText('Gunman wins');
  await bid(sam, 'Tough');
  await tap(sam, 'End frame');
  await expect(sam.getByText('The auction was not announced: it is still open')).toBeVisible();

  await tab(sam, 'Table');
  for (const name of ['End the session', 'Begin the ending']) await tap(sam, name);
  await expectInStep(sam, aino);
  await tab(aino, 'Table');
  await tap(aino, 'Your move: go on with the ending');
  for (const page of [sam, aino]) await expect(title(page)).toHaveText('Unfinished');
  await expect(button(aino, /^Dutch/)).toContainText('Not announced yet');
  await tap(aino, 'Next');
  await aino.getByLabel('What becomes of Gunman?').fill('She rides west.');
  await tap(aino, 'Next');
  await aino.getByLabel('Your fact').fill('The well is dry');
  await tap(aino, 'Next');
  await expect(title(aino)).toHaveText('Next time');
  await expect(aino.getByRole('region', { name: 'Due back' })).toContainText('Gunman');
  await tap(aino, 'Read the recap');
  for (const name of ['Skip the rest', 'Close the session']) await tap(sam, name);
  const story = /She rides west.*The well is dry/s;
  await expect(recap(sam)).toHaveText(/She rides west.*Gunman beat Dutch.*The well is dry.*played by Aino/s);
  await expect(previously(display)).toContainText(story);

  await tab(sam, 'Table');
  for (const name of ['Start a session', 'Start the session']) await tap(sam, name);
  await tab(aino, 'Play');
  await expect(previously(aino)).toContainText(story);
});
