import { playToTheCard } from './support/alone.ts';
import { expectList } from './support/fantasy.ts';
import { expect, test } from './support/fixtures.ts';
import { inviteLink } from './support/sync.ts';
import { button, reloadWhenSaved, startTable, tap } from './support/table.ts';

const coach = (page) => page.getByRole('complementary', { name: 'Try it' });

async function expectNoTables(page) {
  await expect(button(page, 'Persistent Fantasy')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Persistent Fantasy')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Your tables' })).toHaveCount(0);
}

test('three taps give a first roll, with no network, and a restart keeps the game', async ({ newPhone }) => {
  const page = await newPhone();
  await page.goto('./');
  await expect(page.getByText('Ready offline')).toBeVisible();
  await page.context().setOffline(true);
  await tap(page, 'Persistent Fantasy');
  await tap(page, /^Grum/);
  await expect(coach(page)).toContainText('Orrow rolls for “toll-keeping abbess”');
  await expect(page.getByText(/the others judge which traits fit/)).toBeVisible();
  await tap(page, /^bridge troll 5/);
  await expect(coach(page)).toContainText('Equal dice cancel out');
  await expect(button(page, /^bridge troll 5.*barred/)).toBeVisible();

  await reloadWhenSaved(page);
  await tap(page, 'Leave');
  await expectNoTables(page);
  await tap(page, 'Persistent Fantasy');
  await tap(page, 'Back to “The Drowned Tollhouse”');
  await expect(button(page, /^bridge troll 5.*barred/)).toBeVisible();
});

test('one who loses every conflict ends on the List, and takes that to a real table', async ({ newPhone }) => {
  const page = await newPhone({ reducedMotion: 'reduce' });
  await page.goto('./#/try');
  await tap(page, /^Ilse/);
  await tap(page, 'I’m done');
  await expect(page.getByText(/^Losing earns a future/)).toBeVisible();
  await expect(page.getByText(/At 5 harm in all, you are out/)).toBeVisible();
  await tap(page, /^Take 4 harm/);
  await expect(page.getByRole('region', { name: 'The bride’s side' })).toBeVisible();
  await tap(page, /^Undo/);
  await tap(page, 'Accept');
  await expect(page.getByRole('region', { name: 'The kitchen' })).toBeVisible();
  await expectList(page, ['Ilse']);
  await tap(page, 'Back to the story');

  await playToTheCard(page, { timid: true });
  await expect(page.getByText('Ilse is on it, and will be back in turn.')).toBeVisible();
  await expect(page.getByRole('img', { name: 'The card of Ilse' })).toBeVisible();
  await tap(page, 'Start a table with Ilse');
  await page.getByLabel('Your name').fill('Aino');
  await tap(page, 'Start the table');
  await expect(page.getByRole('region', { name: 'People' })).toContainText('Aino');
  await expectList(page, ['Ilse', 'Ilse', 'Ilse']);
  await page.goto('./#/');
  await expect(page.getByRole('region', { name: 'Your tables' }).getByRole('listitem')).toHaveText([/Aino’s table/]);
  await tap(page, 'Persistent Fantasy');
  await expect(page.getByRole('heading', { name: 'The Dragon’s Will' })).toBeVisible();
});

test('real dice are tapped in, and refusing everything puts a character out', async ({ newPhone }) => {
  const page = await newPhone({ reducedMotion: 'reduce' });
  await page.goto('./#/try/fantasy/2');
  await page.getByLabel('I have real dice').check();
  await tap(page, /^Otso/);
  await tap(page, /^good manners 2/);
  await expect(page.getByText('Otso rolls 2 dice')).toBeVisible();
  await tap(page, 'Cancel');
  await tap(page, 'I’m done');
  await tap(page, 'Take 4 harm');
  await tap(page, 'Face Vernal');
  await tap(page, 'I’m done');
  await tap(page, 'Take 5 harm (out)');
  await expect(page.getByText(/fine after the thaw/)).toBeVisible();
  await tap(page, 'Your card');
  await tap(page, 'Finish');
  await expectNoTables(page);
});

test('three taps give a first bid in d0, which then teaches products, spending, a sacrifice and refresh', async ({
  newPhone,
}) => {
  const page = await newPhone({ reducedMotion: 'reduce' });
  await page.goto('./');
  await tap(page, 'd0');
  await tap(page, /^Vega/);
  await tap(page, /^Pilot/);
  await expect(coach(page)).toContainText('doubled for each attribute');
  await tap(page, /^Gives orders/);
  await expect(coach(page)).toContainText('Traits multiply, 8 × 4 = 32, so that even the smallest doubles your bid');
  await tap(page, 'That is my bid');
  await tap(page, 'Face Krill');
  await expect(coach(page)).toContainText('Spent traits say when they are back');
  await tap(page, /^Acrobat/);
  await tap(page, 'That is my bid');
  await tap(page, 'Pay, and win');
  await expect(page.getByText('Gone for good: My left hand.')).toBeVisible();
  await tap(page, 'Face Perpetua');
  await expect(coach(page)).toContainText('some of your traits are back');
  await expect(page.getByText('A known secret cannot be bid: “Afraid to be empty”.')).toBeVisible();
  await playToTheCard(page);
  await expect(page.getByRole('region', { name: 'Why a bid is a product' })).toBeVisible();
});

test('a game for one goes on after an invite is shown, and is then kept as a table', async ({ newPhone }) => {
  const page = await newPhone({ reducedMotion: 'reduce' });
  await page.goto('./#/try');
  await tap(page, /^Grum/);
  await inviteLink(page);
  await tap(page, 'Back to the story');
  await tap(page, 'I’m done');
  await expect(page.getByRole('region', { name: 'Orrow offers' })).toBeVisible();
  await tap(page, 'Leave');
  await expect(page.getByRole('heading', { name: 'Conflict', exact: true })).toBeVisible();
  await page.goto('./#/');
  await expect(page.getByRole('region', { name: 'Your tables' })).toContainText('The Drowned Tollhouse');
});

/** Taps whatever has the ring, as a newcomer would. */
async function followTheRing(page, taps) {
  await tap(page, 'Play the designer’s example');
  for (const name of taps) await page.locator('[data-next]').and(button(page, name)).click();
  await expect(button(page, 'Finish')).toBeVisible();
}

test('Rules leads through the efreet and the kid, and back', async ({ newPhone }) => {
  const page = await newPhone();
  await startTable(page, 'Aino');
  await tap(page, /^Rules/);
  await followTheRing(page, [
    ...['New conflict', 'Efreet on side A', 'Kid on side B', 'Roll dice', /^genie 5/, ...'64332'],
    ...['Use their weakness', /^Efreet’s entrapped 3/, ...'321'],
    ...['Join a side', 'Guardian spirit on side B', /^protect the kid 6/, ...'433221'],
    ...['Use their weakness', /^Kid’s naive 3/, ...'542', 'We’re done'],
    ...['1 on Kid', 'Accept', 'Accept'],
  ]);
  await expect(page.getByText('Efreet wins by 3')).toBeVisible();
  await expectList(page, ['Guardian spirit', 'Kid']);
  await tap(page, 'Finish');
  await expect(page.getByRole('heading', { name: 'Rules', exact: true })).toBeVisible();
  await page.goto('./#/');
  await expect(page.getByRole('region', { name: 'Your tables' }).getByRole('listitem')).toHaveCount(1);
});

test('the gunman and the gymnast need no table', async ({ newPhone }) => {
  const page = await newPhone();
  await page.goto('./#/try/d0');
  const bids = ['Show the traits', /^Trickshot/, /^Steady Hand/, 'Gymnast', /^Fast Reflexes/, /^Fit as a Fiddle/];
  await followTheRing(page, [...bids, 'Announce', 'End frame', 'End frame']);
  await expect(page.getByText(/^Gunman beat Gymnast, thanks to Trickshot/)).toBeVisible();
  await expect(button(page, /^Fast Reflexes/)).toHaveAttribute('aria-pressed', 'false');
});
