import { readFile } from 'node:fs/promises';
import { startD0 } from './support/d0.ts';
import { expect, test } from './support/fixtures.ts';
import { startSession } from './support/opening.ts';
import { expectInStep, inviteLink, join } from './support/sync.ts';
import { button, fromTable, startTable, tab, tap } from './support/table.ts';

const region = (page, name) => page.getByRole('region', { name });
const rows = (page) => page.getByRole('list', { name: 'Rows' }).getByRole('listitem');

async function openImport(page) {
  await page.goto('./');
  await tap(page, 'Oracles');
  await tap(page, 'Paste or import');
}

async function chooseFile(page, name, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tap(page, 'Choose a file')]);
  await chooser.setFiles({ name, mimeType: 'text/plain', buffer });
}

async function save(page, name = 'Save the deck') {
  await expect(button(page, name)).toBeEnabled();
  await tap(page, name);
}

test('a table pasted on one phone starts a session on another', async ({ newPhone }) => {
  const [aino, ben] = [await newPhone(), await newPhone()];
  await startTable(aino, 'Aino');
  await join(ben, await inviteLink(aino), 'Ben');

  await fromTable(aino, /^Oracles/);
  await tap(aino, 'Paste or import');
  await aino
    .getByLabel('Paste your rows')
    .fill(
      'River Omens\nd6 Omen\n1–2 A ferryman who\nwill not cross\n3–4 Bells under the water\n5 A dry well\n6 An empty boat',
    );
  await tap(aino, 'Only this');
  await save(aino);
  await expect(region(aino, 'This table’s oracle')).toContainText('River Omens 100%');
  await expectInStep(aino, ben);

  await startSession(ben, 'Ben', ['Aino']);
  await tap(ben, 'Draw four');
  await tab(aino, 'Play');
  await tap(aino, 'The draw');
  const drawn = aino.getByRole('list', { name: 'The draw' }).getByRole('listitem');
  await expect(drawn).toHaveCount(4);
  expect((await drawn.allTextContents()).sort()).toEqual([
    'A dry well',
    'A ferryman who will not cross',
    'An empty boat',
    'Bells under the water',
  ]);

  await tap(ben, 'Choose the decks');
  await tap(ben, /^River Omens/);
  await tap(ben, 'Keep in my library');
  await expect(button(ben, 'Add a row')).toBeVisible();
});

test('a misread paste is put right in the preview, and a real card finds its row', async ({ newPhone }) => {
  const page = await newPhone();
  await startTable(page, 'Aino');
  await fromTable(page, /^Oracles/);
  await tap(page, 'Paste or import');
  await page.getByLabel('Paste your rows').fill('10|Hostile\n35|Wary\n100|Civil');
  await expect(rows(page)).toHaveText(['1–10 Hostile', '11–35 Wary', '36–100 Civil']);
  await page.getByRole('group', { name: '10, 35, 100' }).getByRole('button', { name: 'Weight' }).click();
  await expect(rows(page)).toHaveText(['1–10 Hostile', '11–45 Wary', '46–145 Civil']);

  await page.getByLabel('Paste your rows').fill('Folk:\nAda the\nsmith\nLike and share\nPlaces\nThe ford');
  await expect(rows(page).first()).toHaveText('1 Ada the');
  await tap(page, 'Join row 2 to the one above');
  await expect(rows(page).first()).toHaveText('1 Ada the smith');
  await tap(page, 'Leave out row 1');
  await expect(rows(page)).toHaveCount(3);
  await tap(page, 'Undo the last fix');
  await expect(rows(page)).toHaveCount(4);
  await tap(page, 'Leave out row 2');
  await tap(page, '2 Places');
  await tap(page, 'It is the title of a new deck');
  await expect(rows(page)).toHaveText(['1 Ada the smith']);
  await save(page, 'Save 2 decks');
  await expect(
    page.getByText('“Folk” is in the oracle, and shared. 1 other deck is only in your library.'),
  ).toBeVisible();

  await tap(page, 'Paste or import');
  await page.getByLabel('Paste your rows').fill('Hearts\nAce. A vow\n2. A ring\nSpades\nAce. A grave\n2. A duel');
  await expect(rows(page)).toHaveText(['A♥ A vow', '2♥ A ring', 'A♠ A grave', '2♠ A duel']);
  await tap(page, 'Only this');
  await save(page);
  await tap(page, 'Draw');
  await tap(page, 'Real dice or cards');
  await tap(page, '2 of spades');
  await expect(region(page, 'Drawn')).toContainText('A duel');
});

test('a d0 table draws from the oracle with a real card, and keeps the entry', async ({ newPhone }) => {
  const page = await newPhone();
  await startD0(page);
  await fromTable(page, /^Oracles/);
  await tap(page, 'Draw');
  await tap(page, 'Real dice or cards');
  await tap(page, 'Salt and Starlight');
  await tap(page, 'hearts');
  await tap(page, 'A of hearts');
  await expect(region(page, 'Drawn')).toContainText('The mutiny has succeeded');
  await tap(page, 'Note it');
  await expect(button(page, 'Noted')).toBeVisible();
});

test('with no table and no network: write tables, draw from them, and bring an export to another phone', async ({
  newPhone,
}) => {
  const page = await newPhone();
  await page.goto('./');
  await expect(page.getByText('Ready offline')).toBeVisible({ timeout: 60_000 });
  await page.context().setOffline(true);
  await tap(page, 'Oracles');
  await tap(page, 'Paste or import');
  await page.getByLabel('Paste your rows').fill('Folk\nd4 Who\n1-3 ferryman\n4 <b>nun</b>');
  await save(page);
  await expect(rows(page)).toHaveText(['1–3 ferryman', '4 <b>nun</b>']);
  await tap(page, 'Real dice or cards');
  await tap(page, '4');
  await expect(region(page, 'Drawn')).toContainText('<b>nun</b>');
  await tap(page, 'Close');
  await tap(page, 'Back');

  await tap(page, 'Write a deck');
  await page.getByLabel('Its name').fill('Trouble');
  await tap(page, 'Start it');
  await tap(page, 'Add a row');
  await page.getByLabel('Entry').fill('=A debt owed to the');
  await tap(page, 'Insert a draw from another deck');
  await tap(page, /^Folk/);
  await page.getByLabel('Weight').fill('2');
  await page.getByLabel('Character 1 (optional)').fill('the debtor');
  await tap(page, 'Add it');
  await expect(page.getByLabel('Entry')).toHaveValue('');
  await page.reload();
  await tap(page, 'Draw');
  await expect(region(page, 'Drawn')).toContainText(/=A debt owed to the (ferryman|<b>nun<\/b>).*the debtor/);
  await tap(page, 'Close');
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Export as CSV')]);

  const other = await newPhone();
  await openImport(other);
  await chooseFile(other, download.suggestedFilename(), await readFile(await download.path()));
  await save(other, 'Save 2 decks');
  await expect(rows(other)).toHaveText(['1–2 =A debt owed to the [Folk]the debtor']);
  await expect(region(other, 'Missing decks')).toBeHidden();
});

test('the importer runs when used, refuses what is too large, and saves nothing until asked', async ({ newPhone }) => {
  const page = await newPhone();
  const workers = [];
  page.on('worker', (worker) => workers.push(worker.url()));
  await openImport(page);
  await chooseFile(page, 'huge.txt', Buffer.alloc(6_000_000, 'x'));
  await expect(page.getByText('over the limit of 5 MB')).toBeVisible();
  expect(workers).toEqual([]);

  const lines = Array.from({ length: 10_000 }, (_, at) => `${at + 1};Näkki ${at + 1}`).toSpliced(4, 1);
  await chooseFile(page, 'spirits.csv', Buffer.from(`Roll;Result\r\n${lines.join('\r\n')}`, 'latin1'));
  await expect(region(page, 'Preview')).toContainText('9,999 rows');
  await expect(rows(page).first()).toHaveText('1 Näkki 1');
  await expect(region(page, /to check/)).toContainText('A gap: no row has 5. Line 6');
  expect(workers).toHaveLength(1);
  await tap(page, 'Back');
  await expect(region(page, 'My library')).not.toContainText('spirits');
});
