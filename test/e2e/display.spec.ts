import { bid, bidder, startD0, writeCharacter } from './support/d0.ts';
import { claim, claimFor, makeCharacter, newConflict } from './support/fantasy.ts';
import { expect, test } from './support/fixtures.ts';
import { inviteLink } from './support/sync.ts';
import { reloadWhenSaved, startTable, tab, tap } from './support/table.ts';

async function displayFor(host, newPhone) {
  const tablet = await newPhone({ viewport: { width: 1180, height: 820 } });
  await tablet.goto(await inviteLink(host));
  await tap(tablet, 'Use as the table display');
  return tablet;
}

test('a tablet with no seat shows the conflict and the List, large', async ({ newPhone }) => {
  const aino = await newPhone();
  await startTable(aino, 'Aino');
  const tablet = await displayFor(aino, newPhone);
  for (const name of ['Efreet', 'Kid']) await makeCharacter(aino, name);
  await tab(aino, 'Play');
  await newConflict(aino, ['Efreet', 'Kid']);
  await claim(aino, 'genie 5', [6, 4, 3, 3, 2]);
  await claimFor(aino, 'Kid');
  await claim(aino, 'naive 3', [3, 2, 1]);
  await expect(tablet.getByRole('img', { name: 'Efreet has 6 4 3 left' })).toBeVisible();
  await tap(aino, 'Close the claiming');

  await reloadWhenSaved(tablet);
  await expect(tablet.getByText('Efreet wins by 3')).toBeVisible();
  const entry = tablet.getByRole('region', { name: 'The List' }).getByText('Kid');
  expect(await entry.evaluate((node) => Number.parseFloat(getComputedStyle(node).fontSize))).toBeGreaterThanOrEqual(32);
  await tab(aino, 'Table');
  await expect(aino.getByRole('region', { name: 'People' }).getByRole('listitem')).toHaveCount(1);
});

test('it shows an open auction, and nothing of a sealed bid', async ({ newPhone }) => {
  const sam = await newPhone();
  await startD0(sam);
  const tablet = await displayFor(sam, newPhone);
  await writeCharacter(sam, 'Gunman', 'Trickshot (revolver; quickdraw)\nSteady Hand');
  await bidder(sam, 'Gunman').click();
  await bid(sam, 'Trickshot');
  await expect(tablet.getByRole('region', { name: 'Gunman' })).toContainText('Trickshot');
  await tap(sam, 'Announce');

  await tap(sam, 'Sealed auction');
  await bid(sam, 'Steady Hand');
  await tap(sam, 'Seal bid');
  await expect(tablet.getByRole('region', { name: 'Gunman' })).toContainText(/sealed/i);
  await expect(tablet.getByText('Steady Hand')).toHaveCount(0);
});
