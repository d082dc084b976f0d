// Phones that hold a table already. The app's own store writes it, in Node, and the rows are copied into the browser.
import 'fake-indexeddb/auto';
import { randomBytes } from 'node:crypto';
import { newId } from '../../../src/app/random.ts';
import { newRecord } from '../../../src/app/runtime/record.ts';
import { indexedStore } from '../../../src/storage/store.ts';
import { KEY_BYTES } from '../../../src/sync/invite.ts';
import { layDown, takeOut } from '../../support/database.ts';
import { meet } from '../../support/phones.ts';
import { test as base, expect } from './fixtures.ts';
import { expectInStep } from './sync.ts';

const random = (length) => new Uint8Array(randomBytes(length));

async function databaseOf({ log, state, device, engine }, settings) {
  const known = { id: log.table, device, name: state.name, game: state.game, ...settings };
  await indexedStore.add(newRecord({ newId, platform: { random, now: Date.now } }, known), engine.contents());
  return takeOut();
}

/** The first load of a new phone, which finds this database. */
async function openWith(page, database, path) {
  const script = await page.addInitScript(layDown, database);
  await page.goto(path);
  await script.dispose();
}

export const test = base.extend({
  /**
   * Gives a page for each phone of a table (see tables.ts), in its seat, on the tab `at`. Several are in step through the
   * relay. `pages` are new phones to use for the first of them, for a test that must prepare one before it loads.
   */
  phonesAt: ({ newPhone, server }, use) =>
    use(async ({ phones }, { at = 'play', pages = [] } = {}) => {
      meet(...phones);
      const isShared = phones.length > 1;
      const settings = isShared && { key: random(KEY_BYTES), relays: [server.relayUrl], stun: [], shared: true };
      const databases = [];
      for (const phone of phones) databases.push(await databaseOf(phone, settings));
      const opened = await Promise.all(
        phones.map(async ({ log }, index) => {
          const page = pages[index] ?? (await newPhone());
          await openWith(page, databases[index], `./#/t/${log.table}/${at}`);
          await expect(page.getByRole('navigation', { name: 'Tabs' })).toBeVisible();
          return page;
        }),
      );
      if (isShared) await expectInStep(...opened);
      return opened;
    }),
});

export { expect };
