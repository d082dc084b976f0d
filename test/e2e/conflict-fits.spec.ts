import { meet } from '../support/phones.ts';
import { textSizer } from './support/audit.ts';
import { closeClaiming, conflictMenu, enterResult, tapDice, whoWon } from './support/fantasy.ts';
import { expect, test } from './support/stored.ts';
import { button, tap } from './support/table.ts';
import { fantasyTable, WEDDING, wedding } from './support/tables.ts';

const [[ilse, grum, nettle], [king, abbess]] = [WEDDING.heroes, WEDDING.villains];
const NINE = [5, 5, 4, 3, 3, 2, 2, 1, 1];

/** Whatever a thumb would have to scroll to, or is cut short. */
const outOfSight = (page, selector) =>
  page.locator(selector).evaluateAll((all) =>
    all.flatMap((element) => {
      const { top, bottom } = element.getBoundingClientRect();
      const room = element.closest('.dock-list, .dock, .screen-body').getBoundingClientRect();
      const isCut = element.matches('.two-lines') && element.scrollHeight > element.clientHeight + 4;
      return isCut || top < room.top - 1 || bottom > room.bottom + 1 ? (element.ariaLabel ?? element.textContent) : [];
    }),
  );

const BOARD = '.stakes, .member, .member strong, .lead';

for (const viewport of [
  { width: 390, height: 844 },
  { width: 360, height: 640 },
]) {
  test(`three against two holds still at ${viewport.width}x${viewport.height}`, async ({ phonesAt, newPhone }) => {
    const table = wedding(3).roll(king, [6, 6, 6, ...NINE.slice(3)]);
    for (const name of [ilse, grum, nettle, abbess]) table.roll(name, NINE);
    const page = await newPhone({ viewport });
    // Its neighbours are out of reach, which the screen has to say as well.
    meet(...table.phones);
    await phonesAt({ phones: [table.phones[2]] }, { pages: [page] });
    const places = () =>
      page.locator('.cell').evaluateAll((all) => all.map((cell) => cell.getBoundingClientRect().toJSON()));
    const expectInSight = (more) => expect.poll(() => outOfSight(page, `${BOARD}, ${more}`)).toEqual([]);

    await expect(page.getByText(WEDDING.stakes)).toBeVisible();
    await expect(page.locator(':root.lettered')).toBeAttached();
    await expect(page.locator('.member')).toHaveCount(5);
    await expectInSight('.finish, .claim:nth-child(-n + 4)');
    await expect(page.getByText(/out of reach/)).toBeVisible();
    await expect(button(page, 'Finish for all')).toHaveCount(0);
    const before = await places();
    await tap(page, 'huge 3: 3 dice');
    await tapDice(page, [1, 1]);
    await expectInSight('.dock button');
    await tapDice(page, [1]);
    await closeClaiming(page);
    for (const name of ['Choose for Gus', `2 on ${grum}`, 'Stop']) await tap(page, name);
    await expect(button(page, 'Take 2 harm')).toBeVisible();
    await expectInSight('.answer, .dock > .line button');
    expect(await places()).toEqual(before);
  });
}

test('just the result shows the traits, keeps its last button in sight, and takes taps in any order', async ({
  phonesAt,
  newPhone,
}) => {
  const table = fantasyTable({ Aino: ['Efreet', 'Kid', 'Guardian spirit'] }).fight([['Efreet']]);
  const [page] = await phonesAt(table, { pages: [await newPhone({ viewport: { width: 360, height: 640 } })] });
  await conflictMenu(page);
  await tap(page, /^Just the result/);
  await expect(whoWon(page)).toContainText('genie 5, essence of flame 4, entrapped 3');
  await enterResult(page, 'Efreet', 2);
  await tap(page, 'Join a side');
  await tap(page, 'Kid on side B');
  await expect(button(page, 'Record the result')).toBeInViewport({ ratio: 1 });
  await tap(page, 'Record the result');
  await expect(page.getByText('Efreet wins by 2')).toBeVisible();

  await tap(page, /^Undo/);
  await tap(page.getByRole('group', { name: 'Successes' }), '3');
  await tap(whoWon(page), /^Kid/);
  await expect(page.getByText('Kid wins by 3')).toBeVisible();
});

test('eight characters and large text leave every die and button within reach', async ({ phonesAt }) => {
  const names = Array.from('ABCDEFGH', (letter) => `${letter}ldous of the Marshes`.slice(0, 20));
  const table = fantasyTable({ Aino: Object.fromEntries(names.map((name) => [name, { bold: 3 }])) });
  table.fight([names.slice(0, 4), names.slice(4)], WEDDING.stakes);
  for (const name of names) table.roll(name, NINE);
  const [page] = await phonesAt(table);
  await (await textSizer(page))(2);
  await tap(page, 'bold 3: 3 dice');
  await tapDice(page, [6, 6, 6]);
  await expect(button(page, 'We’re done')).toBeInViewport({ ratio: 1 });

  await (await textSizer(page))(1);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(page.url().replace(/play$/, 'display'));
  await expect(page.getByRole('img', { name: /^Dice: / })).toHaveCount(8);
  await expect.poll(() => outOfSight(page, BOARD)).toEqual([]);
  expect(await page.locator('.screen-body').evaluate((body) => body.scrollHeight - body.clientHeight)).toBe(0);
});
