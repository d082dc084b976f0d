import { readFileSync } from 'node:fs';
import { renameSeat } from '../../src/table/seats.ts';
import { fileOf } from '../bench/app/campaign.ts';
import { sitAt } from '../bench/app/rig.ts';
import { sampleWorld } from '../world/sample-world.ts';
import { note } from '../world/support.ts';
import { makeCharacter } from './support/fantasy.ts';
import { expect, test } from './support/fixtures.ts';
import { button, fromTable, startTable, tab, tap } from './support/table.ts';

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, name)]);
  return readFileSync(await download.path(), 'utf8');
}

test('exports start without players’ names, and ask about typed ones', async ({ newPhone }) => {
  const { phone, seats } = sampleWorld();
  phone.act(renameSeat(seats[2], 'Ben K.'));
  phone.act(renameSeat(seats[3], 'Rich'));
  note(phone, 'The kennel', 'Ben’s dog sleeps here. It belonged to a rich hunter.');
  const page = await newPhone();
  await sitAt(page, fileOf(phone), 'Gus');
  await tab(page, 'World');
  await tap(page, 'Chronicle');
  const chronicle = await saved(page, 'Export the chronicle as Markdown');
  expect(chronicle).toContain('with Player 1 as GM');
  expect(chronicle).not.toMatch(/Gus|Aino|Ben|Dara|Rich/);

  await tap(page, 'Pages');
  await tap(page, 'Take it home');
  await tap(page, 'Export the notes as Markdown');
  await expect(page.getByRole('dialog').getByRole('checkbox')).toHaveCount(3);
  await page.getByText('Ben’s dog sleeps here').click();
  await expect(page.getByLabel('Player 3’s dog sleeps here')).toBeChecked();
  expect(await saved(page, 'Save')).toContain('Player 3’s dog sleeps here. It belonged to a rich hunter.');
});

test('a card is shared as its picture alone, or as its link', async ({ newPhone }) => {
  const page = await newPhone();
  await page.addInitScript(() => {
    window.shared = [];
    const share = async ({ files, text }) => void window.shared.push([files?.[0].type ?? null, text ?? null]);
    Object.assign(navigator, { canShare: () => true, share });
  });
  await startTable(page, 'Aino');
  await makeCharacter(page, 'Kit', { traits: { bold: 4 } });
  await tab(page, 'Me');
  await tap(page, 'Card to take home');
  await expect(page.getByRole('img', { name: /^The card of Kit/ })).toBeVisible();
  await tap(page, 'Share');
  await tap(page, 'Share its link');
  expect(await page.evaluate(() => window.shared)).toEqual([
    ['image/png', null],
    [null, expect.stringContaining('#/card/')],
  ]);
});

test('nothing leads from a hall window to a key, and the board stays open', async ({ newPhone }) => {
  const board = await newPhone();
  await startTable(board, 'Olli');
  await fromTable(board, /^Convention/);
  await tap(board, 'Send out tables');
  await tap(board, /^Send out \d/);
  const [hall] = await Promise.all([board.context().waitForEvent('page'), tap(board, 'Hall display')]);
  const isLocked = async (page) => {
    await expect(page.getByRole('heading', { name: /^Bargains and facts/ })).toBeVisible();
    await expect(page).toHaveURL(/\/hall$/);
    await expect(page.locator('button, a[href], input')).toHaveCount(0);
  };
  await isLocked(hall);
  expect(await hall.evaluate(() => [history.length, window.opener])).toEqual([1, null]);
  for (const address of [board.url(), board.url().replace(/convention$/, 'invite'), './']) {
    await hall.goto(address);
    await isLocked(hall);
  }
  await hall.reload();
  await isLocked(hall);
  await expect(button(board, 'Table cards')).toBeVisible();

  // A window that comes by the address has the board behind it.
  await board.goto(hall.url());
  await isLocked(board);
  await board.reload();
  await board.goBack();
  await isLocked(board);
  const fresh = await board.context().newPage();
  await fresh.goto('./');
  await tap(fresh, /^The Salt Road/);
  await fromTable(fresh, /^Convention/);
  await expect(button(fresh, 'Table cards')).toBeVisible();
});
