import { readFile } from 'node:fs/promises';
import { note } from '../world/support.ts';
import { expect, test } from './support/stored.ts';
import { button, reloadWhenSaved, tab, tap } from './support/table.ts';
import { d0Table, fantasyTable } from './support/tables.ts';
import { chooseFile, chooseZip } from './support/vault.ts';

const part = (page, name) => page.getByRole('region', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name, exact: true });

/** Those of the words that the element holds, as they stand from left to right. */
const fromTheLeft = (element, words) =>
  element.evaluate((root, words) => {
    const leftOf = (word) => {
      const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
      while (texts.nextNode() && !texts.currentNode.data.includes(word));
      const [range, at] = [new Range(), texts.currentNode.data.indexOf(word)];
      range.setStart(texts.currentNode, at);
      range.setEnd(texts.currentNode, at + word.length);
      return range.getBoundingClientRect().left;
    };
    return words.toSorted((a, b) => leftOf(a) - leftOf(b));
  }, words);

test('a GM’s vault and notes stay on one phone until revealed, and then read right', async ({ phonesAt }) => {
  const [gm, player] = await phonesAt(d0Table({ Sam: {}, Ben: {} }, { phones: 2 }), { at: 'world' });
  await tap(gm, 'Bring a world in');
  await chooseZip(gm);
  await expect(part(gm, 'New: 2').getByRole('listitem')).toHaveText([/Korr.*Person · also The Heron/, /Mill.*Place/]);
  await expect(part(gm, 'Left out: 1')).toContainText('rules.pdf');
  await tap(gm, 'Bring in 2 pages');
  await tap(gm, 'Write a note');
  await gm.getByLabel('Title').fill('The abbess’s weakness');
  await tap(gm, 'Save the note');
  await reloadWhenSaved(gm);
  await expect(part(gm, 'On this phone only').getByRole('listitem')).toHaveCount(3);

  await tap(player, 'Write a note');
  await expect(player.getByText('Public: everyone at the table can read it.')).toBeVisible();
  await tap(player, 'Discard');
  for (const name of [/^Reed Mill/, 'Reveal', 'Back']) await tap(gm, name);
  await expect(player.getByRole('main').getByRole('listitem')).toHaveText([/^Reed Mill/]);
  for (const name of [/^Captain Vesna/, 'Reveal', 'Back']) await tap(gm, name);

  await tap(player, /^Reed Mill/);
  await expect(link(player, 'Vesna')).toBeVisible();
  expect(await fromTheLeft(player.locator('.prose'), ['Vesna', 'הגיעה', 'בלילה'])).toEqual(['בלילה', 'הגיעה', 'Vesna']);
  await link(player, 'Vesna').click();
  await expect(player.getByRole('strong')).toHaveText('the mill');
  await expect(player.getByRole('heading', { name: 'Debts' })).toBeVisible();
  await expect(player.locator('.prose')).toContainText('<b>No tags.</b>');
  await expect(player.locator('.prose img')).toHaveCount(0);
  for (const name of ['Wrong link', 'Never link “Vesna”']) await tap(player, name);
  await expect(player.getByRole('heading', { level: 1 })).toHaveText('Reed Mill');
  await expect(link(player, 'Vesna')).toHaveCount(0);

  await tab(player, 'World');
  await tap(player, 'Bring a world in');
  await chooseZip(player);
  await expect(part(player, 'Here already: 2')).toBeVisible();
  await chooseZip(player, { 'Tides.md': 'Twice a day.' });
  await tap(player, 'Bring in 1 page');
  await expect(button(gm, /^Tides/)).toBeVisible();
  await tap(player, 'Undo');
  await expect(button(gm, /^Tides/)).toBeHidden();
});

test('a picture comes in with its note, and back again with the app’s own folder', async ({ phonesAt }) => {
  const [first] = await phonesAt(d0Table({ Sam: {} }), { at: 'world/import' });
  await chooseZip(first, { 'Map.md': '![[map.png]]', 'art/map.png': await readFile('public/icon-192.png') });
  for (const name of ['Bring in 1 page', /^Map/]) await tap(first, name);
  await expect(first.getByRole('img', { name: 'Picture: Map' })).toHaveJSProperty('naturalWidth', 192);
  for (const name of ['Reveal', 'Back', 'Take it home']) await tap(first, name);
  const [download] = await Promise.all([first.waitForEvent('download'), tap(first, 'Save the folder')]);
  const folder = await readFile(await download.path());
  for (const name of ['Back', 'Bring a world in']) await tap(first, name);
  await chooseFile(first, 'High Noon.zip', folder);
  await expect(part(first, 'Here already: 1')).toBeVisible();

  const [second] = await phonesAt(fantasyTable({ Aino: {} }), { at: 'world/import' });
  await chooseFile(second, 'High Noon.zip', folder);
  for (const name of ['Public', 'Bring in 1 page', /^Map/]) await tap(second, name);
  await expect(button(second, 'Picture: Map').locator('img')).toHaveJSProperty('naturalWidth', 192);
});

test('a note can be read before the extras have arrived', async ({ phonesAt, newPhone }) => {
  const table = d0Table({ Sam: {} });
  note(table.founder, 'Ford', '---\ntags: place\n---\nPast **[[Reed Mill|the mill]]**');
  const page = await newPhone({ serviceWorkers: 'block' });
  await page.context().route(/extras/, () => {});
  await phonesAt(table, { at: 'world', pages: [page] });
  await expect(part(page, 'Ford').getByRole('paragraph')).toHaveText('Past the mill');
});

test('a right-to-left winner comes first on the stage, in the chronicle and in the history', async ({ phonesAt }) => {
  const table = fantasyTable({ Aino: { מירה: { brave: 3 } }, Ben: { דן: { sly: 2 } } }).beat('מירה', 'דן');
  const [page] = await phonesAt(table);
  for (const at of ['play', 'world/chronicle', 'history']) {
    await page.goto(`./#/t/${table.founder.log.table}/${at}`);
    const words = ['מירה', at === 'play' ? 'beat' : 'against', 'דן'];
    const hasText = new RegExp(words.join('.*'));
    const line = page.getByRole('main').locator('p, li').filter({ hasText }).last();
    await expect(line).toBeVisible();
    expect(await fromTheLeft(line, words)).toEqual(words);
  }
});
