import { TOLLHOUSE } from '../../scenario/support.ts';
import { step } from '../support/opening.ts';
import { addPicture, asFile, chooseFile, write } from '../support/scenario.ts';
import { addSeat, startTable, tab, tap } from '../support/table.ts';
import { stepsFor, UNBROKEN } from './steps.ts';

export async function scenario(page, look, { allow }) {
  const { see, sheet, dialog, close } = stepsFor(page, look);
  const text = `${TOLLHOUSE.replace('Nettle', UNBROKEN)}\n## Loot\n`;
  allow(text);
  await startTable(page, 'Gus');
  for (const name of ['Aino', 'Ben']) await addSeat(page, name);
  await tab(page, 'Play');
  await see('the scenarios', 'Prepare a session', 'New scenario');
  await see('an empty scenario', 'New scenario', 'Run it');
  await sheet('a new character', 'Add a character of your own');
  await tap(page, 'Back');
  await chooseFile(page, 'Open a file', asFile(text));
  await see('a file’s preview', null, 'Keep it');
  await tap(page, 'Keep it');
  await write(page, /^The crossing/, {}, async () => {
    await addPicture(page, 'bridge (rotten)');
    await look('a scene');
  });
  await look('a scenario');
  await sheet('a character', /^The Eel King/);
  await sheet('a kept draw', 'Keep a draw');
  await see('sharing', 'Share or print', dialog);
  await see('the papers', 'Print', 'Print, or save as PDF');
  await tap(page, 'Back');

  await tap(page, 'Run it');
  await see('ready to pick up', 'Pick for Aino', /^Ilse/);
  await tap(page, /^Ilse/);
  await tap(page, 'Next: Ben');
  await tap(page, /^Grum/);
  await step(page, 'Story');
  await see('before the first scene', 'Begin play', 'Next: The crossing');
  await see('a prepared scene', 'Next: The crossing', 'Send off Ilse');
  await see('the scenario’s pieces', 'Scenario', dialog);
  await see('someone elsewhere', 'Begin The kitchen', 'Bring on Abbess Orrow');
  await tap(page, 'Scenario');
  await see('a handout', 'Hand out The invitation', page.getByRole('region', { name: 'The invitation' }));
  await see('a twist, unseen', 'Draw a twist', 'Play it');
  await close();
  await sheet('a new scene', 'New scene');
  await tap(page, 'Next: The wedding');
  await see('prepared secrets', 'Me', /^Reveal to drown/);
}
