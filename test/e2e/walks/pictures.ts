import { makeCharacter } from '../support/fantasy.ts';
import { startSession, step } from '../support/opening.ts';
import { chooseFile, napkin } from '../support/scenario.ts';
import { startTable, tab, tap } from '../support/table.ts';
import { stepsFor } from './steps.ts';

export async function pictures(page, look) {
  const { see, sheet, dialog, close } = stepsFor(page, look);
  await startTable(page, 'Aino');
  await makeCharacter(page, 'Kid');
  await tap(page, /^Emblem: /);
  await chooseFile(page, 'Use a photo', await napkin(page, 'Kid'));
  await see('a portrait', null, page.locator('.portrait .medal > img'));
  await sheet('the emblems, with a portrait', /^Emblem: /);
  await startSession(page, 'Aino', []);
  await tap(page, 'Draw four');
  await step(page, 'Story');
  await tap(page, 'Begin play');
  await tab(page, 'Play');
  await chooseFile(page, 'Show a picture', await napkin(page, 'the gold?'));
  await see('a picture that is shown', null, dialog.getByRole('img'));
  await close();
  await look('the stage, with a handout');
  await sheet('a picture', 'A picture');
}
