import { readFileSync } from 'node:fs';
import { expectList, makeCharacter, recordResult } from './support/fantasy.ts';
import { code } from './support/offline.ts';
import { endSession, step } from './support/opening.ts';
import { expect, test } from './support/stored.ts';
import { cuttable, withoutWebRtc } from './support/sync.ts';
import { addSeat, button, fromTable, startTable, tab, takeSeat, tap, unfoldTo } from './support/table.ts';
import { moriOnTheList } from './support/tables.ts';

const LAPTOP = { viewport: { width: 1366, height: 768 }, hasTouch: false, isMobile: false };
const region = (page, name) => page.getByRole('region', { name, exact: true });
const row = (page, slot, name) => region(page, `Slot ${slot}`).getByRole('row', { name: new RegExp(`^${name}`) });
const picture = (page, name) =>
  process.env.SCREENS && page.screenshot({ path: `${process.env.SCREENS}/convention-${name}.png` });

async function printed(page, name) {
  if (!process.env.SCREENS) return;
  await page.emulateMedia({ media: 'print' });
  await page.setViewportSize({ width: 690, height: 1020 });
  await page.screenshot({ path: `${process.env.SCREENS}/convention-printed-${name}.png`, fullPage: true });
  await page.setViewportSize(LAPTOP.viewport);
  await page.emulateMedia({ media: null });
}

async function openBoard(page) {
  await fromTable(page, /^Convention/);
}

/** What a table's card holds. */
async function linkOf(page, slot, name) {
  await tap(row(page, slot, name), `More: ${name}`);
  const link = await page.getByLabel('Invite link').inputValue();
  await tap(page, 'Close');
  return link;
}

async function homeByFile(page, text) {
  await tap(page, 'Home by file');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'table.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

async function deal(page, slot, tables) {
  await tap(page, `Deal slot ${slot}`);
  await picture(page, `deal-${slot}`);
  await tap(page, `Deal to ${tables}`);
  await expect(page.getByText(`Slot ${slot} is dealt.`)).toBeVisible();
}

async function sitDown(link, [gm, gmName], [player, name]) {
  await Promise.all([gm.goto(link), player.goto(link)]);
  await gm.getByLabel('I run this table').check();
  await gm.getByLabel('Show us on the hall display').check();
  await takeSeat(gm, gmName);
  await takeSeat(player, name);
}

/** The player starts it, and finds the one who runs the table chosen already. */
async function begin(player, gmName) {
  await tab(player, 'Play');
  await tap(player, 'Start a session');
  await expect(button(player.getByRole('group', { name: /^Who is the/ }), gmName)).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await tap(player, 'Start the session');
}

async function bargain(gm, foe, loser) {
  await makeCharacter(gm, foe, { traits: { grim: 3 } });
  await tab(gm, 'Play');
  await recordResult(gm, foe, loser, 1);
}

test('an organiser and two tables of two phones, through both slots', async ({ newPhone, phonesAt }) => {
  let laptop = await newPhone(LAPTOP);
  const permissions = ['clipboard-read', 'clipboard-write'];
  const [ann, ben, bo, eve] = await Promise.all([{}, { permissions }, {}, {}].map((options) => newPhone(options)));
  for (const page of [laptop, ann, ben, bo, eve]) await withoutWebRtc(page);
  const bosNetwork = await cuttable(bo);

  await phonesAt(moriOnTheList('Olli').leave('Mori').endSession(), { pages: [laptop] });

  const links =
    await test.step('the day before: three tables in two slots, a changed deal, and every card', async () => {
      await openBoard(laptop);
      await tap(laptop, 'Send out tables');
      await tap(laptop, 'Less tables');
      await tap(laptop, 'More slots');
      for (const [at, name] of ['Amber', 'Jade', 'Onyx'].entries())
        await laptop.getByLabel(`Name of table ${at + 1}`).fill(name);
      await tap(region(laptop, 'Amber'), 'Mori');
      await tap(laptop.getByRole('dialog'), 'Jade');
      await picture(laptop, 'send');
      await tap(laptop, 'Send out 6 tables');
      const found = [];
      for (const slot of [1, 2]) for (const name of ['Amber', 'Jade']) found.push(await linkOf(laptop, slot, name));
      await tap(laptop, 'Table cards');
      await expect(laptop.getByRole('img', { name: /^Invite code/ })).toHaveCount(6);
      await expect(laptop.getByText('the cards work with this device off')).toBeVisible();
      await laptop.emulateMedia({ media: 'print' });
      await expect(region(laptop, 'Amber').first().getByRole('listitem')).toHaveCount(3);
      await laptop.emulateMedia({ media: null });
      await tap(laptop, 'Back');
      await expect(row(laptop, 1, 'Amber')).toBeVisible();
      return found;
    });

  await test.step('the first slot sits down with the organiser’s device off', async () => {
    const [context, board] = [laptop.context(), laptop.url()];
    await laptop.close();
    await Promise.all([sitDown(links[0], [ann, 'Ann'], [ben, 'Ben']), sitDown(links[1], [bo, 'Bo'], [eve, 'Eve'])]);
    laptop = await context.newPage();
    await laptop.goto(board);
    await expect(row(laptop, 1, 'Amber')).toContainText(/Ann.*Ben/);
  });

  await test.step('both play, and the hall shows the one that lets it', async () => {
    const amber = async () => {
      await begin(ben, 'Ann');
      await makeCharacter(ben, 'Kit', { traits: { bold: 4 } });
      await bargain(ann, 'Toll keeper', 'Kit');
    };
    const jade = async () => {
      await begin(eve, 'Bo');
      await step(eve, 'List');
      await tap(region(eve, 'Mori'), /^Adopt/);
      await bargain(bo, 'Salt witch', 'Mori');
    };
    await Promise.all([amber(), jade()]);
    await expect(row(laptop, 1, 'Jade')).toContainText(/Bo.*Eve.*Playing/);
    const [hall] = await Promise.all([laptop.context().waitForEvent('page'), tap(laptop, 'Hall display')]);
    await expect(region(hall, 'Amber')).toContainText('Kit accepted Toll keeper’s suggestion');
    await expect(region(hall, 'Jade')).toContainText('Salt witch');
    await expect(region(hall, 'The List')).toContainText('Mori');
    await picture(hall, 'hall');
    await tab(eve, 'Table');
    await eve.getByLabel('Show us on the hall display').click();
    await expect(region(hall, 'Jade')).toHaveCount(0);
    await hall.close();
  });

  await test.step('one comes home live, and one by file with no network', async () => {
    await bosNetwork.cut();
    await Promise.all([endSession(ann), endSession(bo)]);
    await expect(row(laptop, 1, 'Amber')).toContainText('Finished');
    await picture(laptop, 'board');
    await tap(laptop, 'Bring home: Amber');
    await tap(row(laptop, 1, 'Amber'), 'More: Amber');
    await tap(laptop, 'Undo the homecoming');
    await tap(laptop, 'Bring home: Amber');
    await expect(row(laptop, 1, 'Amber')).toContainText('Home');

    await fromTable(bo, /^File/);
    const saving = bo.waitForEvent('download');
    await tap(bo, /^Save/);
    const file = readFileSync(await (await saving).path(), 'utf8');
    await expect(row(laptop, 1, 'Jade')).toContainText('Playing');
    await homeByFile(laptop, file);
    await expect(row(laptop, 1, 'Jade')).toContainText('Home');
    await bosNetwork.heal();
  });

  await test.step('in the second slot one is given up, and Ben moves to Bo’s table, with Kit’s card', async () => {
    await tab(ben, 'Me');
    await tap(ben, 'Card to take home');
    await expect(ben.getByRole('img', { name: /^The card of Kit/ })).toBeVisible();
    await tap(ben, 'Share');
    await expect(ben.getByText('Copied.')).toBeVisible();
    await ben.goto(/http\S+/.exec(await ben.evaluate(() => navigator.clipboard.readText()))[0]);
    await expect(ben.getByRole('img', { name: /^The card of Kit/ })).toBeVisible();

    const [amber, jade] = links.slice(2);
    await tap(row(laptop, 1, 'Onyx'), 'More: Onyx');
    await tap(laptop, /^Give it up/);
    await expect(row(laptop, 1, 'Onyx')).toContainText('Given up');
    await deal(laptop, 2, '3 tables');
    await Promise.all([sitDown(amber, [ann, 'Ann'], [eve, 'Eve']), sitDown(jade, [bo, 'Bo'], [ben, 'Benjamin'])]);
    await tab(bo, 'Play');
    await tap(bo, 'Start a session');
    await expect(region(bo, 'Earlier in this world')).toContainText('Kit accepted Toll keeper’s suggestion');
    await picture(bo, 'earlier');
    await tap(bo, 'Start the session');
    await tab(ben, 'Me');
    await tap(ben, 'Bring your own character');
    await tap(ben, 'Kit The card last opened');
    await tap(ben, 'Bring them in');
    await begin(eve, 'Ann');
    await makeCharacter(eve, 'Lark', { traits: { quick: 4 } });
    await Promise.all([bargain(bo, 'Ferry ghost', 'Kit'), bargain(ann, 'Hermit', 'Lark')]);
    await Promise.all([endSession(bo), endSession(ann)]);
    await tap(laptop, 'Bring 2 tables home');
  });

  await test.step('the world has every entry once, each person once, and a playtest of all five sessions', async () => {
    await expect(row(laptop, 2, 'Jade')).toContainText('Home');
    await tab(laptop, 'Table');
    const people = region(laptop, 'People').locator('.row-name');
    await expect
      .poll(async () => (await people.allTextContents()).sort())
      .toEqual(['Ann', 'Ben', 'Bo', 'Dara', 'Eve', 'Olli']);
    await fromTable(laptop, /^Playtest/);
    await expect(laptop.getByText('5 tables · 5 sessions · 5 conflicts')).toBeVisible();
    await tab(laptop, 'List');
    const names = laptop.getByRole('main').getByRole('list', { name: 'The List' }).locator('.entry-name');
    await expect
      .poll(async () => (await names.allTextContents()).sort())
      .toEqual(['Kit', 'Kit', 'Lark', 'Mori', 'Mori']);
    await expect(laptop.getByText('returned · Jade, slot 1')).toBeVisible();
    await expectList(ben, ['Kit', 'Kit']);
    await ben.goto('./#/');
    await expect(region(ben, 'Your tables')).toContainText(/The Salt Road.*Jade.*Slot 2.*Amber.*Slot 1/);
    await picture(ben, 'guest-home');
  });
});

const PROGRAMME = `Sat 10:00–13:00
The Tollhouse, Room 201, 4 seats
Salt and Ashes, Room 202, 5 seats: A caravan crosses the white waste, and something follows it.
Sat 14:00–17:00
Night Ferry, Room 201, 5 seats
Sun 10:00–13:00
Last Orders, Room 201, 5 seats`;

test('a pasted programme over three slots, with a GM’s scenario, a latecomer and a second volunteer', async ({
  newPhone,
  camera,
}) => {
  const [laptop, second, gm, late] = await Promise.all([LAPTOP, {}, {}, {}].map((options) => newPhone(options)));
  for (const page of [laptop, second, gm, late]) await withoutWebRtc(page);
  const gmsNetwork = await cuttable(gm);
  await startTable(laptop, 'Olli');
  await openBoard(laptop);

  const [card, gmsCard, handover] = await test.step('the day before', async () => {
    await tap(laptop, 'Paste the programme');
    await laptop.getByLabel('The programme').fill(PROGRAMME);
    await expect(region(laptop, 'Sat 14:00–17:00')).toContainText('Night Ferry');
    await picture(laptop, 'programme');
    await tap(laptop, 'Send out 4 tables');
    await tap(laptop, 'Deal to 2 tables');
    const links = [await linkOf(laptop, 1, 'The Tollhouse')];
    await tap(laptop, 'More: The Tollhouse');
    await tap(laptop, 'A scenario');
    await tap(laptop, 'The Drowned Tollhouse');
    links.push(await laptop.getByLabel('Invite link').inputValue());
    await tap(laptop, 'Close');
    await tap(laptop, 'Table cards');
    await expect(laptop.getByText('the cards work with this device off')).toBeVisible();
    await expect(laptop.getByRole('img', { name: /code: / })).toHaveCount(5);
    await printed(laptop, 'cards');
    await tap(laptop, 'Back');
    await tap(laptop, 'Poster');
    await expect(region(laptop, 'Slot 1 · Sat 10:00–13:00')).toContainText(
      /Salt and Ashes.*Room 202.*5 seats free.*A caravan/,
    );
    await expect(laptop.locator('.qr-code')).toHaveCount(0);
    await printed(laptop, 'poster');
    await tap(laptop, 'Back');
    await tap(laptop, 'Second volunteer');
    await tap(laptop, 'Show the code');
    await expect(laptop.getByText('the code works with this device off')).toBeVisible();
    await picture(laptop, 'handover');
    return [...links, await laptop.getByLabel('Invite link').inputValue()];
  });

  await test.step('the second volunteer scans one code, and the first goes home', async () => {
    await second.goto('./');
    await tap(second, 'Join a table');
    await camera.film(code(laptop, 'The board’s code'), async () => {
      await tap(second, 'Scan with the camera');
      await expect(row(second, 1, 'The Tollhouse')).toContainText('Ready on the relay');
    });
    expect(second.url()).not.toContain(handover.split('/').at(-1));
    await laptop.close();
  });

  await test.step('the GM’s card has the scenario, and a latecomer taps into its scene', async () => {
    await gm.goto(gmsCard);
    await expect(gm.getByLabel('I run this table')).toBeChecked();
    await takeSeat(gm, 'Ann');
    await tap(gm, 'Run it');
    await addSeat(gm, 'Dara');
    await gm.getByLabel('Latecomers welcome').check();
    await picture(gm, 'gm-table');
    const [hall] = await Promise.all([second.context().waitForEvent('page'), tap(second, 'Hall display')]);
    await expect(region(hall, 'Find a table')).toContainText(
      /The Tollhouse.*Room 201.*3 seats free · Latecomers welcome/,
    );
    await hall.close();
    await late.goto(card);
    await takeSeat(late, 'Eve');
    await expect(region(late, 'Ready to pick up')).toBeVisible();
    await picture(late, 'latecomer');
    await region(late, 'Ready to pick up').getByRole('button').first().click();
    await expect(late).toHaveURL(/\/play$/);
    await picture(late, 'latecomer-in');
  });

  await test.step('the table changes its key, and is still heard', async () => {
    await fromTable(gm, 'Invite players');
    await unfoldTo(gm, 'Change the table’s key');
    await tap(gm, 'Change the table’s key');
    await tap(gm, 'Change the key');
    await tap(gm, 'Back');
    await endSession(gm);
    await expect(row(second, 1, 'The Tollhouse')).toContainText('Finished');
    await picture(second, 'board-phone');
    await tap(second, 'Bring 1 table home');
  });

  await test.step('slot 2 comes home by one scan, and the board asks about the player with no phone', async () => {
    await deal(second, 2, '1 table');
    await gm.goto(await linkOf(second, 2, 'Night Ferry'));
    await gm.getByLabel('I run this table').check();
    await takeSeat(gm, 'Ann');
    await gmsNetwork.cut();
    await addSeat(gm, 'Dara');
    await begin(gm, 'Ann');
    await endSession(gm);
    await tap(gm, /What came before/);
    await tap(gm, 'Show code');
    await camera.film(code(gm, 'moving code'), async () => {
      await tap(second, 'Home by code');
      await expect(row(second, 2, 'Night Ferry')).toContainText('Home');
    });
    await tap(second, /^Same person\? 1 question/);
    await expect(region(second, 'Same person?')).toContainText(
      /Dara.*The Tollhouse, slot 1.*Dara.*Night Ferry, slot 2/,
    );
    await picture(second, 'people');
    await tap(second, 'Yes, one person');
    await tap(second, 'Back');
  });

  await test.step('after the third deal, the first slot is closed and keeps its row', async () => {
    await deal(second, 3, '1 table');
    await expect(row(second, 3, 'Last Orders')).toContainText('Ready on the relay');
    await expect(row(second, 1, 'The Tollhouse')).toContainText(/Ann.*Dara.*Eve.*Home/);
    await second.goto('./#/');
    await expect(region(second, 'Your tables')).toContainText(/The Salt Road.*Convention · 4 tables/);
    await picture(second, 'organiser-home');
  });
});
