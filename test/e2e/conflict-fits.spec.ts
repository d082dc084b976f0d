import { claim, claimFor, EXAMPLE, makeCharacter, newConflict, recordResult, share } from './support/fantasy.ts';
import { expect, test } from './support/fixtures.ts';
import { button, startTable, tab, tap } from './support/table.ts';

const SHEETS = { ...EXAMPLE, 'Squire Aldous': { 'old name': 5, 'keeps secrets badly': 4, debts: 2 } };
const SIDES = [
  ['Efreet', 'Squire Aldous'],
  ['Kid', 'Guardian spirit'],
];

/** Whatever a thumb would have to scroll to: sides, and the dock's controls. */
const outOfSight = (page) =>
  page.locator('.member, .dock button').evaluateAll((all) =>
    all.flatMap((element) => {
      const { top, bottom } = element.getBoundingClientRect();
      const room = element.closest('.dock-list, .dock, .screen-body').getBoundingClientRect();
      return top < room.top - 1 || bottom > room.bottom + 1 ? (element.ariaLabel ?? element.textContent) : [];
    }),
  );

test('two against two needs no scrolling, from the claims to the loser’s choice', async ({ newPhone }) => {
  const page = await newPhone();
  const expectAllInSight = () => expect.poll(() => outOfSight(page)).toEqual([]);
  await startTable(page, 'Aino');
  for (const [name, traits] of Object.entries(SHEETS)) await makeCharacter(page, name, { traits });
  await tab(page, 'Play');
  await recordResult(page, 'Efreet', 'Kid', 1);

  await newConflict(page, SIDES);
  await claim(page, 'genie 5', [6, 6, 6, 6, 6]);
  await claim(page, 'street kid 4', [4, 3, 2, 1]);
  await claimFor(page, 'Efreet');
  await claim(page, 'essence of flame 4', [4, 3, 2, 1]);
  await claim(page, 'Kid’s naive 3', [3, 2, 1]);
  await claimFor(page, 'Squire Aldous');
  await claim(page, 'debts 2', [2, 1]);
  await claimFor(page, 'Guardian spirit');
  await claim(page, 'protect the kid 6', [5, 4, 3, 3, 2, 1]);
  await claimFor(page, 'Kid');
  await expect(page.locator('.claim')).toHaveCount(11);
  await expectAllInSight();

  await tap(page, 'Close the claiming');
  await expect(page.getByRole('heading', { name: 'Efreet has 5 successes to spend' })).toBeVisible();
  await newConflict(page, SIDES, 'Just the result');
  await tap(page.getByRole('group', { name: 'Who won?' }), 'Efreet');
  await expectAllInSight();
  await tap(page, 'Opponent');
  await tap(page, 'Add the opponent');
  await expect(button(page.getByRole('group', { name: 'Who won?' }), 'Opponent')).toBeVisible();

  await tap(page, /Successes are unspent/);
  await tap(page, '3 on Kid');
  await expect(button(share(page, 'Guardian spirit'), 'Take 2 harm')).toHaveAccessibleDescription(/Locks no trait/);
  await expect(button(share(page, 'Kid'), 'Take 3 harm')).toHaveAccessibleDescription(
    /Locks “naive” and “The stone guides me.”/,
  );
  await expectAllInSight();
});
