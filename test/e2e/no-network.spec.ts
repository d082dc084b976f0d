import { readFileSync } from 'node:fs';
import { movingCode } from '../../src/sync/camera/moving-code.ts';
import { expect, test } from './support/fixtures.ts';
import { code, inFlightMode, pair, scanUntil, swapCodes, way } from './support/offline.ts';
import { chip, cuttable, expectInStep, expectRow, inviteLink, join } from './support/sync.ts';
import { addSeat, button, reloadWhenSaved, startTable, tab, takeSeat, tap } from './support/table.ts';

const people = (page) => page.getByRole('region', { name: 'People' });
const alert = (page) => page.getByRole('alert');

async function saveFile(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Save file')]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

async function chooseFile(page, content) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tap(page, 'Choose a file')]);
  await chooser.setFiles({ name: 'table.txt', mimeType: 'text/plain', buffer: Buffer.from(content) });
}

test('with no network, newcomers join through the camera and changes merge both ways', async ({ newPhone, camera }) => {
  const [aino, ben, cleo] = [await newPhone(), await newPhone(), await newPhone()];
  const networks = await Promise.all([aino, ben, cleo].map(inFlightMode));
  await startTable(aino, 'Aino');
  await way(aino, 'Show code');
  for (const page of [ben, cleo]) {
    await tap(page, 'Join a table');
    await tap(page, 'Scan with the camera');
  }
  await scanUntil(camera, aino, [ben], 'not its invite');

  await tap(aino, 'Someone new');
  await camera.film(code(aino, 'invite'), () => Promise.all([tap(ben, 'Scan'), tap(cleo, 'Scan')]));
  await tap(aino, 'Next: show the table');
  await scanUntil(camera, aino, [ben, cleo], /Got \d+ changes from Aino/);
  for (const [name, page] of Object.entries({ Ben: ben, Cleo: cleo })) {
    await tap(page, 'Done');
    await takeSeat(page, name);
    await tab(page, 'Table');
  }

  await addSeat(ben, 'Dara');
  await way(ben, 'Show code');
  await tap(aino, 'Now scan theirs');
  await scanUntil(camera, ben, [aino], /Got \d+ changes from Ben/);
  await tap(aino, 'Done');
  await expect(people(aino)).toContainText('Dara');
  await expect(chip(aino)).toContainText('Ben has everything');

  // Aino knows only of Ben, so her code starts from what Ben has, and Cleo lacks some of that.
  await addSeat(aino, 'Eero');
  await way(aino, 'Show code');
  await tap(ben, 'Now scan theirs');
  await way(cleo, 'Scan');
  await scanUntil(camera, aino, [ben, cleo], /./);
  await expect(alert(ben)).toHaveText('Got 1 change from Aino.');
  await expect(alert(cleo)).toContainText('needs more than that code carries. Ask Aino to tap Show everything');
  await tap(aino, 'Show everything');
  await scanUntil(camera, aino, [ben], 'Nothing new');
  await scanUntil(camera, aino, [cleo], /^Got \d+ changes from Aino\.$/);
  await tap(cleo, 'Done');
  await expect(people(cleo)).toContainText(/Aino.*Ben.*Cleo.*Dara.*Eero/);
  for (const network of networks) expect(await network.arrivals()).toBe(0);
});

test('with no relay, five phones need four pairings, outlive the introducer, and mend a cut', async ({
  newPhone,
  camera,
  server,
}) => {
  server.stopRelay();
  const phones = await Promise.all(Array.from({ length: 5 }, () => newPhone()));
  const [aino, ben, cleo, dara, eero] = phones;
  const network = await cuttable(ben);
  await startTable(aino, 'Aino');
  const link = await inviteLink(aino);
  const introductions = { Ben: [aino, ben], Cleo: [aino, cleo], Dara: [aino, dara], Eero: [dara, eero] };
  for (const [name, [member, newcomer]] of Object.entries(introductions)) {
    await newcomer.goto(link);
    await Promise.all([way(member, 'Pair phones'), tap(newcomer, 'Scan')]);
    await pair(camera, member, newcomer);
    await takeSeat(newcomer, name);
    await tab(newcomer, 'Table');
  }
  await expectInStep(...phones);
  for (const name of ['Cleo', 'Dara', 'Eero']) await expectRow(ben, name, 'linked directly');

  await aino.close();
  await addSeat(eero, 'Fay');
  for (const page of [ben, cleo, dara]) await expect(people(page)).toContainText('Fay');
  await expectRow(cleo, 'Ben', 'Has everything');
  for (const page of [dara, eero]) await page.close();

  await network.cut();
  await addSeat(cleo, 'Gus');
  await expectRow(cleo, 'Ben', 'May lack 1 change · out of reach');
  await chip(cleo).click();
  await expect(cleo.getByRole('dialog')).toContainText(/The link to .*Ben.* is gone.*pair again/);
  await tap(cleo, 'Close');
  expect(await network.arrivals()).toBe(0);
  await network.heal();
  await expect(people(ben)).toContainText('Gus');

  // A reload ends a link for good. This time both tap the same button.
  await reloadWhenSaved(ben);
  await addSeat(ben, 'Hana');
  await Promise.all([way(ben, 'Pair phones'), way(cleo, 'Pair phones')]);
  await expect(code(ben, 'pairing code')).toBeVisible();
  await pair(camera, cleo, ben);
  await expect(people(cleo)).toContainText('Hana');
});

test('wrong codes, a refused camera and wifi that keeps phones apart are each named', async ({
  newPhone,
  camera,
  server,
}) => {
  server.stopRelay();
  const [aino, ben] = [await newPhone(), await newPhone()];
  const network = await cuttable(ben);
  await startTable(aino, 'Aino');
  const link = await inviteLink(aino);
  await way(aino, 'Scan');
  for (const [poster, words] of [
    ['https://pizza.example/menu', /not from Brass Mirror\. Point the camera/],
    [movingCode('AAAAAAAAAAE', new Uint8Array(99)).frame(0), /another table\. Open that table/],
    [Uint8Array.of(0xb7, 0x4d, 2, 0), /newer release\. Update/],
    [link, /this table’s invite/],
  ]) {
    camera.lookAtPoster(poster);
    await expect(alert(aino)).toContainText(words);
  }
  camera.lookAway();
  await tap(aino, 'Back');
  await expect(chip(aino)).toContainText('on this phone only');

  await ben.goto(link);
  await Promise.all([way(aino, 'Pair phones'), tap(ben, 'Scan')]);
  await expect(ben.getByLabel('Camera view')).toBeVisible();
  await network.cut();
  await swapCodes(camera, aino, ben, () => expect(aino.getByText('Linking the phones')).toBeVisible());

  const cleo = await newPhone({ permissions: [] });
  await startTable(cleo, 'Cleo');
  await way(cleo, 'Scan');
  await expect(alert(cleo)).toContainText(/camera is not allowed.*site settings.*A file needs no camera/);
  await cleo.context().grantPermissions(['camera']);
  await tap(cleo, 'Try the camera again');
  await expect(cleo.getByLabel('Camera view')).toHaveJSProperty('paused', false);
  await tap(cleo, 'Back');
  await cleo.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotFoundError'));
  });
  await way(cleo, 'Scan');
  await expect(alert(cleo)).toContainText('No camera was found');

  await expect(alert(aino)).toContainText(/cannot reach each other.*hotspot/);
});

test('a file merges, twice is the same as once, and a damaged one changes nothing', async ({ newPhone, server }) => {
  // Or the phones would sync by themselves.
  server.stopRelay();
  const [aino, ben] = [await newPhone(), await newPhone()];
  await startTable(aino, 'Aino');
  await way(aino, 'File');
  await expect(aino.getByText('It includes the table’s key')).toBeVisible();
  const { name, text } = await saveFile(aino);
  expect(name).toMatch(/^The Salt Road \d{4}-\d\d-\d\d\.txt$/);

  await ben.goto('./');
  await tap(ben, 'Open a file');
  const lines = text.split('\n');
  for (const [content, words] of [
    [text.slice(0, -60), /cut short.*Ask for it again/],
    [lines.with(9, lines[9].toLowerCase()).join('\n'), /altered.*Ask for it again/],
    ['dice, pencils', /not a Brass Mirror file/],
  ]) {
    await chooseFile(ben, content);
    await expect(alert(ben)).toContainText(words);
  }
  await chooseFile(ben, Buffer.from(`\ufeff${lines.join('\r\n')}`, 'utf16le'));
  await expect(alert(ben)).toContainText('The table is on this phone now');
  await tap(ben, 'Open the table');
  await takeSeat(ben, 'Ben');
  await tab(ben, 'Table');
  await way(ben, 'File');
  const reply = (await saveFile(ben)).text.replace(/^/gm, '> ');

  await tap(aino, 'Back');
  await addSeat(aino, 'Cleo');
  await way(aino, 'File');
  for (const words of [/Added \d changes?/, /Nothing new/]) {
    await aino.getByLabel('Or paste its text here').fill(reply);
    await tap(aino, 'Open the text');
    await expect(alert(aino)).toContainText(words);
  }
  await tap(aino, 'Open the table');
  await reloadWhenSaved(aino);
  await tab(aino, 'Table');
  await expect(people(aino).getByRole('listitem')).toHaveText([/Aino/, /Ben/, /Cleo/]);
});

test('an iPhone is led from a Safari tab into the installed app', async ({ newPhone }) => {
  const iPhone = { userAgent: 'Mozilla/5.0 (iPhone) Safari/604.1', permissions: ['clipboard-read', 'clipboard-write'] };
  const [safari, app] = [await newPhone(iPhone), await newPhone(iPhone)];
  await startTable(safari, 'Aino');
  await tap(safari, 'Move it into the app');
  await tap(safari, 'Copy the table');
  await expect(safari.getByText('The table is copied')).toBeVisible();

  await app.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await app.goto('./');
  await expect(app.getByText('Played in Safari before?')).toBeVisible();
  await tap(app, 'Open a file');
  await tap(app, 'Paste');
  await tap(app, 'Open the table');
  await tap(app, /^Aino/);
  await tab(app, 'Table');
  await expect(people(app)).toContainText('Aino You');
  await expect(button(app, 'Move it into the app')).toBeHidden();
});

test('over plain http a table syncs, and says what needs HTTPS', async ({ newPhone, server }) => {
  const guest = { baseURL: `http://laptop.test:${server.port}/`, permissions: [] };
  const [aino, ben] = [await newPhone(guest), await newPhone(guest)];
  await startTable(aino, 'Aino');
  expect(await aino.evaluate(() => isSecureContext)).toBe(false);
  await join(ben, await inviteLink(aino), 'Ben');
  await expect(people(aino)).toContainText('Ben');
  await expect(ben.getByRole('region', { name: 'Guest mode' })).toContainText('the camera need HTTPS');
  await tap(ben, 'Save a backup');
  expect((await saveFile(ben)).text).toContain('Brass Mirror: The Salt Road');
});

test('the screen stays awake while a code shows, and otherwise only by choice', async ({ newPhone }) => {
  const aino = await newPhone();
  // A headless browser has no screen to keep on.
  await aino.addInitScript(() => {
    window.locks = new Set();
    navigator.wakeLock.request = async () => {
      const lock = { release: async () => window.locks.delete(lock) };
      window.locks.add(lock);
      return lock;
    };
  });
  const expectAwake = (isAwake) => expect.poll(() => aino.evaluate(() => window.locks.size > 0)).toBe(isAwake);
  await startTable(aino, 'Aino');
  await expectAwake(false);
  await way(aino, 'Show code');
  await expectAwake(true);
  await tap(aino, 'Back');
  await expectAwake(false);
  await chip(aino).click();
  await aino.getByLabel('Keep the screen awake').check();
  await reloadWhenSaved(aino);
  await expectAwake(true);
});
