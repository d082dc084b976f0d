import { readFileSync } from 'node:fs';
import { beginScene } from '../../src/table/stage/beats.ts';
import { asPhoto, TINY, WHEREABOUTS } from '../pictures/jpeg.ts';
import { chooseFile, napkin } from './support/scenario.ts';
import { expect, test } from './support/stored.ts';
import { displayFor } from './support/sync.ts';
import { button, reloadWhenSaved, tab, tap } from './support/table.ts';
import { d0Table, fantasyTable } from './support/tables.ts';

const file = (name, buffer, mimeType = 'image/jpeg') => ({ name, mimeType, buffer: Buffer.from(buffer) });
const viewer = (page) => page.getByRole('dialog').getByRole('img');
const widthOf = (image) => image.evaluate((node) => node.naturalWidth);

/** The bytes of every picture on a phone's disk. */
const storedOn = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const database = await result(indexedDB.open('brass-mirror'));
    const rows = await result(database.transaction('pictures').objectStore('pictures').getAll());
    database.close();
    return rows.map(({ bytes }) => bytes);
  });

async function pinchOpen(page) {
  const devtools = await page.context().newCDPSession(page);
  const fingers = (gap) => [-gap, gap].map((dx, id) => ({ x: 195 + dx, y: 400, id }));
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(20) });
  for (const gap of [50, 90, 140])
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(gap) });
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('a map is shown to a phone that has no link, and to the display', async ({ newPhone, phonesAt }) => {
  const apart = await newPhone();
  await apart.addInitScript(() => delete window.RTCPeerConnection);
  const table = d0Table({ Sam: { Gunman: 'Steady Hand' }, Ben: { Doc: 'Cards' } }, { phones: 2 }).startSession();
  table.founder.act(beginScene('The crossing'));
  const [sam, ben] = await phonesAt(table, { pages: [await newPhone(), apart] });
  const tablet = await displayFor(sam, newPhone);
  await tab(sam, 'Play');
  await tab(ben, 'Me');
  await chooseFile(sam, 'Show a picture', await napkin(sam, 'the gold?'));
  for (const page of [sam, ben, tablet]) await expect.poll(() => widthOf(viewer(page))).toBe(900);

  await pinchOpen(ben);
  await expect.poll(async () => (await viewer(ben).boundingBox()).width).toBeGreaterThan(700);
  await tap(ben, 'Close');
  await reloadWhenSaved(ben);
  await tab(ben, 'Play');
  await tap(sam, 'Stop showing it');
  await expect(tablet.getByRole('dialog')).toBeHidden();

  await tap(ben, 'A picture');
  await tap(ben, 'Remove');
  await expect(button(sam, 'A picture')).toBeHidden();
  await tap(ben, 'Undo');
  await expect.poll(() => widthOf(button(sam, 'A picture').locator('img'))).toBe(900);
});

test('a portrait goes over a link, onto a page and into the book', async ({ phonesAt }) => {
  const cast = { Aino: ['Efreet'], Ben: ['Kid'] };
  const [aino, ben] = await phonesAt(fantasyTable(cast, { phones: 2 }).startSession());
  await tab(ben, 'Me');
  await tap(ben, /^Emblem: /);
  await chooseFile(ben, 'Use a photo', await napkin(ben, 'Kid'));
  await expect.poll(() => widthOf(aino.getByRole('list', { name: 'On stage' }).locator('.medal > img'))).toBe(360);
  const [portrait] = await storedOn(aino);
  expect(portrait.length).toBeLessThanOrEqual(16_000);

  await aino.goto(aino.url().replace(/play$/, 'world/book'));
  const download = aino.waitForEvent('download');
  await tap(aino, 'Save the book');
  expect(readFileSync(await (await download).path(), 'utf8')).toContain(Buffer.from(portrait).toString('base64'));
});

test('a photo is kept upright and bare, and what is no picture is refused by name', async ({ phonesAt }) => {
  const [aino] = await phonesAt(fantasyTable({ Aino: ['Efreet'] }).startSession());
  const png = (await napkin(aino, 'cut short')).buffer;
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9"/></svg>';
  for (const [wrong, why] of [
    [file('map.svg', svg, 'image/svg+xml'), 'is not a picture'],
    [file('notes.jpg', 'Not a picture at all'), 'is not a picture'],
    [file('cut.png', png.subarray(0, png.length >> 1), 'image/png'), 'is damaged'],
    [file('cut.jpg', TINY.subarray(0, -8)), 'is damaged'],
    [file('film.jpg', Buffer.alloc(30_000_001)), 'may be 30 MB'],
  ]) {
    await chooseFile(aino, 'Show a picture', wrong);
    await expect(aino.locator('.toast')).toContainText(new RegExp(`“${wrong.name}” .*${why}`));
  }
  expect(await storedOn(aino)).toEqual([]);

  await chooseFile(aino, 'Show a picture', file('photo.jpg', asPhoto(TINY)));
  await expect.poll(() => widthOf(viewer(aino))).toBe(8);
  const [top, bottom] = await viewer(aino).evaluate((image) => {
    const pen = new OffscreenCanvas(8, 16).getContext('2d');
    pen.drawImage(image, 0, 0);
    return [1, 14].map((y) => pen.getImageData(4, y, 1, 1).data[0]);
  });
  expect([top > 200, bottom < 50]).toEqual([true, true]);
  const kept = Buffer.from((await storedOn(aino))[0]);
  for (const trace of ['Exif', WHEREABOUTS]) expect(kept.includes(trace)).toBe(false);
});
