import { startD0 } from './support/d0.ts';
import { expectList } from './support/fantasy.ts';
import { code, inFlightMode } from './support/offline.ts';
import { startSession, step } from './support/opening.ts';
import { expect, test } from './support/stored.ts';
import { addSeat, button, fromTable, startTable, tab, tap } from './support/table.ts';
import { d0Table, moriOnTheList } from './support/tables.ts';

const region = (page, name) => page.getByRole('region', { name, exact: true });
const picture = (page, name) => page.getByRole('img', { name: new RegExp(`^The card of ${name}`) });

test('a character is left to the world, and a stranger adopts her in a new age', async ({ phonesAt }) => {
  const [page] = await phonesAt(moriOnTheList('Aino'), { at: 'table' });
  await tap(page, 'End the session');
  await tap(page, 'Begin the ending');
  await page.getByLabel('What becomes of Mori?').fill('She still rows the Salt Ford, asking every passenger her name.');
  await step(page, 'Farewell');
  await tap(region(page, 'Mori'), 'Let others play them');
  await fromTable(page, /^Start a new age/);
  await expect(region(page, 'What carries on')).toContainText('1 character free to adopt');
  await tap(page, 'Start the new age');
  await expect(page.getByRole('heading', { name: 'The Salt Road, age 2' })).toBeVisible();
  await expect(region(page, 'People')).not.toContainText('Dara');

  await addSeat(page, 'Eero');
  await startSession(page, 'Aino', ['Eero']);
  await step(page, 'List');
  await expect(region(page, 'Mori')).toContainText('Left by Dara, and free to adopt');
  await expect(region(page, 'Mori')).toContainText('She still rows the Salt Ford');
  await tap(page, 'For another player: Mori');
  await tap(page.getByRole('dialog'), 'Eero');
  await expect(region(page, 'Back, and crossed off')).toContainText('Mori Eero');
  await expectList(page, ['(Mori)']);
});

test('a card is scanned at another table with no network, and doubles nothing', async ({
  newPhone,
  phonesAt,
  camera,
}) => {
  const [[home], away] = [await phonesAt(moriOnTheList('Aino'), { at: 'me' }), await newPhone()];
  await tap(home, /^Mori/);
  await tap(home, 'Card to take home');
  await expect(picture(home, 'Mori')).toHaveJSProperty('naturalWidth', 1080);
  const saving = home.waitForEvent('download');
  await tap(home, 'Save');
  await tap(home, 'Code');

  await inFlightMode(away);
  await startTable(away, 'Zed', { name: 'The Ford' });
  await tab(away, 'Me');
  await tap(away, 'Bring your own character');
  await tap(away, 'Scan with the camera');
  await camera.film(code(home, 'The code of Mori'), () => expect(button(away, 'Bring them in')).toBeVisible());
  await tap(away, 'Bring them in');
  await tab(away, 'Me');
  await tap(away, 'Bring your own character');
  await away.locator('input[type=file]').setInputFiles(await (await saving).path());
  await expect(away.getByText('Mori is at this table already')).toBeVisible();
  await expectList(away, ['Mori']);
});

test('a d0 card’s link waits on a phone that has no table yet', async ({ newPhone, phonesAt }) => {
  const [home, away] = [await newPhone({ permissions: ['clipboard-read', 'clipboard-write'] }), await newPhone()];
  const Kell = 'Primary: Revolver (quick on the draw), Stubborn\nSecondary: Horse (tireless), Card sharp';
  await phonesAt(d0Table({ Sam: { Kell } }), { at: 'cast', pages: [home] });
  await tap(home, /^Kell/);
  await tap(home, 'Card to take home');
  await expect(picture(home, 'Kell')).toBeVisible();
  await tap(home, 'Share');
  await expect(home.getByText('Copied.')).toBeVisible();
  await away.goto(/http\S+/.exec(await home.evaluate(() => navigator.clipboard.readText()))[0]);
  await expect(picture(away, 'Kell')).toBeVisible();
  await startD0(away, 'Zed');
  await tab(away, 'Me');
  await tap(away, 'Bring your own character');
  await tap(away, 'Kell The card last opened');
  await tap(away, 'Bring them in');
  await expect(button(away, /^Revolver/)).toBeVisible();
});
