import { fromBase64Url } from '../../src/log/base64url.ts';
import { GUNMAN, GYMNAST } from '../d0/sheets.ts';
import { bid, bidCard, bidder, expectAvailable, expectSpent, tile, verdict } from './support/d0.ts';
import { storageOf } from './support/storage.ts';
import { expect, test } from './support/stored.ts';
import { button, reloadWhenSaved, tab, tap } from './support/table.ts';
import { d0Table } from './support/tables.ts';

const GUNMAN_WINS = 'Gunman wins, 16 against 8.';

const seatThree = () => d0Table({ Sam: {}, Aino: { Gunman: GUNMAN }, Ben: { Gymnast: GYMNAST } }, { phones: 3 });

async function strikeSoldier(st) {
  await tap(bidCard(st, 'Gunman'), /^Professional Soldier/);
  await tap(st, '800 hours on the rifle range');
  await expect(verdict(st)).toHaveText('Gunman leads, 16 against 8.');
}

test('the gunman and the gymnast, open and then sealed', async ({ phonesAt }) => {
  const [st, aino, ben] = await phonesAt(seatThree());

  await bidder(aino, 'Gunman').click();
  await tap(aino, 'I try to…');
  await aino.getByLabel('What they attempt').fill('Draws and fires');
  await tap(aino, 'Tell the table');
  await bid(aino, 'Trickshot', 'Steady Hand', 'Professional Soldier');
  await expect(verdict(ben)).toHaveText('Gunman bids 128.');
  await expect(bidCard(ben, 'Gunman')).toContainText('Draws and fires');
  await bid(ben, 'Fast Reflexes', 'Fit as a Fiddle');
  await strikeSoldier(st);
  await expect(bidCard(aino, 'Gunman')).toContainText('struck out: 800 hours on the rifle range');
  for (const pressed of ['false', 'true']) {
    await tile(aino, 'Professional Soldier').click();
    await expect(tile(aino, 'Professional Soldier')).toHaveAttribute('aria-pressed', pressed);
    await expect(tile(aino, 'Professional Soldier').getByText('Professional Soldier')).toHaveCSS(
      'text-decoration-line',
      'line-through',
    );
  }
  await tap(st, 'Announce');
  for (const page of [st, aino, ben]) await expect(verdict(page)).toHaveText(GUNMAN_WINS);
  await expectSpent(aino, 'Trickshot', 'back in 2 frames');
  await expectAvailable(aino, 'Professional Soldier');
  await tap(bidCard(st, 'Gymnast'), 'Consequence');
  await tap(st, 'Record “Wounded”');
  await tab(ben, 'Me');
  await expect(ben.getByRole('region', { name: 'Wounds and sacrifices' })).toContainText('Wounded');
  await tab(ben, 'Play');

  await tap(st, 'More');
  await tap(st, 'Rest: refresh everything');
  await tap(st, 'Sealed auction');
  for (const page of [aino, ben]) await expect(button(page, 'Seal bid')).toBeVisible();
  await bid(aino, 'Trickshot', 'Steady Hand', 'Professional Soldier');
  await reloadWhenSaved(aino);
  await expect(bidder(aino, 'Gunman')).toHaveText('Gunman 128');
  await tap(aino, 'Seal bid');
  await bid(ben, 'Fast Reflexes', 'Fit as a Fiddle');
  await tap(ben, 'Seal bid');
  for (const page of [st, ben]) await expect(verdict(page)).toHaveText('Sealed auction: 2 bids in.');
  for (const page of [st, ben]) await expect(bidCard(page, 'Gunman')).toHaveText(/^Gunman\s*Sealed$/);
  await aino.close();
  await tap(st, 'Read bids');
  await strikeSoldier(st);
  await expect(verdict(ben)).toHaveText('The ST is reading the sealed bids.');

  await expect.poll(async () => (await storageOf(ben)).events.at(-1).type).toBe('auction.read');
  const { events, keys, local } = await storageOf(ben);
  const sealed = events.slice(events.findIndex(({ type }) => type === 'auction.seal') + 1);
  expect(sealed.map(({ type }) => type)).toEqual(['bid.seal', 'bid.seal', 'auction.read']);
  const gunman = events.find(({ body }) => body.name === 'Gunman').id;
  const { text } = sealed.find(({ body }) => body.character === gunman).body;
  const held = JSON.stringify([sealed, local]) + Buffer.from(fromBase64Url(text)).toString('latin1');
  // Each of his traits has an id that begins so, as the open auction's events show.
  expect(JSON.stringify(events)).toContain(`${gunman}:`);
  for (const telltale of [`${gunman}:`, 'Trickshot', 'rifle']) expect(held).not.toContain(telltale);
  expect([keys.length, (await storageOf(st)).keys.length]).toEqual([0, 1]);
  await expectAvailable(st, 'Trickshot');

  await tap(st, 'Announce');
  await expect(verdict(ben)).toHaveText(GUNMAN_WINS);
  await expect(bidCard(ben, 'Gunman')).toContainText('Trickshot');
  await expectSpent(ben, 'Fast Reflexes');
});

test('a sealed tie is raised with a sacrifice, which the ST prices unseen', async ({ phonesAt }) => {
  const [st] = await phonesAt(d0Table({ Sam: {} }, { opponents: { Gymnast: GYMNAST, Gunman: GUNMAN } }));
  await tap(st, 'Sealed auction');
  await expect(button(st, 'Seal bid')).toBeVisible();
  await bidder(st, 'Gunman').click();
  await bid(st, 'Trickshot');
  await expect(button(st, 'Read bids')).toBeDisabled();
  await tap(st, 'Seal bid');
  await bidder(st, 'Gymnast').click();
  await bid(st, 'Acrobat');
  for (const step of ['Seal bid', 'Read bids', 'Announce', 'Let them raise']) await tap(st, step);
  await tile(st, 'Acrobat').click();
  await expect(st.getByText('A raise can only add to a bid.')).toBeVisible();
  await tap(st, 'Sacrifice');
  await tap(st, 'Give up a trait for good');
  await tap(st.getByRole('dialog'), 'Fast Reflexes');
  for (const step of ['Offer it', 'Seal bid', 'Read bids', 'Announce']) await tap(st, step);
  await expect(st.getByRole('dialog')).toContainText('loses the trait Fast Reflexes for good');
  for (const step of ['×8', 'Announce']) await tap(st, step);
  await expect(verdict(st)).toHaveText('Gymnast wins, 64 against 8.');
  await expect(tile(st, 'Fast Reflexes')).toBeHidden();
});

test('with the ST’s phone lost, a player runs the sealed auction again and types in a bid', async ({ phonesAt }) => {
  const [st, aino, ben] = await phonesAt(seatThree());
  await tap(st, 'Sealed auction');
  await expect(button(ben, 'Seal bid')).toBeVisible();
  await bid(ben, 'Acrobat');
  await tap(ben, 'Seal bid');
  await expect(verdict(aino)).toHaveText('Sealed auction: 1 bid in.');
  for (const page of [st, ben]) await page.close();

  await tap(aino, 'More');
  await aino.getByLabel('Stand in for the ST').check();
  await tap(aino, /^Run it again, sealed/);
  await expect(bidCard(aino, 'Gymnast')).toContainText('Not sealed yet');
  await bid(aino, 'Trickshot', 'Steady Hand');
  await tap(aino, 'Seal bid');
  await tap(aino, 'Read bids');
  await expect(bidCard(aino, 'Gymnast')).toContainText('No bid has arrived');
  await bidder(aino, 'Gymnast').click();
  await bid(aino, 'Fast Reflexes', 'Fit as a Fiddle');
  await tap(aino, 'Seal bid');
  await expect(verdict(aino)).toHaveText('Gunman leads, 16 against 8.');
  await tap(aino, 'Announce');
  await expect(verdict(aino)).toHaveText(GUNMAN_WINS);
  await expectAvailable(aino, 'Acrobat');
});

test('first taps made together share an auction, and a sealed tie tells each phone the truth', async ({ phonesAt }) => {
  const [st, aino, ben] = await phonesAt(seatThree());
  const undo = async (page, step) => {
    await tap(page, 'More');
    await tap(page, `Undo ${step}`);
  };
  await Promise.all([bid(aino, 'Trickshot'), bid(ben, 'Fast Reflexes')]);
  for (const page of [st, aino, ben]) await expect(verdict(page)).toHaveText('Gunman leads, 8 against 2.');
  await undo(aino, 'a change to a bid');
  await expect(verdict(st)).toHaveText('Gymnast bids 2.');
  await tap(st, 'More');
  await tap(st, /^Run it again, sealed/);
  await expect(st.getByText('No bid yet from').locator('..')).toContainText('Gunman');

  await expect(button(aino, 'Seal bid')).toBeVisible();
  await bid(aino, 'Trickshot', 'Professional Soldier', 'Grudge');
  await undo(aino, 'a change to a bid');
  await expectAvailable(aino, 'Grudge');
  await tap(aino, 'Seal bid');
  await bid(ben, 'Acrobat');
  await tap(ben, 'Seal bid');
  await expect(verdict(st)).toHaveText('Sealed auction: 2 bids in.');
  await tap(st, 'Read bids');
  await expect(ben.getByText('then seal the bid')).toHaveCount(0);
  for (const part of [/^Trickshot/, /^Professional Soldier/]) {
    await tap(bidCard(st, 'Gunman'), part);
    await tap(st, 'The trait does not apply');
  }
  await undo(st, 'a ruling');
  await expect(verdict(st)).toContainText('are tied at 8');
  for (const step of ['Announce', 'Let them raise']) await tap(st, step);
  await expect(verdict(aino)).toContainText('2 bids in. After a tie');
  await expect(bidder(aino, 'Gunman')).toHaveText('Gunman 8');
  await expect(tile(aino, 'Trickshot')).toContainText('struck out');

  for (const step of ['Read bids', 'Announce', 'Gymnast wins', 'Sealed auction']) await tap(st, step);
  await expect(button(aino, 'Seal bid')).toBeVisible();
  await tap(st, 'Seal bid');
  for (const step of ['a sealed bid', 'sealing an auction', 'an announcement']) await undo(st, step);
  await expect(bidCard(st, 'Gunman')).toContainText('struck out');

  await tap(st, 'More');
  await tap(st, /^Run it again, sealed/);
  await expect(bidCard(ben, 'Gymnast')).toContainText('Not sealed yet');
  await st.close();
  await tap(ben, 'Seal bid');
  await expect(bidCard(ben, 'Gymnast')).toContainText('Not with the ST yet');
});
