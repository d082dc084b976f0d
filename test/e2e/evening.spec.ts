import { recordResult } from './support/fantasy.ts';
import { expect, test } from './support/fixtures.ts';
import { expectInStep, inviteLink, join } from './support/sync.ts';
import { button, startTable, tab, takeSeat, tap } from './support/table.ts';

const title = (page) => page.getByRole('heading', { level: 1 });
const paused = (page) => page.getByRole('dialog', { name: 'Paused' });

/** Each tap is on the screen's one bright button. */
async function tapBright(page, ...names) {
  for (const name of names) {
    await expect(button(page, name)).toHaveCSS('background-color', 'rgb(227, 177, 80)');
    await tap(page, name);
  }
}

test('a stranger gets from the invite to the recap by the bright button, and the phone follows', async ({
  newPhone,
}) => {
  const [gus, ben] = [await newPhone(), await newPhone({ permissions: ['clipboard-read', 'clipboard-write'] })];
  await startTable(gus, 'Gus');
  await ben.goto(await inviteLink(gus));
  await ben.getByLabel('Pronouns').fill('he/him');
  await takeSeat(ben, 'Ben');
  await expect(gus.getByRole('region', { name: 'People' })).toContainText('he/him');
  await tapBright(ben, 'Next', 'Next');
  await expect(ben.getByRole('heading', { name: 'Losing earns a future' })).toBeVisible();
  await tapBright(ben, 'To the table');
  await expect(button(ben, 'Waiting for the session to start')).toBeVisible();

  await tapBright(gus, 'Your move: start the session', 'Start the session');
  await tap(gus, /^End time/);
  await gus.getByLabel('We must be done by').fill(new Date(Date.now() + 50 * 60_000).toTimeString().slice(0, 5));
  await tapBright(gus, 'Save', 'Draw four');
  await expect(ben.getByRole('main')).toContainText(/(48|49|50) minutes left/);
  await tab(ben, 'World');
  await tapBright(ben, 'Your move: pick a character');
  await tap(ben, 'Someone new');
  await ben.getByLabel('Character’s name').fill('Kid');
  await tapBright(ben, 'Make the character');
  await tapBright(gus, 'Next');
  await tap(gus, 'Someone new');
  await gus.getByLabel('Character’s name').fill('Efreet');
  await tapBright(gus, 'Make the character', 'Next');
  await gus.getByLabel('Where the story opens').fill('A becalmed ship.');
  await tapBright(gus, 'Begin play');
  await expect(button(ben, 'Play')).toHaveAttribute('aria-current', 'page');
  await recordResult(gus, 'Efreet', 'Kid', 1);

  await tab(ben, 'Table');
  await tap(ben, 'End the session');
  await tapBright(ben, 'Begin the ending');
  await ben.getByLabel('What becomes of Kid?').fill('Kid never sails again.');
  await tapBright(ben, 'Next');
  await ben.getByLabel('Your fact').fill('Lamps are banned');

  await test.step('the room closes under someone who is typing, and their words still count', async () => {
    await tab(gus, 'Table');
    await tap(gus, 'Your move: go on with the ending');
    await tap(gus, 'Skip the rest');
    await expect(gus.getByText('Still writing: Ben.')).toBeVisible();
    await tapBright(gus, 'Close the session');
    await expectInStep(gus, ben);
    await expect(title(ben)).toHaveText('World');
    await ben.keyboard.type(' in port');
    await ben.getByLabel('Your fact').blur();
    await expect(title(ben)).toHaveText('The recap');
    await expect(gus.getByRole('article')).toHaveText(
      /Kid \(Ben\).*A becalmed ship.*Efreet got the better of Kid.*never sails again.*Lamps are banned in port/,
    );
  });

  await tapBright(ben, 'Share as text');
  await expect
    .poll(() => ben.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^The Salt Road: Session 1\n\nThis is the story of Kid/);
  await tap(ben, 'Edit');
  await ben.getByRole('textbox').fill('The lamp went overboard.');
  await tapBright(ben, 'Save');
  await tab(gus, 'Play');
  await tap(gus, 'Start a session');
  await expect(gus.getByRole('region', { name: 'Previously' })).toContainText('The lamp went overboard.');
});

test('a pause fills every awake screen whatever its clock, names nobody, and greets no phone that opens later', async ({
  newPhone,
}) => {
  const [sam, ben, display] = [await newPhone(), await newPhone(), await newPhone()];
  await ben.clock.setSystemTime(Date.now() - 4 * 60_000);
  await startTable(sam, 'Sam', { game: 'd0' });
  const link = await inviteLink(sam);
  await join(ben, link, 'Ben');
  await display.goto(link);
  await tap(display, 'Use as the table display');
  await expectInStep(sam, ben, display);

  await tap(ben, /^Topics to leave out/);
  await ben.getByLabel('A topic').fill('Spiders');
  await tap(ben, 'Leave out');
  await tap(ben.getByRole('dialog'), 'Pause');
  for (const page of [ben, sam, display]) await expect(paused(page)).toBeVisible();

  await tap(sam, 'Resume');
  await expect(paused(ben)).toBeHidden();
  await expectInStep(sam, display);

  const place = sam.url();
  await sam.goto('about:blank');
  await tap(ben.getByRole('dialog'), 'Pause');
  await expect(paused(display)).toBeVisible();
  await sam.goto(place);
  await expect(button(sam, /^Topics to leave out/)).toContainText('Spiders');
  await tap(sam, 'History');
  const lines = sam.getByRole('list', { name: 'Actions' }).getByRole('listitem');
  for (const [at, said] of [
    'The game was paused',
    'The pause ended',
    'The game was paused',
    'A topic was added to the list',
  ].entries())
    await expect(lines.nth(at)).toContainText(`${said}. Someone`);
  await expect(paused(sam)).toBeHidden();

  await tap(display, 'Resume');
  await expect(paused(ben)).toBeHidden();
  await expect(ben.getByRole('dialog', { name: 'Topics' })).toBeVisible();
});
