import { writeFile } from 'node:fs/promises';
import { claim, expectList, makeCharacter, newConflict } from '../e2e/support/fantasy.ts';
import { test as base, expect } from '../e2e/support/fixtures.ts';
import { expectInStep, expectRow, inviteLink } from '../e2e/support/sync.ts';
import { startTable, tab, tap } from '../e2e/support/table.ts';
import { launchFirefox } from './firefox.ts';
import { phoneOf } from './phone.ts';
import { launchWebKit } from './webkit.ts';

const test = base.extend({
  launch: [null, { option: true }],
  /** A phone that runs the other browser. Its last screen is kept in test-results. */
  other: async ({ launch }, use, info) => {
    const driver = await launch.start();
    await use(phoneOf(driver));
    await driver
      .screenshot()
      .then((picture) => writeFile(info.outputPath('last-screen.png'), picture))
      .finally(driver.close);
  },
});

for (const [name, start, route] of [
  ['Firefox', launchFirefox, 'linked directly'],
  ['WebKitGTK', launchWebKit, 'through the relay'],
]) {
  test.describe(name, () => {
    test.use({ launch: { start } });

    test(`plays a conflict with Chromium, ${route}, and keeps it`, async ({ other, newPhone, server }) => {
      const aino = await newPhone();
      await startTable(aino, 'Aino');
      await other.goto(await inviteLink(aino));
      await other.fill('Your name', 'Ben');
      await other.tap('Take a seat', 'Me');
      await other.fill('Character’s name', 'Kid');
      await other.fill('Trait 1', 'naive 3');
      await other.tap('Make the character');
      await expectRow(aino, 'Ben', route);

      await makeCharacter(aino, 'Efreet');
      await tab(aino, 'Play');
      await newConflict(aino, ['Efreet', 'Kid']);
      await claim(aino, 'genie 5', [6, 4, 3, 3, 2]);
      await other.tap('Play', 'naive 3: 3 dice', '3', '2', '1');
      await expect(aino.getByText('Efreet leads by 3')).toBeVisible();
      await tap(aino, 'I’m done');
      await other.tap('I’m done', 'Accept');
      await expectList(aino, ['Kid']);
      await expectInStep(aino);

      // With nobody left to send it again, what shows after a reload came from this browser's own storage.
      await aino.close();
      await server.stopRelay();
      await other.reload();
      await other.tap('Efreet beat Kid');
      await other.shows('Efreet wins by 3');
      await other.shows('Accepted');
    });

    test('plays a sealed auction, and opens again with the server gone', async ({ other, server }) => {
      await other.goto(server.url);
      await other.shows('Ready offline');
      await other.tap(
        'd0',
        'Play the designer’s example',
        'Show the traits',
        'Sealed auction',
        'Trickshot',
        'Seal bid',
      );
      await other.tap('Gymnast', 'Fast Reflexes', 'Seal bid', 'Read bids', 'Announce');
      await other.shows('Gunman wins');
      await other.shows('Saved on this phone');
      await server.close();
      await other.reload();
      await other.shows('Gunman beat Gymnast, thanks to Trickshot.');
    });
  });
}
