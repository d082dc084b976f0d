import { bid, tile, verdict } from './support/d0.ts';
import { accept, closeClaiming, makeCharacter, share, tapDice } from './support/fantasy.ts';
import { startSession, step } from './support/opening.ts';
import { storageOf } from './support/storage.ts';
import { expect, test } from './support/stored.ts';
import { displayFor } from './support/sync.ts';
import { button, reloadWhenSaved, tab, tap } from './support/table.ts';
import { d0Table, fantasyTable } from './support/tables.ts';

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

test('an evening of talk, with a secret that only its claim gives away', async ({ newPhone, phonesAt }) => {
  const [aino, ben] = [await newPhone(), await newPhone({ colorScheme: 'dark' })];
  await phonesAt(fantasyTable({ Aino: [], Ben: [] }, { phones: 2 }), { pages: [aino, ben] });
  const tablet = await displayFor(aino, newPhone);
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
  await tap(aino, 'Put in play');
  await keepSecret(aino, 'Trait', 'the prince’s mother 2');
  await keepSecret(aino, 'Aim', 'Crown her son');
  await tap(aino, 'New secret');
  await tap(aino.getByRole('dialog'), 'Character');
  await aino.getByLabel('Secret character').fill('assassin 4');
  await tap(aino.getByRole('dialog'), 'Roll a name');
  await expect(aino.getByLabel('Secret character')).toHaveValue(/^\p{L}+: assassin 4$/u);
  await tap(aino, 'Keep it secret');
  await expect(button(aino, /^Reveal .*assassin 4$/)).toBeVisible();
  await reloadWhenSaved(aino);
  const log = JSON.stringify((await storageOf(aino)).events);
  expect(log).toContain('poisoner');
  for (const secret of ['prince’s mother', 'Crown her son', 'assassin 4']) expect(log).not.toContain(secret);
  await tap(aino, 'Reveal Crown her son');
  await expect(cast(ben)).toContainText('Crown her son');
  await tap(aino, 'Undo');
  await expect(button(aino, 'Reveal Crown her son')).toBeVisible();

  await tab(aino, 'Play');
  await tap(aino, 'New scene');
  await tap(aino.getByRole('dialog'), 'Vesna');
  await enter(aino, 'What is the scene called?', 'The manor sale dinner');
  await enter(ben, 'What just happened?', 'The kid hides under the table.');
  await expect(soFar(aino)).toContainText('hides under');
  await tap(aino, 'Draw a twist');
  await tap(aino, 'Draw another');
  expect((await storageOf(aino)).events.map(({ type }) => type)).not.toContain('stage.twist');
  await tap(aino, 'Play it');
  for (const page of [ben, tablet]) await expect(page.getByRole('region', { name: 'A twist' })).toContainText(/\w/);
  await wings(aino).getByRole('button').first().click();
  await expect(cast(ben).getByRole('listitem')).toHaveCount(3);

  await tap(cast(aino), /^Vesna/);
  await tap(aino, 'Kid on side B');
  await tap(aino, 'Roll dice');
  await tab(ben, 'World');
  await expect(ben.getByText('prince’s mother')).toHaveCount(0);
  await tab(ben, 'Play');
  await tap(aino, /^the prince’s mother 2/);
  await tapDice(aino, [6, 5]);
  await tap(ben, 'naive 3: 3 dice');
  await tapDice(ben, [3, 2, 1]);
  await tap(ben, 'Use their weakness');
  await expect(button(ben, 'Vesna’s the prince’s mother 2: 2 dice')).toBeVisible();
  await closeClaiming(ben);
  await tap(share(ben, 'Kid'), /^Take 2 harm/);
  await tap(ben, 'To the story');
  await expect(cast(ben)).toContainText('harm 2 1st on the List');
  await enter(ben, 'What just happened?', 'He spits it out.');
  for (const page of [aino, tablet]) {
    await expect(page.getByRole('heading', { name: 'The manor sale dinner' })).toBeVisible();
    await expect(soFar(page)).toContainText('Vesna beat Kid. Kid refused Vesna’s suggestion. Kid took 2 harm.');
  }
  await tap(soFar(aino), /^Vesna beat Kid/);
  await expect(share(aino, 'Kid')).toBeVisible();
});

test('in d0 an auction starts from the stage, and bidding a secret trait reveals it', async ({ phonesAt }) => {
  const sheets = { Sam: { Gunman: 'Trickshot (revolver; quickdraw)\nSteady Hand' } };
  const [sam] = await phonesAt(d0Table(sheets), { at: 'me' });
  await enter(sam, 'A character in one line', 'Dutch: Brawler +, Tough');
  // No session is running, so Enter kept him secret.
  await tap(sam, 'Reveal Dutch: Brawler +, Tough');
  await keepSecret(sam, 'Trait', 'Brother ++');

  await tab(sam, 'Play');
  await tap(sam, 'Draw a twist');
  await tap(sam, 'Play it');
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
  await tap(soFar(sam), /^Dutch beat .*thanks to .*Brother/);
  await expect(verdict(sam)).toContainText('Dutch wins');
});

test('the stage and the pickers fold away someone who is not here', async ({ phonesAt }) => {
  const table = fantasyTable({ Gus: [], Aino: ['Efreet'], Ben: ['Kid'] });
  const [page] = await phonesAt(table.startSession('Gus', ['Ben']));
  await expect(cast(page)).not.toContainText('Efreet');
  await tap(page, /^Off stage/);
  await expect(button(page, 'Bring on Efreet')).toBeVisible();

  await tap(page, 'New conflict');
  const sides = page.getByRole('list', { name: 'Characters' }).getByRole('listitem');
  await expect(sides).toHaveText([/Kid/]);
  await tap(page, 'Show 1 more');
  await expect(sides).toHaveText([/Kid/, /Efreet.*not here/]);

  await tab(page, 'List');
  await tap(page, /^Add/);
  const chips = page.getByRole('group', { name: 'Put someone at the bottom' }).getByRole('button');
  await expect(chips).toHaveText([/Kid/, 'Not here (1)']);
  await chips.last().click();
  await expect(chips).toHaveText([/Kid/, /Efreet/]);
});

test('the ending leads to an unanswered conflict, and tells the trait that its bargain gave', async ({ phonesAt }) => {
  const table = fantasyTable({ Gus: ['Efreet'], Ben: ['Kid'] });
  const [page] = await phonesAt(table.beat('Efreet', 'Kid', null), { at: 'table' });
  for (const name of ['End the session', 'Begin the ending']) await tap(page, name);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Unfinished');

  await tap(page, /Efreet/);
  await tap(page, /What happens to Kid/);
  await tap(page, 'A new trait');
  await page.getByLabel('Trait', { exact: true }).fill('genie 6');
  await tap(page, 'Suggest it');
  await accept(page, 'Kid');
  await tap(page, 'Your move: go on with the ending');
  await expect(page.getByText(/^Kid gained “genie 6”/)).toBeVisible();
  await expect(page.getByRole('list', { name: 'Traits' }).getByRole('listitem').last()).toHaveText(/^genie\s*6$/);
});
