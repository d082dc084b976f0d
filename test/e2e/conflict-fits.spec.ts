import { claim, claimFor, closeClaiming, EXAMPLE, newConflict, share, whoWon } from './support/fantasy.ts';
import { expect, test } from './support/stored.ts';
import { button, tap } from './support/table.ts';
import { fantasyTable } from './support/tables.ts';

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

test('two against two needs no scrolling, from the claims to the loser’s choice', async ({ phonesAt }) => {
  const [page] = await phonesAt(fantasyTable({ Aino: SHEETS }).beat('Efreet', 'Kid'));
  const expectAllInSight = () => expect.poll(() => outOfSight(page)).toEqual([]);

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

  await closeClaiming(page);
  await expect(page.getByRole('heading', { name: 'Efreet has 5 successes to spend' })).toBeVisible();
  await newConflict(page, SIDES, 'Just the result');
  await tap(whoWon(page), 'Efreet');
  await expectAllInSight();
  await tap(page, 'Opponent');
  await tap(page, 'Add the opponent');
  await expect(button(whoWon(page), 'Opponent')).toBeVisible();

  await tap(page, /Successes are unspent/);
  await tap(page, '3 on Kid');
  await expect(button(share(page, 'Guardian spirit'), 'Take 2 harm')).toHaveAccessibleDescription(/Locks no trait/);
  await expect(button(share(page, 'Kid'), 'Take 3 harm')).toHaveAccessibleDescription(
    /Locks “naive” and “The stone guides me.”/,
  );
  await expectAllInSight();
});
