import { GUNMAN } from '../d0/sheets.ts';
import { bid, chooseModel, expectSpent, verdict } from './support/d0.ts';
import {
  claimFor,
  closeClaiming,
  enterSuccesses,
  expectList,
  newConflict,
  share,
  tapDice,
  winnerKey,
} from './support/fantasy.ts';
import { startSession } from './support/opening.ts';
import { expect, test } from './support/stored.ts';
import { button, tab, tap } from './support/table.ts';
import { d0Table, efreetAndKid, fantasyTable } from './support/tables.ts';
import { spotOn, thumbOf } from './support/thumb.ts';

const heading = (page, name) => page.getByRole('heading', { name });

test('Persistent Fantasy: two taps on one spot are one action, and quick runs all count', async ({ phonesAt }) => {
  const [page] = await phonesAt(efreetAndKid());
  const { taps, twice } = await thumbOf(page);
  const key = (face) => button(page.getByRole('group', { name: 'Die faces' }), face);
  await startSession(page, 'Aino', []);
  await expect(button(page, 'Draw four')).toBeEnabled();
  await twice(button(page, 'Draw four'));
  await expect(button(page, 'Redraw entry 4')).toBeVisible();

  await tab(page, 'Play');
  await tap(page, 'New conflict');
  await twice(button(page, 'Efreet on side A'), 1);
  await expect(button(page, 'Efreet on side A')).toHaveAttribute('aria-pressed', 'true');
  await twice(button(page, 'Kid on side B'), 0);
  await twice(button(page, 'Just the result'), 1);
  await twice(winnerKey(page, 'Efreet'));
  await enterSuccesses(page, 2);
  await twice(button(page, /^Take 2 harm/), 0);
  await expect(share(page, 'Kid')).toContainText('Took 2 harm');

  for (const name of ['New conflict', 'Efreet on side A', 'Kid on side B']) await tap(page, name);
  await twice(button(page, 'Roll dice'), 0);
  await claimFor(page, 'Kid');
  await tap(page, 'street kid 4: 4 dice');
  const [one, two] = [await spotOn(key('1')), await spotOn(key('2'))];
  await taps(one, one, two);
  await expect(page.getByRole('status').filter({ hasText: 'to go' })).toContainText('Entered 1 1 2.');
  await twice(key('6'));
  await expect(heading(page, 'Claim for Efreet')).toBeVisible();
  await expectList(page, ['Kid']);

  await tab(page, 'Play');
  await claimFor(page, 'Efreet');
  await tap(page, 'genie 5: 5 dice');
  await twice(button(page, 'Roll for me'), 1);
  await expect(heading(page, 'Claim for Kid')).toBeVisible();

  await tab(page, 'Me');
  await tap(page, /^Efreet /);
  await twice(button(page, 'Add a trait').first());
  const more = await spotOn(button(page, 'More value'));
  await taps(more, more, more);
  await expect(page.getByRole('status', { name: 'value' })).toHaveText('6');
});

test('d0: two taps on one spot are one action', async ({ phonesAt }) => {
  const [page] = await phonesAt(d0Table({ Sam: {} }, { opponents: { Gunman: GUNMAN } }));
  const { twice } = await thumbOf(page);
  await chooseModel(page, 'Exact buyback');
  await tap(page, 'Sealed auction');
  await expect(button(page, 'Seal bid')).toBeVisible();
  await bid(page, 'Trickshot', 'Steady Hand');
  await tap(page, 'Seal bid');
  await twice(button(page, 'Read bids'), 0);
  await expect(verdict(page)).not.toContainText('wins');
  await tap(page, 'Announce');
  await expectSpent(page, 'Trickshot');
  await twice(button(page, 'End frame'), 0);
  await expect(page.getByText('Frame 2: a round of action')).toBeVisible();

  await tap(page, 'End frame');
  await tap(page, 'Buy back: Gunman');
  await twice(button(page, '2 points: buy back Steady Hand'));
  await expect(button(page, '2 points: buy back Trickshot')).toBeEnabled();
  await expect(button(page, '2 points: buy back Steady Hand')).toHaveCount(0);
});

test('a control that another phone’s change puts under the thumb lets the tap pass', async ({ phonesAt }) => {
  const [aino, ben] = await phonesAt(fantasyTable({ Aino: ['Efreet', 'Kid'], Ben: [] }, { phones: 2 }));
  await newConflict(aino, ['Efreet', 'Kid']);
  await tap(aino, 'entrapped 3: 3 dice');
  await tapDice(aino, [6, 5]);
  await claimFor(ben, 'Efreet');
  await expect(ben.getByText('Entered 6 5.')).toBeAttached();

  // Ben's thumb is on its way to Roll for me when Aino's last die turns it into I’m done.
  const { taps } = await thumbOf(ben);
  const spot = await spotOn(button(ben, 'Roll for me'));
  await ben.exposeFunction('tapNow', () => taps(spot));
  const tapped = ben.evaluate(async () => {
    while (document.querySelector('.die-keys')) await new Promise(requestAnimationFrame);
    await window.tapNow();
  });
  await tapDice(aino, [4]);
  await tapped;
  await expect(heading(ben, 'Claim for Efreet')).toBeVisible();
  await expect(button(ben, 'I’m done')).toBeEnabled();
  await closeClaiming(ben);
  await expect(aino.getByText('Efreet wins by 3')).toBeVisible();
});
