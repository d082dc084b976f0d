import { scriptsFor } from '../../../src/app/scenarios/built-in.ts';
import { button, tab, tap } from '../support/table.ts';
import { stepsFor } from './steps.ts';

export async function alone(page, look, { allow }) {
  const { see, sheet, heading } = stepsFor(page, look);
  // These go into the log as if they were typed, in the language in which the game began.
  for (const { title, ready, others, scenes } of [scriptsFor('fantasy')[0], scriptsFor('d0')[0]])
    allow(
      JSON.stringify([
        title,
        [...ready, ...others].map(({ line }) => line),
        scenes.map(({ stake, attempt, offer, sacrifice }) => [
          stake,
          attempt,
          offer?.words,
          offer?.gains,
          sacrifice?.text,
        ]),
      ]),
    );
  allow(
    'Guest. The app. Gunman: Trickshot, Steady Hand, Professional Soldier. Gymnast: Fast Reflexes, Fit as a Fiddle, Acrobat.',
  );

  await page.goto('./');
  await see('who are you', 'Persistent Fantasy', /^Grum/);
  await see('the first conflict', /^Grum/, page.getByText(/^Orrow rolls for/));
  await see('a bargain', 'I’m done', 'Accept');
  await see('the next scene', 'Accept', 'Face Gudgeon');
  await tab(page, 'List');
  await see('away from the story', null, 'Back to the story');
  await tap(page, 'Back to the story');
  for (const name of ['Face Gudgeon', 'I’m done', 'Accept', 'Face Anguil', 'I’m done']) await tap(page, name);
  await see('the end', 'Accept', 'Your card');
  await see('the card', 'Your card', page.getByRole('img', { name: 'The card of Grum' }));
  await sheet('a real table', 'Start a table with Grum');

  await page.goto('./#/try/d0');
  await see('the first auction', /^Vega/, page.getByText(/Purser bids/));
  await tap(page, /^Pilot/);
  await see('a sacrifice', 'That is my bid', 'Pay, and win');
  await see('what it cost', 'Pay, and win', heading('The hull'));
  await page.goto('./#/try/d0');
  await button(page, /^Back to/).waitFor();
  await see('the worked example', 'Play the designer’s example', page.locator('[data-next]'));
}
