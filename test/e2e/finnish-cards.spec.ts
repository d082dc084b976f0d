import { idOf } from '../../scripts/words/messages.ts';
import { readTranslations } from '../../scripts/words/translations.ts';
import { startSession } from './support/opening.ts';
import { expect, test } from './support/stored.ts';
import { fromTable, tap } from './support/table.ts';
import { fantasyTable } from './support/tables.ts';

const translations = readTranslations('fi');
const cards = (page) => page.locator('.dealt-face > p:first-child');

test('one draw reads in English on one phone, and in Finnish on another', async ({ phonesAt }) => {
  const [ben, aino] = await phonesAt(fantasyTable({ Ben: [], Aino: [] }, { phones: 2 }), { at: 'table' });
  await fromTable(aino, 'Suomi');

  await startSession(ben, 'Ben', ['Aino']);
  await tap(ben, 'Draw four');
  await expect(cards(ben)).toHaveCount(4);
  const retold = (await cards(ben).allTextContents()).map((text) => translations.get(idOf('stored', text)));
  expect(retold.filter(Boolean)).toHaveLength(4);
  await tap(aino.getByRole('navigation'), /^Peli/);
  await tap(aino, translations.get(idOf('', 'The draw')));
  for (const text of retold) await expect(aino.getByRole('listitem').filter({ hasText: text })).toBeVisible();
});
