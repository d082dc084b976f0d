import { bid, bidCard, bidder, chooseModel, showTraits, startD0, tile, writeCharacter } from '../support/d0.ts';
import { tab, tap } from '../support/table.ts';
import { RIGHT_TO_LEFT, stepsFor, UNBROKEN } from './steps.ts';

export const GUNMAN = 'Trickshot (revolver specialist; quickdraw)\nSteady Hand\nProfessional Soldier (by the rules)';
export const GYMNAST =
  'Fast Reflexes\nFit as a Fiddle (from gymnastics training)\nAcrobat (parallel bars; since age 5)';

export async function auction(page, look) {
  const { see, sheet, visit, dialog, heading } = stepsFor(page, look);
  await startD0(page);
  await see('play, empty', 'Play', 'Make an opponent');
  await see('me, empty', 'Me', 'Write a character');
  await tap(page, 'Write a character');
  await page.getByLabel('Name', { exact: true }).fill('Gunman');
  await page.getByLabel('Traits', { exact: true }).fill(GUNMAN);
  await see('write a character', null, /^Make it/);
  await tap(page, /^Make it/);
  await writeCharacter(page, 'Gymnast', GYMNAST);
  await writeCharacter(page, UNBROKEN, `${UNBROKEN} (${UNBROKEN})\n${RIGHT_TO_LEFT}`, 'Opponent');
  await bidder(page, 'Gunman').click();
  await look('before a bid');
  await bid(page, 'Trickshot');
  await bidder(page, UNBROKEN).click();
  await bid(page, UNBROKEN, RIGHT_TO_LEFT);
  await look('an auction');
  await sheet('a tie', 'Announce');
  await sheet('declare', 'I try to…');
  await sheet('more for an auction', 'More');
  await tap(bidCard(page, 'Gunman'), /^Trickshot/);
  await sheet('strike out', null);
  await bidder(page, 'Gunman').click();
  await see('sacrifice', 'Sacrifice', dialog);
  await page.getByLabel('What they give up').fill('His hat');
  await tap(page, 'Offer it');
  await dialog.waitFor({ state: 'hidden' });
  await tap(page, 'Announce');
  await see('price a sacrifice', null, 'Refuse it');
  await tap(dialog, '×2');
  await see('announced', 'Announce', 'Consequence');
  await sheet('a consequence', 'Consequence');
  await tap(page, 'Sealed auction');
  await bid(page, 'Steady Hand');
  await see('a sealed auction', 'Seal bid', 'Sealed');

  await see('cast', 'Cast', 'Opponent');
  await see('character', /^Gunman/, 'Paste a list');
  await sheet('a trait', /^Trickshot/);
  await sheet('a sheet, large', 'Show it large');
  await sheet('more for a character', 'More');
  await tab(page, 'Table');
  await visit('rules', /^Rules/, page.getByRole('heading', { level: 2 }));
  await see('playtest', /^Playtest/, heading('Are traits scarce?'));
  await visit('what if', 'What if?', heading('Would traits be scarce?'));
  await tap(page, 'Back');
  await visit('print', /^Print/, 'A blank sheet');
  await visit('display', /^Table display/, bidCard(page, 'Gunman'));
  await see('options', /^Options and house rules/, 'Add a column');
  await sheet('a column', 'Add a column');
  for (const model of ['Roll to return', 'Exact', 'Blind-auction']) {
    await chooseModel(page, model);
    await showTraits(page);
    await tile(page, 'Trickshot').click();
    await sheet(`refresh, ${model}`, null);
  }
}
