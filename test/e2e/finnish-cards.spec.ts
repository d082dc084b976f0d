import { idOf } from '../../scripts/words/messages.ts';
import { readTranslations } from '../../scripts/words/translations.ts';
import { expect, test } from './support/fixtures.ts';
import { startSession } from './support/opening.ts';
import { expectInStep, inviteLink, join } from './support/sync.ts';
import { startTable, tab, tap } from './support/table.ts';

const translations = readTranslations('fi');
const cards = (page) => page.locator('.dealt-face > p:first-child');

test('one draw reads in English on one phone, and in Finnish on another', async ({ newPhone }) => {
  const [ben, aino] = [await newPhone(), await newPhone()];
  await startTable(ben, 'Ben');
  await join(aino, await inviteLink(ben), 'Aino');
  await expectInStep(ben, aino);
  await tab(aino, 'Table');
  await tap(aino, 'Suomi');

  await startSession(ben, 'Ben', ['Aino']);
  await tap(ben, 'Draw four');
  await expect(cards(ben)).toHaveCount(4);
  const retold = (await cards(ben).allTextContents()).map((text) => translations.get(idOf('stored', text)));
  expect(retold.filter(Boolean)).toHaveLength(4);
  await tap(aino.getByRole('navigation'), /^Peli/);
  for (const text of retold) await expect(aino.getByRole('listitem').filter({ hasText: text })).toBeVisible();
});
