import { bid } from './support/d0.ts';
import { accept, enterResult, share } from './support/fantasy.ts';
import { previously, recap } from './support/opening.ts';
import { card } from './support/safety.ts';
import { storageOf } from './support/storage.ts';
import { expect, test } from './support/stored.ts';
import { expectInStep, inviteLink, join } from './support/sync.ts';
import { button, fromTable, startTable, tab, takeSeat, tap, unfoldTo } from './support/table.ts';
import { d0Table } from './support/tables.ts';

const title = (page) => page.getByRole('heading', { level: 1 });
const paused = (page) => page.getByRole('dialog', { name: 'Paused' });
const cast = (page) => page.getByRole('list', { name: 'On stage' });
const picture = (page, name) =>
  process.env.SCREENS && page.screenshot({ path: `${process.env.SCREENS}/evening-${name}.png` });

/** Each tap is on the screen's one bright button. */
async function tapBright(page, ...names) {
  for (const name of names) {
    await expect(button(page, name)).toHaveCSS('background-color', 'rgb(227, 177, 80)');
    await tap(page, name);
  }
}

test('strangers get from the invite to the recap by the bright button, and three phones and a display follow', async ({
  newPhone,
}) => {
  const [gus, ben] = [await newPhone(), await newPhone({ permissions: ['clipboard-read', 'clipboard-write'] })];
  const [cleo, display] = [await newPhone(), await newPhone({ viewport: { width: 1180, height: 820 } })];
  await startTable(gus, 'Gus');
  const link = await inviteLink(gus);
  await ben.goto(link);
  await ben.getByLabel('Pronouns').fill('he/him');
  await takeSeat(ben, 'Ben');
  await expect(gus.getByRole('region', { name: 'People' })).toContainText('he/him');
  await expect(ben.getByText('Losing earns a future')).toBeVisible();
  await tapBright(ben, 'To the table');
  await expect(ben.getByText('Gus will draw today’s story.')).toBeVisible();
  await cleo.goto(link);
  await takeSeat(cleo, 'Cleo');
  await tapBright(cleo, 'To the table');
  await display.goto(link);
  await tap(display, 'Use as the table display');
  await expect(gus.getByRole('region', { name: 'People' })).toContainText('Cleo');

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
  await expect(card(ben, 'Kid')).toBeInViewport();
  await tab(cleo, 'World');
  await tapBright(cleo, 'Your move: pick a character');
  await cleo.getByRole('group', { name: 'Characters in it' }).getByRole('button', { pressed: false }).first().click();
  await expect(cleo.getByLabel('Trait 1', { exact: true })).toHaveValue(/\S/);
  await cleo.getByLabel('Character’s name').fill('Mori');
  await tapBright(cleo, 'Make the character');
  await expectInStep(cleo, gus);
  await tapBright(gus, 'Next');
  await tap(gus, 'Someone new');
  await gus.getByLabel('Character’s name').fill('Efreet');
  await tapBright(gus, 'Make the character', 'Next');
  await gus.getByLabel('Where the story opens').fill('A becalmed ship.');
  await tapBright(gus, 'Begin play');
  await expect(button(ben, 'Play')).toHaveAttribute('aria-current', 'page');
  await expect(cast(display).getByRole('listitem')).toHaveCount(3);

  await tap(gus, 'Draw a twist');
  await tap(gus, 'Play it');
  for (const page of [cleo, display]) await expect(page.getByRole('region', { name: 'A twist' })).toContainText(/\w/);
  await tap(cast(gus), /^Efreet/);
  await tap(gus, 'Kid on side B');
  await tap(gus, 'Just the result');
  await enterResult(gus, 'Efreet', 1);
  await tab(ben, 'Play');
  await expect(share(ben, 'Kid')).toBeVisible();
  await accept(ben, 'Kid');
  await tap(ben, 'To the story');
  await ben.getByLabel('What just happened?').fill('The wind returns.');
  await ben.keyboard.press('Enter');
  for (const page of [cleo, display])
    await expect(page.getByRole('region', { name: 'So far' })).toContainText('The wind returns.');
  await expect(cast(display)).toContainText('1st on the List');
  await expect(display.getByRole('main')).toContainText(/A becalmed ship.*So far/);
  await Promise.all([picture(cleo, 'stage'), picture(display, 'stage-display')]);
  await tab(gus, 'Me');
  await expect(gus.getByText('Mori has gone longest without a conflict.')).toBeVisible();

  await tab(gus, 'Play');
  await tap(gus, 'End the session');
  await expect(button(gus, 'Begin the ending')).toBeVisible();
  await expect(button(ben, 'End the session')).toBeHidden();
  await tap(gus, 'Back');
  await tab(ben, 'Table');
  await tap(ben, 'End the session');
  await tapBright(ben, 'Begin the ending');
  await expect(display.getByText('The story is ending')).toBeVisible();
  await ben.getByLabel('What becomes of Kid?').fill('Kid never sails again.');
  await tapBright(ben, 'Next');
  await ben.getByLabel('Your fact').fill('Lamps are banned');
  await tab(cleo, 'Table');
  await tapBright(cleo, 'Your move: go on with the ending');
  await cleo.getByLabel('What becomes of Mori?').fill('Mori keeps the ship.');
  for (const step of ['World', 'Farewell', 'Next time']) {
    await tapBright(cleo, 'Next');
    await expect(title(cleo)).toHaveText(step);
  }
  await expect(cleo.getByRole('main')).toContainText('Kid');
  await picture(cleo, 'next-time');
  await cleo.getByRole('main').getByRole('button').last().click();
  await expect(title(cleo)).toHaveText('The recap');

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
    await expect(recap(gus)).toHaveText(
      /never sails again.*A becalmed ship.*Lamps are banned in port.*Kid\s+played by Ben/s,
    );
  });

  await expect(recap(cleo)).toContainText(/Mori keeps the ship.*The wind returns/s);
  await expect(previously(display)).toContainText('never sails again');
  await Promise.all([picture(cleo, 'recap'), picture(display, 'recap-display')]);

  await tapBright(ben, 'Share the night');
  await tap(ben, 'As text');
  await expect
    .poll(() => ben.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^The Salt Road\n\nSession 1 .*never sails again/s);
  await tap(ben, 'Back');
  await tap(ben, 'Edit');
  await ben.getByRole('textbox').fill('The lamp went overboard.');
  await tapBright(ben, 'Save');
  await tab(cleo, 'Play');
  await tap(cleo, /^The whole story/);
  await expect(recap(cleo)).toHaveText('The lamp went overboard.');
  await tab(gus, 'Play');
  await tap(gus, 'Start a session');
  await expect(previously(gus)).toContainText('The lamp went overboard.');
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

  await fromTable(ben, /^Topics to leave out/);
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
  await unfoldTo(sam, /^Topics to leave out/);
  await expect(button(sam, /^Topics to leave out/)).toContainText('Spiders');
  await fromTable(sam, 'History');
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

test('a table’s file and leaving can be paused, and its secrets, drafts and bids leave with it', async ({
  phonesAt,
}) => {
  const [sam] = await phonesAt(d0Table({ Sam: {} }, { opponents: { Gunman: 'Trickshot' } }));
  await tap(sam, 'Sealed auction');
  await expect(button(sam, 'Seal bid')).toBeVisible();
  await bid(sam, 'Trickshot');
  await tap(sam, 'Sacrifice');
  await sam.getByRole('dialog').getByRole('textbox').fill('His good name');
  await tap(sam, 'Close');
  const table = /#\/t\/([^/]+)/.exec(sam.url())[1];

  await tab(sam, 'Me');
  await sam.getByLabel('A character in one line').fill('Dutch: Traitor');
  await tap(sam, 'Keep secret');
  await expect(button(sam, 'Reveal Dutch: Traitor')).toBeVisible();
  await sam.getByLabel('A character in one line').fill('Half a thought');
  await tab(sam, 'Table');
  const kept = async () => JSON.stringify((await storageOf(sam)).local);
  for (const words of ['His good name', 'Half a thought', 'Traitor', 'taps']) await expect.poll(kept).toContain(words);

  for (const page of ['file', 'remove']) {
    await sam.goto(`./#/${page}/${table}`);
    await expect(title(sam)).toHaveText(page === 'file' ? 'File' : 'Leave or delete');
    await tap(sam, 'Pause');
    await tap(paused(sam), 'Topics to leave out');
    await tap(sam.getByRole('dialog', { name: 'Topics' }), 'Close');
    await tap(sam, 'Resume');
  }
  await expect(card(sam, 'Your secrets go with it')).toBeVisible();
  await tap(sam, 'Delete for good');
  await expect(sam.getByText(/^Removed/)).toBeVisible();
  for (const words of ['His good name', 'Half a thought', table]) expect(await kept()).not.toContain(words);
});
