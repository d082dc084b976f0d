import { expectList } from './support/fantasy.ts';
import { expect, test } from './support/fixtures.ts';
import { button, reloadWhenSaved, tap } from './support/table.ts';

/** Taps whatever has the ring, as a newcomer would. */
async function followTheRing(page, game, taps) {
  await page.goto('./');
  await tap(page, 'Try it');
  await tap(page, new RegExp(`^${game}`));
  for (const name of taps) await page.locator('[data-next]').and(button(page, name)).click();
  await expect(button(page, 'Finish')).toBeVisible();
}

async function expectThrownAway(page) {
  await tap(page, 'Finish');
  await expect(button(page, 'Try it')).toBeVisible();
  await reloadWhenSaved(page);
  await expect(page.getByText('Ready offline')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Your tables' })).toHaveCount(0);
}

test('Try it leads through the efreet and the kid', async ({ newPhone }) => {
  const page = await newPhone();
  await followTheRing(page, 'Persistent Fantasy', [
    ...['New conflict', 'Efreet on side A', 'Kid on side B', 'Roll dice', /^genie 5/, ...'64332'],
    ...['Use their weakness', /^Efreet’s entrapped 3/, ...'321'],
    ...['Join a side', 'Guardian spirit on side B', /^protect the kid 6/, ...'433221'],
    ...['Use their weakness', /^Kid’s naive 3/, ...'542', 'We’re done'],
    ...['1 on Kid', 'Accept', 'Accept'],
  ]);
  await expect(page.getByText('Efreet wins by 3')).toBeVisible();
  await expectList(page, ['Guardian spirit', 'Kid']);
  await expectThrownAway(page);
});

test('Try it leads through the gunman and the gymnast', async ({ newPhone }) => {
  const page = await newPhone();
  const bids = ['Show the traits', /^Trickshot/, /^Steady Hand/, 'Gymnast', /^Fast Reflexes/, /^Fit as a Fiddle/];
  await followTheRing(page, 'd0', [...bids, 'Announce', 'End frame', 'End frame']);
  await expect(page.getByText(/^Gunman beat Gymnast, thanks to Trickshot/)).toBeVisible();
  await expect(button(page, /^Fast Reflexes/)).toHaveAttribute('aria-pressed', 'false');
  await expectThrownAway(page);
});
