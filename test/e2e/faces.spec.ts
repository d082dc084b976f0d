import { entries, recordResult } from './support/fantasy.ts';
import { expect, test } from './support/stored.ts';
import { button, tab, tap } from './support/table.ts';
import { fantasyTable } from './support/tables.ts';

test('a sheet has a face, dice and a harm track, and a new face reaches the other phone’s List', async ({
  phonesAt,
}) => {
  const cast = { Aino: ['Efreet'], Ben: { Ilse: { taster: 4, 'keeps secrets badly': 2 } } };
  const [aino, ben] = await phonesAt(fantasyTable(cast, { phones: 2 }));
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
