import { entries, makeCharacter, recordResult } from './support/fantasy.ts';
import { expect, test } from './support/fixtures.ts';
import { inviteLink } from './support/sync.ts';
import { button, startTable, tab, takeSeat, tap } from './support/table.ts';

test('a sheet has a face, dice and a harm track, and a new face reaches the other phone’s List', async ({
  newPhone,
}) => {
  const [aino, ben] = [await newPhone(), await newPhone()];
  await startTable(aino, 'Aino');
  await ben.goto(await inviteLink(aino));
  await takeSeat(ben, 'Ben');
  await makeCharacter(aino, 'Efreet');
  await makeCharacter(ben, 'Ilse', { traits: { taster: 4, 'keeps secrets badly': 2 } });
  await tab(aino, 'Play');
  await recordResult(aino, 'Efreet', 'Ilse', 3, 'harm');
  await tab(aino, 'List');
  const face = entries(aino).locator('.medal');
  await expect(face).toHaveAttribute('data-emblem', 'jeweled-chalice');
  await expect(entries(aino)).toContainText('Due back');

  await tab(ben, 'Me');
  const traits = ben.getByRole('list', { name: 'Traits' });
  await expect(traits.getByRole('listitem')).toHaveText([/^taster\s*4$/, /Locked by harm/]);
  await expect(traits.locator('.filled')).toHaveCount(4);
  await expect(ben.locator('.harm-track > .filled')).toHaveCount(3);

  await tap(ben, /^Emblem: \w+ chalice/);
  await tap(ben, 'teal');
  await expect(face).toHaveAttribute('data-colour', 'teal');
  await tap(ben, 'owl');
  await expect(button(ben, 'Emblem: teal owl')).toBeVisible();
  await expect(face).toHaveAttribute('data-emblem', 'owl');
  await tap(ben, 'Undo');
  await expect(face).toHaveAttribute('data-emblem', 'jeweled-chalice');
});
