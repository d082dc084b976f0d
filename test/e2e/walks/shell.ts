import { fillSheet, makeCharacter, newConflict } from '../support/fantasy.ts';
import { chip, expectInStep, inviteLink } from '../support/sync.ts';
import { button, fromTable, startTable, tab, takeSeat, tap } from '../support/table.ts';
import { stepsFor, UNBROKEN } from './steps.ts';

export async function outside(page, look) {
  const { see, sheet, visit, dialog } = stepsFor(page, look);
  await page.goto('./');
  await see('welcome', null, 'Persistent Fantasy');
  await visit('start a table', 'Start a table', 'Start the table');
  await visit('join', 'Join a table', page.getByLabel('Invite link'));
  await visit('open a file', /^Open a file/, /file/i);
  await tap(page, /^My characters/);
  await see('keep a character', 'New character', dialog);
  await see('the name die', 'Roll a name', 'Caravan');
  await fillSheet(page, 'Kid');
  await see('my characters', 'Keep the character', /^Kid/);
  await sheet('a kept character', /^Kid/);
  await tap(page, 'Back');
  await see('oracles', /^Oracles/, 'Paste or import');
  await see('import', 'Paste or import', 'Choose a file');
  await page.getByLabel('Paste your rows').fill(`Folk\nd4 Who\n1-3 ferryman\n4 ${UNBROKEN}`);
  await see('import, read', null, 'Save the deck');
  await see('a random table', 'Save the deck', 'Add a row');
  await sheet('add a row', 'Add a row');
  await sheet('real dice', 'Real dice or cards');
}

export async function sharing(page, look) {
  const { see, sheet, visit, dialog, heading } = stepsFor(page, look);
  await startTable(page, 'Aino', { name: `The long road to ${UNBROKEN}` });
  await look('a new table');
  await see('the Table tab, unfolded', /^This table/, 'Print');
  await sheet('rename', /^Rename the table/);
  await visit('change my seat', /^Change my seat/, 'Take a seat');
  await see('invite', 'Invite players', page.getByLabel('Invite link'));
  await sheet('servers', 'Change the servers');
  await sheet('key', 'Change the table’s key');
  await tab(page, 'Table');
  for (const [way, shows] of [
    ['Show code', page.getByRole('img')],
    ['Scan', page.locator('video')],
    ['Pair phones', page.locator('video')],
    ['File', /^Save/],
  ]) {
    await chip(page).click();
    if (way === 'File') await see('sync', null, dialog);
    await tap(dialog, way);
    await visit(way, null, shows);
  }
  await see('your tables', /^All my tables/, heading('Your tables'));
  await visit('backup', /^Back up and restore/, page.getByText(/^The browser has/));
  await tap(page, /^My characters/);
  await tap(page, 'New character');
  await fillSheet(page, 'Kid');
  await tap(page, 'Keep the character');
  await button(page, /^Kid/).waitFor();

  await startTable(page, 'Cleo', { name: 'The Ford' });
  await visit('leave or delete', /^Leave or delete/, 'Delete for good');
  await fromTable(page, /^Bring in another table/);
  await see('what would come', /^The long road/, 'Bring it in');
  await sheet('match a person', 'Match Aino');
  await tab(page, 'Me');
  await see('bring a character', 'Bring your own character', 'Kid Kept on this phone');
  await see('a newcomer', 'Kid Kept on this phone', 'Bring them in');
  await tap(page, 'Bring them in');
  await see('a card', 'Card to take home', page.getByRole('img', { name: /^The card of Kid/ }));
  await tab(page, 'Table');
  await see('a new age', /^Start a new age/, 'Start the new age');
}

export async function guest(page, look, { newPhone }) {
  const { see, sheet } = stepsFor(page, look);
  const host = await newPhone();
  await startTable(host, UNBROKEN);
  await makeCharacter(host, 'Efreet');
  await page.goto(await inviteLink(host));
  await see('pick a seat', null, 'Take a seat');
  await takeSeat(page, 'Ben');
  await see('welcome', null, 'To the table');
  await see('paused', 'Pause', 'Resume');
  await tap(page, 'Resume');
  await makeCharacter(page, 'Kid');
  await tab(page, 'Play');
  await newConflict(page, ['Efreet', 'Kid']);
  await expectInStep(page, host);
  await sheet('sync, in step', /^Sync: /);
  await host.close();
  await page.getByText(/is out of reach/).waitFor();
  await see('someone is away', null, 'I’m done');
  await see('changes only here', 'naive 3: 3 dice', /^Sync: .* only on this phone/);
  await sheet('sync, apart', /^Sync: /);
  await page.goto('./#/t/nowhere');
  await see('no such table', null, page.getByRole('heading', { name: /not on this phone/ }));
}
