import { readFileSync } from 'node:fs';
import { idOf } from '../../scripts/words/messages.ts';
import { readTranslations } from '../../scripts/words/translations.ts';
import { makeCharacter } from './support/fantasy.ts';
import { expect, test } from './support/fixtures.ts';
import { cuttable, inviteLink } from './support/sync.ts';
import { button, startTable, tab, tap, unfoldTo } from './support/table.ts';

const translations = readTranslations('fi');

/** A message with no plural in it, as locales/fi.po has it. */
function fi(english, { context, ...args } = {}) {
  const finnish = translations.get(idOf(context, english));
  expect(finnish, `the Finnish for “${english}”`).toBeTruthy();
  return finnish.replace(/\{(\w+)\}/g, (_, name) => args[name]);
}

const tabInFinnish = (page, name) => tap(page.getByRole('navigation', { name: fi('Tabs') }), name);
const expectLanguage = (page, tag) => expect(page.locator('html')).toHaveAttribute('lang', tag);

/** Keeps the English catalogues from a phone until `release`, and notes the order in which catalogues move. */
async function withholdEnglish(page) {
  const moves = [];
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  const context = page.context();
  context.on('response', (response) => /words-fi-(shell|fantasy)/.test(response.url()) && moves.push('got Finnish'));
  await context.route(/words-en-/, async (route) => {
    moves.push('asked for English');
    await released;
    await route.continue();
  });
  return { moves, release };
}

test('a Finnish phone plays at an English phone’s table, and changes language with no network', async ({
  newPhone,
}) => {
  const [ben, aino] = [await newPhone(), await newPhone({ locale: 'fi-FI' })];
  const network = await cuttable(aino);
  const english = await withholdEnglish(aino);
  // Typed words that the app also has as messages of its own.
  const [tableName, character] = ['House rules', 'Guest'];
  await startTable(ben, 'Ben', { name: tableName });
  const link = await inviteLink(ben);
  await makeCharacter(ben, character, { traits: { unseen: 5 } });

  await aino.goto('./');
  await expect(button(aino, 'Perusta pöytä')).toBeVisible();
  await expectLanguage(aino, 'fi');
  await tap(aino, fi('Join a table'));
  await aino.getByLabel(fi('Invite link')).fill(link);
  await aino.getByLabel(fi('Your name')).fill('Aino');
  await tap(aino, fi('Take a seat'));
  await tabInFinnish(aino, fi('World'));
  expect(english.moves.slice(0, 2)).toEqual(['got Finnish', 'got Finnish']);
  english.release();
  await tap(aino, fi('Chronicle'));

  const made = { player: 'Ben', name: character, traits: 'unseen 5' };
  await expect(aino.getByText(fi('{player} made {name}: {traits}.', made))).toBeVisible();
  await tab(ben, 'World');
  await tap(ben, 'Chronicle');
  await expect(ben.getByText('Ben made Guest: unseen 5.')).toBeVisible();
  await expectLanguage(ben, 'en');

  await tabInFinnish(aino, 'Pöytä');
  await expect(aino.getByRole('heading', { name: tableName, level: 1 })).toBeVisible();
  await unfoldTo(aino, fi('All my tables'));
  await tap(aino, fi('All my tables'));
  await expect(aino.getByText(fi('Ready offline'))).toBeVisible();
  await network.cut();
  await tap(aino, new RegExp(`^${tableName}`));
  await tabInFinnish(aino, 'Pöytä');
  await unfoldTo(aino, 'English');
  await tap(aino, 'English');
  await expect(button(aino, 'Invite players')).toBeVisible();

  await aino.reload();
  await tab(aino, 'World');
  await tap(aino, 'Chronicle');
  await expect(aino.getByText('Ben made Guest: unseen 5.')).toBeVisible();
  await expectLanguage(aino, 'en');
});

test('a half-typed invite outlasts a change of language, and a file warns of its key in that language', async ({
  newPhone,
}) => {
  const page = await newPhone();
  await startTable(page, 'Ben');
  await page.goto('./#/join');
  await page.getByLabel('Invite link').fill('https://example.org/#/jo');
  await tap(page, 'Suomi');
  await expect(page.getByLabel(fi('Invite link'))).toHaveValue('https://example.org/#/jo');

  // An invite holds a key, so it does not outlast the screen.
  await page.goto('./#/');
  await tap(page, fi('Join a table'));
  await expect(page.getByLabel(fi('Invite link'))).toHaveValue('');

  await tap(page, fi('Back'));
  await tap(page, fi('Back up and restore'));
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, fi('Save a backup'))]);
  expect(readFileSync(await download.path(), 'utf8')).toContain(
    fi('It includes the key: anyone who has it can read and change what it holds.'),
  );
});
