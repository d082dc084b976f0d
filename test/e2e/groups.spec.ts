import { expectList, newConflict, recordResult } from './support/fantasy.ts';
import { expectVerdicts, startSession, step, tickOnly } from './support/opening.ts';
import { expect, test } from './support/stored.ts';
import { expectInStep, inviteLink, join } from './support/sync.ts';
import { addSeat, button, fromTable, tab, tap } from './support/table.ts';
import { fantasyTable, recentClock } from './support/tables.ts';

const traits = { sailor: 3 };
const people = (page) => page.getByRole('region', { name: 'People' }).getByRole('listitem');

async function bringPage(page) {
  await fromTable(page, /^Bring in another table/);
}

/** A table with its founder's character and a character of a seat with no phone. */
const smallTable = (name, clock, [founder, own], [other, theirs]) =>
  fantasyTable({ [founder]: { [own]: traits }, [other]: { [theirs]: traits } }, { name, clock });

test('two tables with a shared player become one, with the expected List and casting', async ({ phonesAt }) => {
  const clock = recentClock();
  const road = smallTable('The Salt Road', clock, ['Aino', 'Ada'], ['Ben', 'Bo']);
  const ford = smallTable('The Ford', clock, ['Cleo', 'Cy'], ['Benjamin', 'Bex']);
  ford.beat('Cy', 'Bex');
  road.beat('Ada', 'Bo');
  ford.beat('Bex', 'Cy');
  road.beat('Bo', 'Ada').endSession();
  const [[aino], [cleo]] = [await phonesAt(road), await phonesAt(ford)];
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
    await fromTable(aino, /^History/);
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

test('a visitor brings only their own, and two sessions run at once', async ({ phonesAt }) => {
  const clock = recentClock();
  const [cleo] = await phonesAt(
    smallTable('The Ford', clock, ['Cleo', 'Cy'], ['Dara', 'Di']).beat('Di', 'Cy').beat('Cy', 'Di'),
  );
  const [aino] = await phonesAt(smallTable('The Salt Road', clock, ['Aino', 'Ada'], ['Ben', 'Bo']).beat('Ada', 'Bo'));

  await join(cleo, await inviteLink(aino), 'Cleo');
  await tab(cleo, 'Me');
  await tap(cleo, 'Bring your own character');
  await tap(cleo, 'Cy The Ford');
  await expect(cleo.getByRole('region', { name: 'On the card' }).getByRole('listitem')).toHaveText([
    'sailor3',
    /^1 List entry/,
  ]);
  await tap(cleo, 'Bring them in');
  await expectList(aino, ['Cy', 'Bo']);
  await tab(cleo, 'Table');
  await expect(people(cleo)).toHaveCount(3);

  await fromTable(cleo, 'Run another session beside it');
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
  await expect(aino.getByRole('heading', { name: 'Conflict', exact: true })).toBeVisible();
});

test('a latecomer to two sessions is asked which, and is shown neither until they say', async ({
  newPhone,
  phonesAt,
}) => {
  const [aino] = await phonesAt(fantasyTable({ Aino: [], Ben: [] }).startSession(), { at: 'table' });
  const dara = await newPhone();
  await fromTable(aino, 'Run another session beside it');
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
