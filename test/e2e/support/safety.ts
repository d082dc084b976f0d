import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { chip } from './sync.ts';
import { tap } from './table.ts';

export const card = (page, name) => page.getByRole('region', { name, exact: true });

export async function expectPeople(page, ...names) {
  for (const name of names) await expect(card(page, 'People')).toContainText(name);
}

export const expectSaved = (page) => expect(chip(page)).toContainText('Saved on this phone');

/** Taps the backup button that is showing, and gives the file. */
export async function saveBackup(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Save a backup')]);
  return { name: download.suggestedFilename(), mimeType: 'text/plain', buffer: readFileSync(await download.path()) };
}

export async function restore(page, file) {
  await page.goto('./#/backup');
  await tap(page, 'Restore a backup');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tap(page, 'Choose a file')]);
  await chooser.setFiles(file);
}

/** Damages the rows of these stores that hold some text, as a failing disk might. Gives how many there were. */
export const damageRows = (page, stores, text) =>
  page.evaluate(
    async ([stores, text]) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const database = await done(indexedDB.open('brass-mirror'));
      let damaged = 0;
      for (const name of stores) {
        const store = database.transaction(name, 'readwrite').objectStore(name);
        for (const row of await done(store.getAll())) {
          const at = (row.json ?? String.fromCharCode(...row.bytes)).indexOf(text);
          if (at < 0) continue;
          if (row.json) row.json = row.json.slice(0, at);
          else row.bytes[at]++;
          await done(store.put(row));
          damaged++;
        }
      }
      database.close();
      return damaged;
    },
    [stores, text],
  );
