import { expect } from '@playwright/test';
import { chip, cuttable } from './sync.ts';
import { button, tap } from './table.ts';

export const code = (page, name) => page.getByRole('img', { name });

/** A phone that has installed the app, and is now in flight mode. */
export async function inFlightMode(page) {
  const network = await cuttable(page);
  await page.goto('./');
  await expect(page.getByText('Ready offline')).toBeVisible();
  await network.cut();
  return network;
}

/** Taps a button of the sync sheet. */
export async function way(page, name) {
  await chip(page).click();
  await tap(page.getByRole('dialog', { name: 'Sync' }), name);
}

/** Holds the moving code of `from` before the camera until every one of `to` says this. */
export const scanUntil = (camera, from, to, words) =>
  camera.film(code(from, 'moving code'), async () => {
    for (const page of to) await expect(page.getByRole('alert')).toContainText(words);
  });

/** `offering` shows its pairing code and `answering` has its scanner open. Each scans the other. */
export async function swapCodes(camera, offering, answering, until) {
  await camera.film(code(offering, 'pairing code'), () => expect(code(answering, 'answer')).toBeVisible());
  await camera.film(code(answering, 'answer'), until);
}

/** Ends with both back at the table. */
export async function pair(camera, offering, answering) {
  await swapCodes(camera, offering, answering, () => expect(button(offering, 'Done')).toBeVisible());
  for (const page of [offering, answering]) await tap(page, 'Done');
}
