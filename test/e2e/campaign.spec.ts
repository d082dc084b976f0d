import { readFile } from 'node:fs/promises';
import {
  claim,
  claimFor,
  closeClaiming,
  expectList,
  fillSheet,
  member,
  newConflict,
  recordResult,
  showOdds,
} from './support/fantasy.ts';
import { endSession, expectVerdicts, startSession, step } from './support/opening.ts';
import { expect, test } from './support/stored.ts';
import { expectInStep } from './support/sync.ts';
import { button, fromTable, reloadWhenSaved, startTable, tab, tap } from './support/table.ts';
import { fantasyTable } from './support/tables.ts';

const region = (page, name) => page.getByRole('region', { name, exact: true });
const chapter = (page, name) => page.getByRole('group', { name, exact: true });

/** Taps the first character of the draw that nobody has taken, and fills in its sheet. */
async function pickFromDraw(page, name, traits) {
  await page.getByRole('group', { name: 'Characters in it' }).getByRole('button', { pressed: false }).first().click();
  for (const at of [1, 2, 3]) {
    await expect(page.getByLabel(`Trait ${at}`, { exact: true })).not.toHaveValue('');
    await page.getByLabel(`Trait ${at}`, { exact: true }).clear();
  }
  await fillSheet(page, name, traits);
  await tap(page, 'Make the character');
  await expect(region(page, name)).toBeVisible();
}

async function exported(page, what) {
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, `Export the ${what} as Markdown`)]);
  expect(download.suggestedFilename()).toBe(`The Salt Road ${what}.md`);
  return readFile(await download.path(), 'utf8');
}

test('three sessions, with changing attendance and a change of GM', async ({ phonesAt }) => {
  const [gus, aino] = await phonesAt(fantasyTable({ Gus: [], Aino: [], Ben: [], Cleo: [], Dara: [] }, { phones: 2 }), {
    at: 'table',
  });

  await test.step('five newcomers get from a fresh table to their conflicts', async () => {
    await startSession(gus, 'Gus', ['Aino', 'Ben', 'Cleo', 'Dara']);
    await tap(gus, 'Draw four');
    await expect(button(gus, /^Redraw entry/)).toHaveCount(4);
    const before = await gus.locator('.oracle-entry > :first-child').allTextContents();
    await tap(gus, 'Redraw entry 2');
    await expect(gus.getByText(before[1])).toBeHidden();
    const drawn = await gus.locator('.oracle-entry > :first-child').allTextContents();
    await tab(aino, 'Play');
    await tap(aino, 'The draw');
    await expect(aino.getByRole('list', { name: 'The draw' }).getByRole('listitem')).toHaveText(drawn);

    await tap(aino, 'Your move: pick a character');
    await pickFromDraw(aino, 'Ada', { smuggler: 4 });
    await tap(gus, 'Next');
    await expect(region(gus, 'The cast')).toContainText('Ada');
    for (const [player, name] of [
      ['Ben', 'Bo'],
      ['Cleo', 'Cy'],
      ['Dara', 'Di'],
    ]) {
      await tap(gus, `Pick for ${player}`);
      await pickFromDraw(gus, name, { sailor: 2 });
    }
    await tap(gus, 'Next');
    await gus.getByLabel('Where the story opens').fill('A becalmed ship.');
    await tap(gus, 'Begin play');
    await tab(aino, 'Play');
    await expect(region(aino, 'Today’s story')).toContainText('A becalmed ship.');

    await recordResult(gus, 'Ada', 'Cy', 1);
    await recordResult(gus, 'Ada', 'Bo', 2, 'harm');
    await expect(member(gus, 'Bo')).toContainText('out');
    await recordResult(gus, 'Di', 'Ada', 1);
    await recordResult(gus, 'Ada', 'Di', 1);
    await expectList(aino, ['Cy', 'Bo', 'Ada', 'Di']);
    await tab(gus, 'Table');
    await expect(region(gus, 'Session 1')).toContainText('This phone has everyone’s latest changes.');
    await endSession(gus);
  });

  await test.step('Cleo is away: her entry keeps its place, and Bo, who was out, returns unharmed', async () => {
    await startSession(gus, 'Gus', ['Aino', 'Ben', 'Dara']);
    await tap(gus, 'Draw four');
    await tap(gus, 'Next');
    await expectVerdicts(gus, [/Cy.*Cleo is away/, /Bo.*Returns/, /Ada.*Returns/, /Di.*places are full/]);
    await tap(gus, 'Bring 2 back');
    await tap(gus, 'Pick for Dara');
    await pickFromDraw(gus, 'Dunya', { pilot: 3 });
    await expectList(aino, ['Cy', '(Bo)', '(Ada)', 'Di']);
    await tab(gus, 'Play');
    await newConflict(gus, ['Bo', 'Dunya']);
    await expect(member(gus, 'Bo')).not.toContainText(/harm|out/);
    await claimFor(gus, 'Bo');
    await claim(gus, 'sailor 2', [5, 3]);
    await closeClaiming(gus);
    await endSession(gus);
  });

  await test.step('Aino runs the third, Cleo is back, and Dara comes late', async () => {
    await startSession(aino, 'Aino', ['Gus', 'Cleo']);
    await step(aino, 'List');
    await expectVerdicts(aino, [/Cy.*Returns/, /Di.*Dara is away/, /Dunya.*Dara is away/]);
    await tap(aino, 'Bring 1 back');
    await tab(gus, 'Play');
    await tap(gus, 'Your move: pick a character');
    await tap(gus, 'An existing character');
    await tap(gus.getByRole('dialog'), /^Bo /);
    await step(aino, 'Who');
    await aino.getByRole('checkbox', { name: 'Dara' }).check();
    await step(aino, 'List');
    await expectVerdicts(aino, [/Di.*Returns/, /Dunya.*Dara has a character/]);
    await tap(aino, 'Bring 1 back');
    await expectList(gus, ['(Cy)', '(Bo)', '(Ada)', '(Di)', 'Dunya']);
    await expectInStep(gus, aino);
  });

  await tab(gus, 'World');
  await tap(gus, 'Chronicle');
  await expect(chapter(gus, 'Session 1')).toContainText(/Bo .*2 harm.* out/);
  await expect(chapter(gus, 'Session 2')).toContainText(
    'Bo (Ben) and Ada (Aino) returned from the List, and were crossed off. Cy (Cleo) kept a place, the player being away.',
  );
  await expect(chapter(gus, 'Session 3')).toContainText(
    'The session began, with Aino as GM. Gus and Cleo came to play.',
  );
  await expect(chapter(gus, 'Session 3')).toContainText('Gus took over Bo.');
  expect(await exported(gus, 'chronicle')).toMatch(
    /## Session 1.*A becalmed ship.*## Session 2.*## Session 3.*- Di \(Player 5\) returned/s,
  );
});

test('odds beside the claims, an outcome kept as a note, and undo from the history', async ({ phonesAt }) => {
  const [page] = await phonesAt(fantasyTable({ Gus: { Mori: { quick: 1 }, Bandit: { greedy: 1 } } }));
  await newConflict(page, ['Bandit', 'Mori']);
  await claim(page, 'greedy 1', [4]);
  await claimFor(page, 'Mori');
  await expect(page.getByText('to lead')).toBeHidden();
  await showOdds(page);
  await tap(page, 'quick 1 33% to lead');
  await expect(page.getByRole('dialog').getByRole('row')).toHaveText(['Leads by 133%', 'Tie17%', 'Trails by 150%']);
  await tap(page, 'Close');
  await claim(page, 'quick 1', [6]);
  await closeClaiming(page);
  await tap(page, 'Note it');
  await tap(page, 'Noted');
  await expect(page.getByText('Mori beat Bandit.')).toBeVisible();

  await tap(page, 'Edit');
  await page.getByLabel('Title').fill('<b>The förd</b>');
  await tap(page, 'Save the note');
  await expect(page.getByRole('heading', { name: '<b>The förd</b>' })).toBeVisible();
  await tab(page, 'World');
  await page.getByLabel('Search the world').fill('FORD bandit');
  await expect(region(page, 'Pages').getByRole('listitem')).toHaveCount(1);
  for (const name of ['Clear the search', 'Take it home']) await tap(page, name);
  expect(await exported(page, 'notes')).toContain('### \\<b\\>The förd\\</b\\>');

  await fromTable(page, /^History/);
  await tap(page, /wrote the note/);
  await expect(page.getByRole('list', { name: 'What goes along' })).toHaveText(
    'The note “<b>The förd</b>” was edited. Gus',
  );
  await tap(page, 'Undo all 2');
  await reloadWhenSaved(page);
  await tap(page, /^Undid: Gus wrote the note/);
  await tap(page, 'Redo all 2');
  await tab(page, 'World');
  await expect(region(page, 'Lore')).toContainText('The förd');
});

test('a character made with no table is brought to one, grows, and prints', async ({ newPhone }) => {
  const page = await newPhone();
  await page.goto('./');
  await tap(page, 'My characters');
  await tap(page, 'New character');
  await fillSheet(page, 'Kid');
  await tap(page, 'Keep the character');
  await expect(region(page, 'Kept on this phone')).toContainText('street kid 4, naive 3');
  await startTable(page, 'Ben');
  await tab(page, 'Me');
  await tap(page, 'Bring your own character');
  await tap(page, 'Kid Kept on this phone');
  await tap(page, 'Bring them in');
  await tap(page, /^More for/);
  await tap(page, 'History of traits');
  await expect(page.getByRole('dialog')).toContainText('Began with “street kid” 4, “naive” 3');
  await tap(page, 'Close');

  await fromTable(page, 'Print');
  await expect(region(page, 'Characters')).toContainText('Kid (Ben)');
  await tap(page, 'Numbered oracle');
  await expect(page.locator('.numbered')).toHaveCount(52);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.card-label').nth(1)).toHaveCSS('border-left-style', 'solid');
  await expect(page.getByRole('button')).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });

  await page.goto('./#/characters');
  await expect(region(page, 'The Salt Road')).toContainText('Kid');
});
