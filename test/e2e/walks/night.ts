import { makeCharacter, recordResult } from '../support/fantasy.ts';
import { startTable, tab, tap } from '../support/table.ts';
import { stepsFor, UNBROKEN } from './steps.ts';

export async function night(page, look, { allow }) {
  // The web cuts a long name short.
  allow(`${UNBROKEN.slice(0, 11)}…`);
  const { see, sheet, visit } = stepsFor(page, look);
  const region = (name) => page.getByRole('region', { name, exact: true });
  await startTable(page, 'Aino');
  await makeCharacter(page, 'Kid');
  await makeCharacter(page, UNBROKEN, { traits: { mute: 1 } });
  await tab(page, 'Play');
  await recordResult(page, 'Kid', UNBROKEN, 1);
  await tab(page, 'Table');
  await tap(page, 'End the session');
  await see('the recap, closed', 'Skip it all, and end now', 'Set the next date');
  await visit('share the night', 'Share the night', page.getByRole('img', { name: 'The recap, as a picture' }));
  await tab(page, 'Play');
  await sheet('the next date', 'Set the next date');
  await tap(page, 'Set the next date');
  await see('between sessions', 'Save', 'Add to my calendar');
  await tab(page, 'World');
  await see('ties', /^Kid/, region('Ties'));
  await page.goto(page.url().replace(/world.*/, 'display'));
  await see('the web', null, region('Previously'));
}
