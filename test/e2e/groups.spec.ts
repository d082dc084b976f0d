import { expectList, makeCharacter, newConflict, recordResult } from './support/fantasy.ts';
import { expect, test } from './support/fixtures.ts';
import { endSession, expectVerdicts, startSession, step, tickOnly } from './support/opening.ts';
import { expectInStep, inviteLink, join } from './support/sync.ts';
import { addSeat, button, startTable, tab, tap } from './support/table.ts';

const traits = { sailor: 3 };
const people = (page) => page.getByRole('region', { name: 'People' }).getByRole('listitem');

async function bringPage(page) {
  await tab(page, 'Table');
  await tap(page, /^Bring in another table/);
}

/** A table with its founder's character and a character of a seat with no phone. Ends on the Play tab. */
async function smallTable(page, name, [founder, own], [other, theirs]) {
  await startTable(page, founder, { name });
  await addSeat(page, other);
  await makeCharacter(page, own, { traits });
  await makeCharacter(page, theirs, { traits, player: other });
  await tab(page, 'Play');
}

test('two tables with a shared player become one, with the expected List and casting', async ({ newPhone }) => {
  const [aino, cleo] = [await newPhone(), await newPhone()];
  await smallTable(aino, 'The Salt Road', ['Aino', 'Ada'], ['Ben', 'Bo']);
  await smallTable(cleo, 'The Ford', ['Cleo', 'Cy'], ['Benjamin', 'Bex']);
  await recordResult(cleo, 'Cy', 'Bex', 1);
  await recordResult(aino, 'Ada', 'Bo', 1);
  await recordResult(cleo, 'Bex', 'Cy', 1);
  await recordResult(aino, 'Bo', 'Ada', 1);
  await endSession(aino);
  const invite = await inviteLink(cleo);

  await bringPage(aino);
  await tap(aino, 'By its invite');
  await aino.getByLabel('Invite link').fill(invite);
  const preview = aino.getByRole('region', { name: 'What would come' });
  await expect(preview).toContainText('2 new people, 2 characters, 2 List entries and 1 session of chronicle.');
  await tap(aino, 'Match Benjamin');
  await tap(aino.getByRole('dialog'), 'Ben');
  await expect(preview).toContainText('1 new person');
  await tap(aino, 'Bring it in');
  await expect(people(aino)).toHaveText([/^Aino/, /^Ben /, /^Cleo/]);
  await expect(button(aino, 'Start a session')).toBeVisible();
  await expectList(aino, ['Bex', 'Bo', 'Cy', 'Ada']);
  await expectList(cleo, ['Bex', 'Cy']);

  await test.step('again later, only what is new comes, and it can be undone', async () => {
    await tab(cleo, 'Play');
    await recordResult(cleo, 'Bex', 'Cy', 1);
    await expectInStep(cleo);
    await bringPage(aino);
    await tap(aino, 'The Ford');
    await expect(preview).toContainText(/^What would come1 List entry\./);
    await tap(aino, 'Bring it in');
    await expectList(aino, ['Bex', 'Bo', 'Cy', 'Ada', 'Cy']);
    await tab(aino, 'Table');
    await tap(aino, /^History/);
    await button(aino, /was brought in/)
      .first()
      .click();
    await tap(aino, 'Undo it');
    await expectList(aino, ['Bex', 'Bo', 'Cy', 'Ada']);
  });

  await addSeat(aino, 'Dara');
  await startSession(aino, 'Dara', ['Aino', 'Ben', 'Cleo']);
  await step(aino, 'List');
  await expectVerdicts(aino, [/Bex.*Returns, played by Ben$/, /Bo.*Ben has a character/, /Cy.*Returns/, /Ada.*full/]);
  await tap(aino, 'Bring 2 back');
  await expectList(aino, ['(Bex)', 'Bo', '(Cy)', 'Ada']);
});

test('a visitor brings only their own, and two sessions run at once', async ({ newPhone }) => {
  const [aino, cleo] = [await newPhone(), await newPhone()];
  await smallTable(cleo, 'The Ford', ['Cleo', 'Cy'], ['Dara', 'Di']);
  await recordResult(cleo, 'Di', 'Cy', 1);
  await recordResult(cleo, 'Cy', 'Di', 1);
  await smallTable(aino, 'The Salt Road', ['Aino', 'Ada'], ['Ben', 'Bo']);
  await recordResult(aino, 'Ada', 'Bo', 1);

  await join(cleo, await inviteLink(aino), 'Cleo');
  await tab(cleo, 'Me');
  await tap(cleo, 'Bring a character');
  await tap(cleo, 'Cy The Ford');
  await expect(cleo.getByRole('region', { name: 'On the card' }).getByRole('listitem')).toHaveText([
    'sailor3',
    /^1 List entry/,
  ]);
  await tap(cleo, 'Bring them in');
  await expectList(aino, ['Cy', 'Bo']);
  await tab(cleo, 'Table');
  await expect(people(cleo)).toHaveCount(3);

  await tap(cleo, 'Run another session beside it');
  await tickOnly(cleo, 'Cleo', ['Ben']);
  await tap(cleo, 'Start the session');
  await tab(cleo, 'Play');
  await newConflict(cleo, ['Cy', 'Bo']);
  await expectInStep(aino, cleo);
  await tab(aino, 'Play');
  await expect(aino.getByRole('region', { name: 'So far' })).toContainText('Ada beat');
  await tab(aino, 'Table');
  await tap(aino, 'Move to session 2');
  await tab(aino, 'Play');
  await expect(button(aino, 'Close the claiming')).toBeVisible();
});

test('a latecomer to two sessions is asked which, and is shown neither until they say', async ({ newPhone }) => {
  const [aino, dara] = [await newPhone(), await newPhone()];
  await startTable(aino, 'Aino');
  await addSeat(aino, 'Ben');
  await startSession(aino, 'Aino', ['Ben']);
  await tab(aino, 'Table');
  await tap(aino, 'Run another session beside it');
  await tickOnly(aino, 'Ben', []);
  await tap(aino, 'Start the session');

  await dara.goto(await inviteLink(aino));
  await dara.getByLabel('Your name').fill('Dara');
  await tap(dara, 'Take a seat');
  const question = dara.getByRole('region', { name: 'Which session are you in?' });
  await expect(question.getByRole('listitem')).toHaveText([/Session 1.*Aino/, /Session 2.*Ben/]);
  await tap(dara, 'Neither');
  await tab(dara, 'Table');
  await dara.reload();
  const outside = dara.getByRole('region', { name: 'You are in no session' });
  await expect(outside).toBeVisible();
  await expect(button(dara, 'End the session')).toBeHidden();

  await tap(outside, /^Session 2/);
  await expect(dara.getByRole('region', { name: 'Session 2' })).toContainText('Ben is the GM. 2 here.');

  await people(dara).filter({ hasText: 'Dara' }).getByLabel(/Here/).click();
  await tap(dara.getByRole('region', { name: 'You are in no session' }), /^Session 1/);
  await expect(aino.getByRole('region', { name: 'Session 1' })).toContainText('Aino is the GM. 2 here.');
});
