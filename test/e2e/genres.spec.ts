import { bid, tile, verdict } from './support/d0.ts';
import { expect, test } from './support/fixtures.ts';
import { startSession } from './support/opening.ts';
import { inviteLink } from './support/sync.ts';
import { addSeat, button, fromTable, startTable, tab, takeSeat, tap } from './support/table.ts';

const people = (page) => page.getByRole('group', { name: 'Characters in it' }).getByRole('button');
const tiles = (page) => page.getByRole('region', { name: / traits$/ });
const decksDrawn = async (page) => {
  await expect(page.locator('.dealt').nth(1)).toBeVisible();
  return [...new Set(await page.locator('.dealt-deck').allTextContents())];
};

/** Seated by the invite, on a phone that the extras never reach. */
async function joinBare(newPhone, host, name) {
  const page = await newPhone({ serviceWorkers: 'block' });
  await page.route(/assets\/extras-/, () => {});
  await page.goto(await inviteLink(host));
  await takeSeat(page, name);
  return page;
}

test('among the stars, a d0 player with no extras taps someone in the draw and bids', async ({ newPhone }) => {
  const sam = await newPhone();
  await startTable(sam, 'Sam', { game: 'd0', genre: 'Among the stars' });
  const ben = await joinBare(newPhone, sam, 'Ben');
  await tap(ben, 'To the table');
  await expect(button(ben, 'Draw the cards')).toHaveAttribute('aria-disabled', 'true');

  await tab(sam, 'Play');
  await tap(sam, 'Start from the cards');
  await tap(sam, 'Draw the cards');
  expect(await decksDrawn(ben)).toEqual(['Rust and Radio']);
  await people(ben).first().click();
  await expect(tiles(ben).getByRole('button')).toHaveCount(8);
  await expect(tiles(ben).getByRole('group')).toHaveCount(4);
  await expect(people(sam).first()).toHaveAttribute('aria-pressed', 'true');
  await tiles(ben).getByRole('button').first().click();
  await expect(verdict(ben)).toContainText('4');
});

test('a GM who has just joined a fantasy table draws with no extras', async ({ newPhone }) => {
  const aino = await newPhone();
  await startTable(aino, 'Aino');
  const gus = await joinBare(newPhone, aino, 'Gus');
  await startSession(gus, 'Gus', ['Aino']);
  await tap(gus, 'Draw four');
  expect(await decksDrawn(gus)).toEqual(['Hearth and Hedge']);
});

test('Persistent Fantasy draws from the kind of story that the table began with', async ({ newPhone }) => {
  const gus = await newPhone();
  await startTable(gus, 'Gus', { genre: 'Modern crime and horror' });
  await addSeat(gus, 'Ben');
  await startSession(gus, 'Gus', ['Ben']);
  await expect(button(gus, 'Draw four')).not.toHaveAttribute('aria-disabled');
  await tap(gus, 'Draw four');
  expect(await decksDrawn(gus)).toEqual(['Sirens and Cellars']);
});

test('a d0 sheet is built by taps alone', async ({ newPhone }) => {
  const page = await newPhone();
  await startTable(page, 'Sam', { game: 'd0', genre: 'Modern crime and horror' });
  await tab(page, 'Cast');
  await tap(page, 'Character');
  for (const name of ['Tap suggestions', 'hacker', 'sneaky', 'how: in the dark', 'why: a misspent youth', 'sheer luck'])
    await tap(page, name);
  await tap(page, 'Make it, with 3 traits');
  await expect(tiles(page).getByRole('group', { name: /^Reserve/ })).toContainText('sheer luck');
  await expect(tile(page, 'sneaky')).toContainText('×8');
  await bid(page, 'sneaky', 'hacker');
  await expect(verdict(page)).toContainText('16');
});

test('a row of one’s own gives its character a name and traits', async ({ newPhone }) => {
  const page = await newPhone();
  await startTable(page, 'Sam', { game: 'd0' });
  await fromTable(page, /^Oracles/);
  await tap(page, 'Write a deck');
  await page.getByLabel('Its name').fill('The ford');
  await tap(page, 'Start it');
  await tap(page, 'Add a row');
  await page.getByLabel('Entry').fill('The ferry is on the wrong side.');
  await page.getByLabel('Character 1 (optional)').pressSequentially('the ferryman');
  await page.getByLabel('Name and traits of character 1').pressSequentially('Osk: rower (upstream, at night), old');
  await tap(page, 'Add it');
  await expect(page.getByLabel('Entry')).toHaveValue('');
  await page.keyboard.press('Escape');
  await tap(page, 'Make it the whole oracle');
  await tab(page, 'Play');
  await tap(page, 'Start from the cards');
  await tap(page, 'Draw the cards');
  await tap(page, 'the ferryman');
  await tap(page, 'the ferryman · Osk');
  await expect(page.getByRole('region', { name: 'Primary' })).toContainText(/rower upstream; at night\s*×8/);
});
