import { expect } from '@playwright/test';
import { tap } from './table.ts';

export const asFile = (text, name = 'scenario.md') => ({ name, mimeType: 'text/markdown', buffer: Buffer.from(text) });

export async function chooseFile(page, button, file) {
  const chooser = page.waitForEvent('filechooser');
  await tap(page, button);
  await (await chooser).setFiles(file);
}

/** A map on a napkin, as a PNG. */
export async function napkin(page, words) {
  const url = await page.evaluate((text) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 900, height: 520 });
    const pen = canvas.getContext('2d');
    Object.assign(pen, { fillStyle: '#f3ead8', strokeStyle: '#235', lineWidth: 5, font: 'italic 48px serif' });
    pen.fillRect(0, 0, 900, 520);
    pen.stroke(new Path2D('M0 200Q220 120 450 210T900 190M0 340Q220 260 450 350T900 330M420 150V400M480 150V400'));
    pen.fillStyle = '#235';
    pen.fillText(text, 60, 90);
    return canvas.toDataURL();
  }, words);
  return { name: 'napkin.png', mimeType: 'image/png', buffer: Buffer.from(url.split(',')[1], 'base64') };
}

/** Opens one of a scenario's sheets, and saves it with these fields. `more` is done before saving. */
export async function write(page, button, fields, more) {
  await tap(page, button);
  const sheet = page.getByRole('dialog');
  for (const [label, text] of Object.entries(fields)) await sheet.getByLabel(label, { exact: true }).fill(text);
  await more?.(sheet);
  await tap(sheet, 'Save');
  await expect(sheet).toBeHidden();
}

export async function addPicture(page, words) {
  await chooseFile(page, 'Add a picture', await napkin(page, words));
  await expect(page.getByRole('button', { name: 'No picture' })).toBeVisible();
}
