import { bid, startD0, tile, verdict, writeCharacter } from './support/d0.ts';
import { makeCharacter, share, tapDice } from './support/fantasy.ts';
import { expect, test } from './support/fixtures.ts';
import { startSession, step } from './support/opening.ts';
import { inviteLink, join } from './support/sync.ts';
import { button, reloadWhenSaved, startTable, tab, tap } from './support/table.ts';

const cast = (page) => page.getByRole('list', { name: 'On stage' });
const soFar = (page) => page.getByRole('region', { name: 'So far' });
const wings = (page) => page.getByRole('region', { name: 'Still in the wings' });

async function enter(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

async function keepSecret(page, kind, text) {
  await tap(page, 'New secret');
  await tap(page.getByRole('dialog'), kind);
  await page.getByLabel(`Secret ${kind.toLowerCase()}`).fill(text);
  await tap(page, 'Keep it secret');
  await expect(button(page, `Reveal ${text}`)).toBeVisible();
}

test('an evening of talk, with a secret that only its claim gives away', async ({ newPhone }) => {
  const [aino, ben] = [await newPhone(), await newPhone({ colorScheme: 'dark' })];
  const tablet = await newPhone({ viewport: { width: 1180, height: 820 } });
  await startTable(aino, 'Aino');
  const link = await inviteLink(aino);
  await join(ben, link, 'Ben');
  await tablet.goto(link);
  await tap(tablet, 'Use as the table display');
  await startSession(aino, 'Aino', ['Ben']);
  await tap(aino, 'Draw four');
  await step(aino, 'Story');
  await tap(aino, 'Begin play');
  await makeCharacter(ben, 'Kid');
  await tab(ben, 'Play');

  await tab(aino, 'Me');
  await tap(aino, 'Roll a name');
  await expect(aino.getByLabel('A character in one line')).toHaveValue(/^\w+: $/);
  await aino.getByLabel('A character in one line').fill('Vesna: poisoner 5, proud 3');
  await tap(aino, 'Bring them on');
  await keepSecret(aino, 'Trait', 'the prince’s mother 2');
  await keepSecret(aino, 'Aim', 'Crown her son');
  await reloadWhenSaved(aino);
  await tap(aino, 'Reveal Crown her son');
  await expect(cast(ben)).toContainText('Crown her son');
  await tap(aino, 'Undo');
  await expect(button(aino, 'Reveal Crown her son')).toBeVisible();

  await tab(aino, 'Play');
  await tap(aino, 'New scene');
  await enter(aino, 'What is the scene called?', 'The manor sale dinner');
  await enter(ben, 'What just happened?', 'The kid hides under the table.');
  await expect(soFar(aino)).toContainText('hides under');
  await tap(aino, 'Draw a twist');
  for (const page of [ben, tablet]) await expect(page.getByRole('region', { name: 'A twist' })).toContainText(/\w/);
  await wings(aino).getByRole('button').first().click();
  await expect(cast(ben).getByRole('listitem')).toHaveCount(3);

  await tap(cast(aino), /^Vesna/);
  await tap(cast(aino), /^Kid/);
  await expect(aino.getByText('Kid against Vesna')).toBeVisible();
  await tap(aino, 'Claim dice');
  await tab(ben, 'World');
  await expect(ben.getByText('prince’s mother')).toHaveCount(0);
  await tab(ben, 'Play');
  await tap(aino, /^the prince’s mother 2/);
  await tapDice(aino, [6, 5]);
  await tap(ben, 'naive 3: 3 dice');
  await tapDice(ben, [3, 2, 1]);
  await expect(button(ben, 'Vesna’s the prince’s mother 2: 2 dice')).toBeVisible();
  await tap(ben, 'Close the claiming');
  await tap(share(ben, 'Kid'), /^Take 2 harm/);
  await tap(ben, 'To the story');
  await expect(cast(ben)).toContainText('harm 2 1st on the List');
  await enter(ben, 'What just happened?', 'He spits it out.');
  for (const page of [aino, tablet]) {
    await expect(page.getByRole('heading', { name: 'The manor sale dinner' })).toBeVisible();
    await expect(soFar(page)).toContainText('Vesna beat Kid. Kid refused, and took 2 harm.');
  }
  await tap(soFar(aino), /^Vesna beat Kid/);
  await expect(share(aino, 'Kid')).toBeVisible();
});

test('in d0 an auction starts from the stage, and bidding a secret trait reveals it', async ({ newPhone }) => {
  const sam = await newPhone();
  await startD0(sam);
  await writeCharacter(sam, 'Gunman', 'Trickshot (revolver; quickdraw)\nSteady Hand');
  await tab(sam, 'Me');
  await enter(sam, 'A character in one line', 'Dutch: Brawler +, Tough');
  await keepSecret(sam, 'Trait', 'Brother ++');

  await tab(sam, 'Play');
  await tap(sam, 'Draw a twist');
  await wings(sam).getByRole('button').first().click();
  await expect(cast(sam).getByRole('listitem')).toHaveCount(3);
  for (const name of [/^Gunman/, /^Dutch/]) await tap(cast(sam), name);
  await tap(sam, 'Open the auction');
  await bid(sam, 'Steady Hand');
  await tap(sam.getByRole('group', { name: 'Bidder' }), 'Dutch');
  await tap(sam, /^Brother/);
  await expect(tile(sam, 'Brother')).toHaveAttribute('aria-pressed', 'true');
  await tap(sam, 'Announce');
  await tap(sam, 'To the story');
  await expect(cast(sam)).toContainText('spent: Brother');
  await tap(soFar(sam), /^Dutch won, 8 against 2/);
  await expect(verdict(sam)).toContainText('Dutch wins');
});
