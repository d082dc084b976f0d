import { readFileSync } from 'node:fs';
import { expectList, makeCharacter, recordResult } from './support/fantasy.ts';
import { endSession, step } from './support/opening.ts';
import { expect, test } from './support/stored.ts';
import { cuttable, withoutWebRtc } from './support/sync.ts';
import { button, fromTable, tab, takeSeat, tap } from './support/table.ts';
import { moriOnTheList } from './support/tables.ts';

const LAPTOP = { viewport: { width: 1366, height: 768 }, hasTouch: false, isMobile: false };
const region = (page, name) => page.getByRole('region', { name, exact: true });
const row = (page, slot, name) => region(page, `Slot ${slot}`).getByRole('row', { name: new RegExp(`^${name}`) });
const picture = (page, name) =>
  process.env.SCREENS && page.screenshot({ path: `${process.env.SCREENS}/convention-${name}.png` });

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

async function homeByFile(page, name, file, outcome) {
  await tap(page, `More: ${name}`);
  await tap(page, 'Bring it home from a file');
  await page.getByLabel('Or paste its text here').fill(file);
  await tap(page, 'Open the text');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(outcome);
  await tap(page, 'Go on');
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

  const links = await test.step('the day before: three tables, a changed deal, and their cards', async () => {
    await openBoard(laptop);
    await tap(laptop, 'Send out tables');
    await tap(laptop, 'Less tables');
    for (const [at, name] of ['Amber', 'Jade', 'Onyx'].entries())
      await laptop.getByLabel(`Name of table ${at + 1}`).fill(name);
    await tap(region(laptop, 'Amber'), 'Mori');
    await tap(laptop.getByRole('dialog'), 'Jade');
    await picture(laptop, 'send');
    await tap(laptop, 'Send out 3 tables');
    const found = [await linkOf(laptop, 1, 'Amber'), await linkOf(laptop, 1, 'Jade')];
    await tap(laptop, 'Table cards');
    await expect(laptop.getByRole('img', { name: /^Invite code/ })).toHaveCount(3);
    await expect(laptop.getByText('the cards work with this device off')).toBeVisible();
    await laptop.emulateMedia({ media: 'print' });
    await expect(region(laptop, 'Amber').getByRole('listitem')).toHaveCount(3);
    await picture(laptop, 'cards');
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
    await tap(laptop, 'More: Amber');
    await tap(laptop, 'Undo the homecoming');
    await tap(laptop, 'Bring home: Amber');
    await expect(row(laptop, 1, 'Amber')).toContainText('Home');

    await fromTable(bo, /^File/);
    const saving = bo.waitForEvent('download');
    await tap(bo, /^Save/);
    const file = readFileSync(await (await saving).path(), 'utf8');
    await expect(row(laptop, 1, 'Jade')).toContainText('Playing');
    await homeByFile(laptop, 'Jade', file, /^Added/);
    await expect(row(laptop, 1, 'Jade')).toContainText('Home');
    await homeByFile(laptop, 'Onyx', file, /^Nothing new/);
    await expect(laptop.getByText('“Onyx” has not come home')).toBeVisible();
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

    await tap(laptop, 'Send out tables');
    await tap(laptop, 'Less tables');
    await tap(laptop, 'Send out 2 tables');
    const [amber, jade] = [await linkOf(laptop, 2, 'Amber'), await linkOf(laptop, 2, 'Jade')];
    await tap(laptop, 'Table cards');
    await expect(laptop.getByRole('img', { name: /^Invite code/ })).toHaveCount(2);
    await tap(laptop, 'Back');
    await tap(laptop, 'More: Onyx');
    await tap(laptop, /^Give it up/);
    await expect(row(laptop, 1, 'Onyx')).toContainText('Given up');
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
    for (const name of ['Amber', 'Jade']) {
      await expect(row(laptop, 2, name)).toContainText('Finished');
      await tap(row(laptop, 2, name), `Bring home: ${name}`);
    }
  });

  await test.step('the world has every entry once, one Ben, and a playtest of all five sessions', async () => {
    await expect(row(laptop, 2, 'Jade')).toContainText('Home');
    await tab(laptop, 'Table');
    await expect(region(laptop, 'People')).toContainText('Ben');
    await expect(region(laptop, 'People')).not.toContainText('Benjamin');
    await fromTable(laptop, /^Playtest/);
    await expect(laptop.getByText('5 tables · 5 sessions · 5 conflicts')).toBeVisible();
    await tab(laptop, 'List');
    const names = laptop.getByRole('main').getByRole('list', { name: 'The List' }).locator('.entry-name');
    await expect
      .poll(async () => (await names.allTextContents()).sort())
      .toEqual(['Kit', 'Kit', 'Lark', 'Mori', 'Mori']);
    await expectList(ben, ['Kit', 'Kit']);
  });
});
