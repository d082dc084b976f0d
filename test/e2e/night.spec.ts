import { readFileSync } from 'node:fs';
import { writeEpilogue } from '../../src/table/ending/ending.ts';
import { showdown, tollhouse } from './support/nights.ts';
import { expect, test } from './support/stored.ts';
import { button, tab, tap } from './support/table.ts';

const region = (page, name) => page.getByRole('region', { name, exact: true });

async function saved(page, name, within = page) {
  const [download] = await Promise.all([page.waitForEvent('download'), tap(within, name)]);
  return readFileSync(await download.path());
}

test('between sessions a player sees how it ended and who returns, and takes the date and the night away', async ({
  phonesAt,
  newPhone,
}) => {
  const table = tollhouse();
  const [session] = Object.keys(table.founder.state.sessions);
  table.founder.act(writeEpilogue(session, table.id['Abbess Orrow'], 'She never forgives Gus.', []));
  const [page] = await phonesAt(table, { pages: [await newPhone({ timezoneId: 'Europe/Helsinki' })] });
  await expect(region(page, 'Your character')).toContainText(/Nettle.*number 3 on the List.*She wears his ring/s);
  await expect(region(page, 'Last time').getByRole('listitem')).toHaveText([/father/, /Come home/, /She rows/]);
  await expect(region(page, 'Will return').getByRole('listitem')).toHaveText(['Grum', 'Ilse of the Far Bank']);

  await tap(page, 'Set the next date');
  await page.getByLabel('When do we meet?').fill('2020-01-09T18:00');
  await tap(page, 'Save');
  await expect(page.getByText('Pick a date that is still to come.')).toBeVisible();
  await page.getByLabel('When do we meet?').fill('2099-01-08T18:00');
  await tap(page, 'Save');
  await expect(button(page, /^Thursday.*Next session/)).toBeVisible();
  expect(String(await saved(page, 'Add to my calendar'))).toContain('DTSTART:20990108T160000Z');

  await tap(page, 'Share the night');
  await expect(page.getByRole('img', { name: 'The recap, as a picture' })).toBeVisible();
  await tap(page, 'Save');
  const asking = page.getByRole('dialog');
  await expect(asking.getByRole('checkbox')).toHaveAccessibleName('She never forgives Gus');
  await tap(asking, 'Change all');
  const png = await saved(page, 'Save', asking);
  expect([String(png.subarray(1, 4)), png.readUInt32BE(16)]).toEqual(['PNG', 1080]);
  expect(png.readUInt32BE(20)).toBeLessThan(5_700);
});

test('a tie leads to the next page, and the display has the whole web', async ({ phonesAt }) => {
  const [page] = await phonesAt(tollhouse(false), { at: 'world' });
  await button(page, /^Grum/).first().click();
  await expect(region(page, 'Ties').getByRole('listitem')).toHaveCount(4);
  await tap(page, /^stood with Ilse/);
  await tap(page, /^refused lost to The Eel King/);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The Eel King');

  await page.goto(page.url().replace(/world.*/, 'display'));
  await expect(region(page, 'Ties').getByRole('listitem')).toHaveCount(7);
  await expect(region(page, 'The List')).toContainText('Grum');
});

test('d0 shows the story between sessions, and plays on without one', async ({ phonesAt }) => {
  const [page] = await phonesAt(showdown());
  await expect(region(page, 'Last time')).toContainText('I shoot the rope');
  await tap(page, 'To the stage');
  await page.getByLabel('What just happened?').fill('A stranger rides in.');
  await page.keyboard.press('Enter');
  await tab(page, 'Cast');
  await tab(page, 'Play');
  await expect(region(page, 'So far')).toContainText('A stranger rides in.');
});
