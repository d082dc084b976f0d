import { rustCast } from '../../../src/oracle/decks/rust-cast.ts';
import { addSeat, startTable, tab, tap } from '../support/table.ts';
import { stepsFor, UNBROKEN } from './steps.ts';

export async function casting(page, look, { allow }) {
  // A name stays as its maker read it.
  for (const name of rustCast.join(';').match(/[^ ;][^:;]*(?=:)/g)) allow(name);
  const { see, sheet } = stepsFor(page, look);
  const people = page.getByRole('group', { name: 'Characters in it' }).getByRole('button');
  await startTable(page, 'Sam', { game: 'd0', genre: 'Among the stars' });
  await addSeat(page, UNBROKEN);
  await tab(page, 'Play');
  await see(
    'before the draw',
    'Start from the cards',
    page.locator('.button.primary:not([aria-disabled])', { hasText: 'Draw the cards' }),
  );
  await see('the draw', 'Draw the cards', people);
  await people.first().click();
  await sheet('a picked sheet, large', null);
  await see('someone picked', null, page.locator('.dealt .medal'));
  await tap(page, 'Make my own');
  await tap(page, 'pilot');
  await tap(page, 'sharp eyes');
  await see('suggestions', 'how: spots the odd detail', /^Make it/);
}
