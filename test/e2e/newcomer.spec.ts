import { tile, verdict } from './support/d0.ts';
import { newConflict } from './support/fantasy.ts';
import { readerAt } from './support/reading.ts';
import { expect, test } from './support/stored.ts';
import { expectInStep, inviteLink } from './support/sync.ts';
import { button, fromTable, tab, tap } from './support/table.ts';
import { d0Table, fantasyTable } from './support/tables.ts';

const people = (page) => page.getByRole('group', { name: 'Characters in it' }).getByRole('button');

async function sitDown(page, link) {
  const reader = await readerAt(page);
  await page.goto(link);
  await reader.tap(page.getByLabel('Your name'));
  await page.keyboard.type('Ben');
  await reader.tap(button(page, 'Take a seat'));
  await reader.tap(button(page, 'To the table'));
  return reader;
}

/** Cards differ in length, so each run draws the same ones. */
const stackDecks = (page) =>
  page.evaluate((seed) => {
    const honest = crypto.getRandomValues.bind(crypto);
    const next = () => (seed = (seed * 48_271) % 2_147_483_647);
    crypto.getRandomValues = (array) => (array instanceof Uint32Array ? array.fill(next()) : honest(array));
  }, 1);

function expectShort({ words, taps, screens }) {
  const read = screens.map(({ words, text }) => `${words}: ${text}`).join('\n');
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
  await stackDecks(gus);
  await tap(gus, 'Draw four');
  await reader.tap(people(ben).first());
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

test('d0: from the invite to a first bid in 300 words and 8 taps', async ({ phonesAt, newPhone }) => {
  const [sam, aino] = await phonesAt(d0Table({ Sam: {}, Aino: {} }, { phones: 2 }));
  const ben = await newPhone();
  const reader = await sitDown(ben, await inviteLink(sam));
  await reader.read(button(ben, 'Draw the cards'));
  await tab(sam, 'Play');
  await stackDecks(sam);
  for (const name of ['Start from the cards', 'Draw the cards']) await tap(sam, name);
  await tap(aino, 'Pick a character');
  await people(aino).last().click();
  await expectInStep(aino, ben);
  await reader.tap(people(ben).first());
  await reader.tap(tile(ben, '').and(ben.locator('[aria-pressed]')).first());
  await reader.read(verdict(ben).getByText(/bids/));
  await tab(sam, 'Play');
  await expect(verdict(sam)).toContainText('bids 4');
  expectShort(reader);
});

for (const [game, table] of [
  ['Persistent Fantasy', () => fantasyTable({ Gus: [] })],
  ['d0', () => d0Table({ Gus: {} })],
]) {
  test(`${game}: the Table tab of a table of one has at most 12 buttons, and folds the rest`, async ({ phonesAt }) => {
    for (const played of [table(), table().startSession().endSession().startSession()]) {
      const [page] = await phonesAt(played, { at: 'table' });
      await expect(button(page, 'Invite players')).toBeVisible();
      // With the header's, and the folds' own.
      expect(await page.getByRole('main').getByRole('button').count()).toBeLessThanOrEqual(12);
      await fromTable(page, 'Options and house rules');
      await expect(button(page, 'Write a house rule')).toBeVisible();
      await tap(page, 'Back');
      await expect(button(page, 'Print')).toBeVisible();
      await page.goto(page.url().replace(/table$/, 'house'));
      await expect(page.getByRole('heading', { name: 'Options and house rules' })).toBeVisible();
    }
  });
}

test('a d0 player with no phone is shown their sheet at the draw, and later from the stage', async ({ phonesAt }) => {
  const [sam] = await phonesAt(d0Table({ Sam: {}, Aino: {}, Ben: {} }));
  for (const name of ['Start from the cards', 'Draw the cards']) await tap(sam, name);
  await people(sam).first().click();
  const shown = sam.getByRole('dialog', { name: 'Aino' });
  const traits = shown.getByRole('list', { name: 'Traits' }).getByRole('listitem');
  await expect(traits).toHaveCount(8);
  const name = await shown.getByRole('region').getAttribute('aria-label');
  await tap(shown, 'Close');
  await expect(sam.getByText('Tap who Ben wants to play.')).toBeVisible();

  await tap(sam, 'To the story');
  await button(sam.getByRole('list', { name: 'On stage' }), new RegExp(`^${name}`)).click();
  for (const next of [`Sheet of ${name}`, 'Show it large']) await tap(sam, next);
  await expect(traits.first()).toContainText('×4');
});

test('a large sheet says which traits harm has locked', async ({ phonesAt }) => {
  const [gus] = await phonesAt(fantasyTable({ Gus: ['Efreet'], Ben: ['Kid'] }).beat('Efreet', 'Kid'));
  for (const name of ['Sheet of Kid', 'More harm', 'More harm', 'Show it large']) await tap(gus, name);
  await expect(gus.getByRole('dialog', { name: 'Ben' }).getByRole('listitem')).toHaveText([
    /^street kid\s*4$/,
    /^naive\s*3$/,
    /^The stone guides me. Locked by harm\s*2$/,
  ]);
});
