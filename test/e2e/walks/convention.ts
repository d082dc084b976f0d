import { makeCharacter, recordResult } from '../support/fantasy.ts';
import { endSession, step } from '../support/opening.ts';
import { addSeat, button, fromTable, startTable, tab, takeSeat, tap } from '../support/table.ts';
import { stepsFor, UNBROKEN } from './steps.ts';

const region = (page, name) => page.getByRole('region', { name, exact: true });

async function bargain(page, foe, loser, player) {
  await addSeat(page, player);
  await makeCharacter(page, foe, { traits: { grim: 3 } });
  await makeCharacter(page, loser, { traits: { bold: 4 }, player });
  await tab(page, 'Play');
  await recordResult(page, foe, loser, 1);
}

/** From the board, whose last row of that name is the latest slot's. */
async function linkOf(page, name) {
  await button(page, `More: ${name}`).last().click();
  const link = await page.getByLabel('Invite link').inputValue();
  await tap(page, 'Close');
  return link;
}

/** One world through two slots. The organiser's phone takes a guest's seat in the second. */
export async function convention(page, look, { newPhone }) {
  const { see, sheet, visit, close, dialog, heading } = stepsFor(page, look);
  // Only this window is looked at, so it shows the hall, and then starts afresh as a new one would.
  const hall = async (name, shows) => {
    const board = page.url();
    await page.goto(board.replace(/convention$/, 'hall'));
    await see(name, null, shows);
    await page.evaluate(() => sessionStorage.clear());
    await page.goto('about:blank');
    await page.goto(board);
  };
  await startTable(page, 'Olli');
  await bargain(page, 'Ilse', 'Mori', 'Dara');
  await tab(page, 'Table');
  for (const name of ['End the session', 'Begin the ending']) await tap(page, name);
  await step(page, 'Farewell');
  await tap(region(page, 'Mori'), 'Let others play them');
  await fromTable(page, /^Convention/);
  await see('the board, empty', null, heading('One world, many tables'));
  await tap(page, 'Send out tables');
  for (const _ of [4, 3]) await tap(page, 'Less tables');
  for (const [at, name] of ['Amber', UNBROKEN].entries()) await page.getByLabel(`Name of table ${at + 1}`).fill(name);
  await see('send out, and the deal', null, 'Mori');
  await sheet('move in the deal', 'Mori');
  await see('the board', 'Send out 2 tables', 'More: Amber');
  await visit('table cards', 'Table cards', page.getByRole('img', { name: /^Invite code/ }));
  await hall('the hall, empty', heading(/^Bargains and facts/));
  await see('a table’s menu', `More: ${UNBROKEN}`, /^Give it up/);
  await see('a table’s listing', 'Name, place and pitch', dialog.getByLabel('Pitch'));
  await dialog.getByLabel('Place').fill(UNBROKEN);
  await tap(dialog, 'Save');
  await tap(page, `More: ${UNBROKEN}`);
  await see('a table’s scenario', 'A scenario', 'The Drowned Tollhouse');
  await close();
  await visit('the poster', 'Poster', region(page, 'Slot 1').getByText('5 seats free'));
  await visit('home from a file', 'Home by file', 'Choose a file');
  await visit('a second volunteer', 'Second volunteer', 'Show the code');

  const guest = await newPhone();
  await guest.goto(await linkOf(page, 'Amber'));
  await guest.getByLabel('I run this table').check();
  await guest.getByLabel('Show us on the hall display').check();
  await takeSeat(guest, 'Ann');
  await bargain(guest, 'Toll keeper', 'Kit', 'Ben');
  await hall('the hall', region(page, 'Amber').getByText(/Kit accepted/));
  await endSession(guest);
  await see('the board, with one finished', null, page.getByRole('cell', { name: /Finished/ }));
  await see('the board, with one home', 'Bring home: Amber', page.getByRole('cell', { name: /Home$/ }));
  await guest.close();
  await see('send out, with one still out', 'Send out tables', page.getByText(/^Still out/));
  await tap(page, 'Paste the programme');
  await page.getByLabel('The programme').fill(`Name;Room;Seats\nAmber;${UNBROKEN};4\nOnyx;Loft;5`);
  await see('the programme', null, 'Send out 2 tables');
  await see('the board, with a slot to deal', 'Send out 2 tables', 'Deal slot 2');
  await see('the deal', 'Deal slot 2', 'Deal to 2 tables');
  await tap(page, 'Deal to 2 tables');
  await region(page, 'Slot 2').waitFor();

  const [board, card] = [page.url(), await linkOf(page, 'Amber')];
  await page.goto(card);
  await see('a guest’s seat', null, page.getByLabel('I run this table'));
  await takeSeat(page, 'Eve');
  await tab(page, 'Table');
  await see('a guest’s table', null, page.getByText(/^The hall shows only/));
  await see('earlier in this world', /What came before/, region(page, 'Earlier in this world'));

  await addSeat(page, 'Ben');
  for (const name of ['Start a session', 'Start the session']) await tap(page, name);
  await tab(page, 'Table');
  await page.goto(page.url().replace(/table$/, 'late'));
  await see('a latecomer', null, /^Mori/);
  await tap(page, /^Mori/);
  await page.waitForURL(/play$/);
  await page.goto(board);
  await tap(page, 'Bring home: Amber');
  await see('the same person', /^Same person/, 'Yes, one person');
  await page.goto('./#/');
  await see('the tables under their world', null, page.getByText('Convention · 4 tables'));
}
