import {
  accept,
  claim,
  closeClaiming,
  EXAMPLE,
  entries,
  expectList,
  expectRemaining,
  fillSheet,
  newConflict,
  recordResult,
  share,
} from './support/fantasy.ts';
import { expect, test } from './support/fixtures.ts';
import { chip, cuttable, expectInStep, expectRow, inviteLink } from './support/sync.ts';
import { button, startTable, tab, takeSeat, tap } from './support/table.ts';

async function expectHarm(page, wanted) {
  await tab(page, 'Me');
  for (const [name, harm] of Object.entries(wanted)) {
    const sheet = page.getByRole('region', { name, exact: true }).or(button(page, new RegExp(`^${name} `)));
    if (harm === 0) await expect(sheet).not.toContainText('harm');
    else await expect(sheet).toContainText(`harm ${harm}`);
  }
}

test('three phones play the worked example, lose the wifi, and come back with one List', async ({ newPhone }) => {
  const phones = [await newPhone(), await newPhone(), await newPhone()];
  const [aino, ben, cleo] = phones;
  const cleosNetwork = await cuttable(cleo);
  const onAll = (check) => Promise.all(phones.map(check));

  await test.step('they sit down, and each makes a character', async () => {
    await startTable(aino, 'Aino');
    const link = await inviteLink(aino);
    await tab(aino, 'Me');
    for (const [page, name] of [
      [ben, 'Ben'],
      [cleo, 'Cleo'],
    ]) {
      await page.goto(link);
      await takeSeat(page, name);
      await tab(page, 'Me');
    }
    for (const [at, name] of Object.keys(EXAMPLE).entries()) {
      await fillSheet(phones[at], name);
      await tap(phones[at], 'Make the character');
      await tab(phones[at], 'Play');
    }
    await expectInStep(...phones);
  });

  await test.step('the efreet against the kid and the spirit', async () => {
    await newConflict(aino, ['Efreet', 'Kid']);
    await claim(aino, 'genie 5', [6, 4, 3, 3, 2]);
    await claim(ben, 'Efreet’s entrapped 3', [3, 2, 1]);
    await onAll((page) => expectRemaining(page, { Efreet: [6, 4, 3], Kid: [1] }));

    await tap(cleo, 'Join a side');
    await tap(cleo, 'Guardian spirit on side B');
    await claim(cleo, 'protect the kid 6', [4, 3, 3, 2, 2, 1]);
    await onAll((page) => expectRemaining(page, { Efreet: [6], 'Guardian spirit': [2, 1], Kid: [1] }));

    await claim(aino, 'Kid’s naive 3', [5, 4, 2]);
    await onAll((page) => expectRemaining(page, { Efreet: [6, 5, 4], 'Guardian spirit': [1], Kid: [1] }));
    await onAll((page) => expect(page.getByText('Efreet leads by 3')).toBeVisible());

    await closeClaiming(ben);
    await tap(aino, '1 on Kid');
    await expect(button(share(cleo, 'Guardian spirit'), 'Take 2 harm')).toBeVisible();
    await accept(ben, 'Kid');
    await accept(cleo, 'Guardian spirit');
    await onAll((page) => expect(page.getByText('Accepted')).toHaveCount(2));
    await onAll((page) => expectList(page, ['Guardian spirit', 'Kid']));
    await expect(entries(ben)).toContainText(['3 dice', '1 die']);
  });

  await test.step('Cleo is cut off, and both parts of the table play on', async () => {
    await expectRow(cleo, 'Aino', 'linked directly');
    expect(await cleosNetwork.arrivals()).toBeGreaterThan(0);
    await cleosNetwork.cut();
    await onAll((page) => tab(page, 'Play'));

    await newConflict(aino, ['Efreet', 'Kid']);
    await claim(ben, 'Cross Kid off the List', [6]);
    await claim(aino, 'entrapped 3', [3, 2, 1]);
    await expectRemaining(ben, { Efreet: [3, 2, 1], Kid: [6] });
    await closeClaiming(ben);
    await tap(share(aino, 'Efreet'), 'Take 1 harm');
    await recordResult(cleo, 'Guardian spirit', 'Efreet', 2, 'harm');
    await recordResult(cleo, 'Kid', 'Guardian spirit', 1, 'harm');

    for (const page of [aino, ben]) await expectList(page, ['Guardian spirit', '(Kid)', 'Efreet']);
    await expectHarm(aino, { Efreet: 1, 'Guardian spirit': 0 });
    expect(await cleosNetwork.arrivals()).toBe(0);
  });

  await test.step('her phone restarts with no network, and has everything', async () => {
    await expect(chip(cleo)).toContainText('only on this phone');
    await cleo.goto('about:blank');
    await cleo.goto('./');
    await expectList(cleo, ['Guardian spirit', 'Kid', 'Efreet', 'Guardian spirit']);
    await expectHarm(cleo, { Efreet: 2, 'Guardian spirit': 1, Kid: 0 });
    expect(await cleosNetwork.arrivals()).toBe(0);
  });

  await test.step('the wifi returns, and with no tap they all agree', async () => {
    await onAll((page) => tab(page, 'List'));
    await cleosNetwork.heal();
    await onAll((page) => expect(entries(page)).toHaveCount(5));
    await expectInStep(...phones);
    await onAll((page) => expectList(page, ['Guardian spirit', '(Kid)', 'Efreet', 'Efreet', 'Guardian spirit']));
    await onAll((page) => expectHarm(page, { Efreet: 3, 'Guardian spirit': 1, Kid: 0 }));
  });
});
