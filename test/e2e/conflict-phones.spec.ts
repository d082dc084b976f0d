import { claim, claimFor, member, sayDone, share, tapDice, tapsDuring } from './support/fantasy.ts';
import { expect, test } from './support/stored.ts';
import { button, reloadWhenSaved, tap } from './support/table.ts';
import { fantasyTable } from './support/tables.ts';

/** Notes each moment that a page shows, each buzz and sound, and what the lead said while dice were tumbling. */
const watch = (page) =>
  page.addInitScript(() => {
    window.felt = [];
    const note = (what) => window.felt.includes(what) || window.felt.push(what);
    navigator.vibrate = (pattern) => pattern[0] === 70 && note('buzz');
    AudioBufferSourceNode.prototype.start = () => note('sound');
    new MutationObserver(() => {
      const flash = document.querySelector('.flash');
      if (flash) note(flash.dataset.kind);
      if (document.querySelector('.tumbling')) note(`tumbling: ${document.querySelector('.lead').textContent}`);
    }).observe(document, { childList: true, subtree: true });
  });
const felt = (page) => page.evaluate(() => window.felt);

test('each phone is one person’s, and the conflict closes when all are done', async ({ phonesAt, newPhone }) => {
  const pages = [await newPhone(), await newPhone(), await newPhone()];
  await Promise.all(pages.map(watch));
  const table = fantasyTable({ Gus: ['Efreet'], Ben: ['Kid'], Cleo: [] }, { phones: 3 }).fight([['Efreet'], ['Kid']]);
  const [gus, ben, cleo] = await phonesAt(table, { pages });
  await expect(cleo.getByText('You are watching')).toBeVisible();
  await expect(cleo.locator('.dock button')).toHaveCount(0);
  await expect(button(ben, 'Finish for all')).toHaveCount(0);
  await expect(button(gus, 'Finish for all')).toBeVisible();
  await claimFor(cleo, 'Kid');
  await expect(cleo.getByText('Standing in for Ben’s phone')).toBeVisible();
  await tap(cleo, 'Stop');

  const taps = await tapsDuring(ben, async () => {
    await claim(ben, 'naive 3', [3, 2, 1]);
    await sayDone(ben);
  });
  expect(taps).toBe(5);
  await expect(member(cleo, 'Kid')).toContainText('done');
  await expect(cleo.getByText('Gus is still thinking.')).toBeVisible();
  await claim(gus, 'entrapped 3', [6, 6, 1]);
  await expect(cleo.getByText('Gus and Ben are still thinking.')).toBeVisible();
  await expect.poll(() => felt(ben)).toEqual(['buzz', 'turn']);
  await Promise.all([sayDone(gus), sayDone(ben)]);
  for (const page of pages) await expect(page.getByText('Efreet wins by 2')).toBeVisible();
  await expect.poll(() => felt(cleo)).toEqual(['turn', 'verdict', 'list']);
  await expect(button(ben, 'Accept')).toBeVisible();
  for (const page of [gus, cleo]) await expect(button(page, 'Accept')).toHaveCount(0);

  await reloadWhenSaved(cleo);
  await tap(cleo, 'Choose for Ben');
  await tap(share(cleo, 'Kid'), 'Accept');
  await expect(ben.getByRole('heading', { name: 'Settled' })).toBeVisible();
  expect(await felt(cleo)).toEqual([]);
});

test('app dice tumble on every phone before the lead is told, and sound only where they were rolled', async ({
  phonesAt,
  newPhone,
}) => {
  const pages = [await newPhone(), await newPhone()];
  await Promise.all(pages.map(watch));
  const table = fantasyTable({ Gus: ['Efreet'], Ben: ['Kid'] }, { phones: 2 }).fight([['Efreet'], ['Kid']]);
  const [gus, ben] = await phonesAt(table, { pages });
  await tap(ben, 'naive 3: 3 dice');
  await tap(ben, 'Always roll for me');
  for (const page of pages) await expect(page.getByText('Kid leads by 3')).toBeVisible();
  expect([await felt(gus), await felt(ben)]).toEqual([['tumbling: No dice yet'], ['tumbling: No dice yet', 'sound']]);

  await tap(ben, 'Mute the dice');
  await ben.evaluate(() => window.felt.splice(0));
  await tap(ben, 'street kid 4: 4 dice');
  await expect(ben.getByText('Kid leads by 7')).toBeVisible();
  expect(await felt(ben)).toEqual(['tumbling: Kid leads by 3']);

  // Undo takes back the close that came by itself, and it does not come again.
  await sayDone(gus);
  await expect(ben.getByText('Everyone else is done.')).toBeVisible();
  await sayDone(ben);
  await expect(gus.getByText('Kid wins by 7')).toBeVisible();
  await tap(ben, /^Undo/);
  for (const page of pages) await expect(page.getByText('Everyone is done.')).toBeVisible();
  await tap(gus, 'entrapped 3: 3 dice');
  await tapDice(gus, [1, 1, 1]);
  await expect(ben.getByText('Gus is still thinking.')).toBeVisible();
});
