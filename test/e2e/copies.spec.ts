import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures.ts';
import { way } from './support/offline.ts';
import { card, expectPeople } from './support/safety.ts';
import { chip, cuttable, expectInStep, inviteLink, join } from './support/sync.ts';
import { addSeat, button, fromTable, startTable, tab, takeSeat, tap } from './support/table.ts';

async function twoPhones(newPhone) {
  const [aino, ben] = [await newPhone(), await newPhone()];
  await startTable(aino, 'Aino');
  const link = await inviteLink(aino);
  await join(ben, link, 'Ben');
  await expectInStep(aino, ben);
  return { aino, ben, link };
}

test('a phone that leaves says so, and is no copy from then on', async ({ newPhone }) => {
  const { aino, ben } = await twoPhones(newPhone);
  for (const page of [aino, ben]) await fromTable(page, 'Leave or delete');
  await expect(card(aino, 'Other phones have this table')).toContainText('An invite from Ben');
  await expect(card(ben, 'Your seat and characters stay')).toContainText('Ben’s seat stays at the table');
  await tap(ben, 'Leave the table');
  await expect(ben.getByText('Removed “The Salt Road”')).toBeVisible();
  await expect(card(aino, 'This is the last known copy')).toBeVisible();
  await aino.reload();
  await expect(button(aino, 'Delete for good')).toBeVisible();
  await tap(aino, 'Keep it');
  await expectPeople(aino, 'Ben No phone');
  await expect(card(aino, 'No other phone has this table')).toBeVisible();
});

test('a file from before the first invite, pasted under Join, syncs; a share counts as a backup only once its file is found', async ({
  newPhone,
}) => {
  const [aino, ben] = [await newPhone(), await newPhone()];
  await aino.addInitScript(() => {
    // As on Android, it resolves as soon as an app is picked.
    const answers = [() => Promise.reject(new DOMException('', 'AbortError'))];
    Object.assign(navigator, { canShare: () => true, share: () => answers.shift()?.() ?? Promise.resolve() });
  });
  await startTable(aino, 'Aino');
  await way(aino, 'File');
  await tap(aino, 'Share file');
  await expect(card(aino, 'To a file')).toContainText('the file was not kept');
  await tap(aino, 'Back');
  await expect(card(aino, 'No other phone has this table')).toContainText('no backup yet');
  await way(aino, 'File');
  await tap(aino, 'Share file');
  await expect(card(aino, 'To a file')).toContainText('Is the file there?');
  await tap(aino, 'Back');
  await fromTable(aino, 'Leave or delete');
  await expect(card(aino, 'This is the last known copy')).toContainText('knows of no backup');
  await tap(aino, 'Keep it');
  await way(aino, 'File');
  await tap(aino, 'Share file');
  await tap(aino, 'Yes, I have it');
  await expect(card(aino, 'To a file')).toContainText('counts as a backup');
  const [download] = await Promise.all([aino.waitForEvent('download'), tap(aino, 'Save file')]);
  await tap(aino, 'Back');
  await expect(card(aino, 'No other phone has this table')).toContainText('has all of it');

  await ben.goto('./#/join');
  await ben.getByLabel('Invite link').fill(readFileSync(await download.path(), 'utf8'));
  await tap(ben, 'Open the table');
  await takeSeat(ben, 'Ben');
  await expectPeople(aino, 'Ben');
});

test('a phone with an old key hands out no invite, and what it brings along is held back', async ({ newPhone }) => {
  const [aino, ben, guest] = [await newPhone(), await newPhone(), await newPhone()];
  const network = await cuttable(aino);
  await startTable(aino, 'Aino');
  const link = await inviteLink(aino);
  await join(ben, link, 'Ben');
  await join(guest, link, 'Guest');
  await expectPeople(aino, 'Guest');
  await expectInStep(aino, ben, guest);
  await network.cut();
  await tap(aino, 'Invite players');
  await tap(aino, 'Servers and key');
  await tap(aino, 'Change the table’s key');
  await tap(aino, 'Change the key');
  await expect(aino.getByLabel('Invite link')).not.toHaveValue(link);
  const newLink = await inviteLink(aino);
  await addSeat(guest, 'Smuggled');
  await addSeat(ben, 'Welcome');
  await expectPeople(ben, 'Smuggled');
  await network.heal();

  await tap(ben, 'Invite players');
  await expect(card(ben, 'This phone’s invite is old')).toBeVisible();
  await expect(ben.getByLabel('Invite link')).toBeHidden();
  await tap(ben, 'Take the new invite');
  await ben.getByLabel('Invite link').fill(newLink);
  await tap(ben, 'Take the new key');
  await tab(ben, 'Table');

  await expect(chip(aino)).toContainText('Changes held back');
  await expectPeople(aino, 'Welcome');
  for (const page of [aino, ben]) await expect(card(page, 'People')).not.toContainText('Smuggled');
  await chip(aino).click();
  const held = card(aino, 'Held back');
  await expect(held.getByRole('listitem')).toHaveText([/Guest 1 change: a new seat/]);
  await tap(held, 'Leave them out');
  await expect(chip(aino)).toContainText('Ben has everything');
  await tap(held, 'Accept the changes from Guest');
  await expectPeople(ben, 'Smuggled');
  await expect(chip(aino)).toContainText('Ben has everything');
});
