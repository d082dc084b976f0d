import { GUNMAN, GYMNAST, VETERAN } from '../d0/sheets.ts';
import { textSizer } from './support/audit.ts';
import { bid, bidCard, bidder, expectSpent, tile, verdict, writeCharacter } from './support/d0.ts';
import { keyboardOf } from './support/keyboard.ts';
import { expect, test } from './support/stored.ts';
import { button, startTable, tab, tap } from './support/table.ts';
import { d0Table } from './support/tables.ts';

const duel = () => d0Table({ Sam: { Gymnast: GYMNAST } }, { opponents: { Gunman: GUNMAN } });

/** Runs in the page: the words that lie on more than one line. */
function brokenWords() {
  const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  const broken = [];
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    // A subtitle that ends in an ellipsis has two boxes for each word.
    if (text.parentElement.closest('.spoken, .screen-title > p')) continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) broken.push(word);
    }
  }
  return broken;
}

test('two bidders with two traits each take 8 taps, the end of the frame included', async ({ phonesAt }) => {
  const [page] = await phonesAt(duel());
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener('click', () => window.taps++);
  });
  await bidder(page, 'Gunman').click();
  await bid(page, 'Trickshot', 'Steady Hand');
  await bidder(page, 'Gymnast').click();
  await bid(page, 'Fast Reflexes', 'Fit as a Fiddle');
  await tap(page, 'Announce');
  await expect(verdict(page)).toHaveText('Gunman wins, 16 against 8.');
  await tap(page, 'End frame');
  await expect(page.getByText('Frame 2: a round of action')).toBeVisible();
  await expect(verdict(page)).toBeEmpty();
  await expect(page.getByText('Gunman beat Gymnast, thanks to Trickshot and Steady Hand.')).toBeVisible();
  expect(await page.evaluate(() => window.taps)).toBe(8);

  await tab(page, 'World');
  await tap(page, 'Chronicle');
  await expect(
    page.getByText(/Gunman bid Trickshot and Steady Hand, worth 16\..*Gunman won, 16 against 8/),
  ).toBeVisible();
});

test('by keyboard alone: a tie, a raise by sacrifice, its price, and the result in a live region', async ({
  phonesAt,
}) => {
  const [page] = await phonesAt(duel());
  const { reach, press } = keyboardOf(page);
  await press(bidder(page, 'Gymnast'), tile(page, 'Acrobat'), bidder(page, 'Gunman'), tile(page, 'Trickshot'));
  await expect(verdict(page)).toHaveText('Gymnast and Gunman are tied at 8.');
  await press(button(page, 'Announce'), button(page, 'Let them raise'), button(page, 'Sacrifice'));
  await reach(page.getByLabel('What they give up'));
  await page.keyboard.type('My right hand\n');
  await expect(bidCard(page, 'Gunman')).toContainText('needs a price');
  await press(button(page, 'Announce'), button(page, '×4'));
  await expect(verdict(page)).toContainText('Gunman leads, 32 against 8.');
  await press(button(page, 'Announce'));
  await expect(verdict(page)).toHaveText('Gunman wins, 32 against 8.');

  await tab(page, 'Cast');
  await tap(page, /^Gunman/);
  await expect(page.getByRole('region', { name: 'Wounds and sacrifices' })).toContainText('My right hand');
});

test('two copies of a character are merged from the menu, and the sheet settles what differs', async ({ phonesAt }) => {
  const [page] = await phonesAt(d0Table({ Sam: { Doc: 'Medic, Calm +', Doctor: 'Medic, Calm ++' } }), { at: 'cast' });
  for (const step of [/^Doctor/, 'More', /^Merge/, 'Doc', /^Keep Calm, ×4/]) await tap(page, step);
  await expect(page.getByRole('region', { name: 'Which Calm?' })).toBeHidden();
  await expect(page.getByRole('region', { name: 'Primary' }).getByRole('listitem')).toHaveText([
    /^Medic.*×2/,
    /^Calm.*×4/,
  ]);
});

test('18 traits, their attributes and two bids fit on a phone, no name breaks at large text, and 2^72 shows every digit at 320 px', async ({
  phonesAt,
}) => {
  const [page] = await phonesAt(d0Table({ Sam: {} }, { opponents: { Gunman: GUNMAN } }));
  await bid(page, 'Trickshot', 'Steady Hand');
  await writeCharacter(page, 'Sergeant', VETERAN);
  await bid(page, 'Night Owl', 'Poker Face');
  for (const whole of [
    bidCard(page, 'Gunman'),
    bidCard(page, 'Sergeant'),
    tile(page, 'Professional Soldier').getByText('plays by the rules · 800 hours on the rifle range'),
    tile(page, 'Inheritance'),
  ]) {
    await expect(whole).toBeInViewport({ ratio: 1 });
  }
  const sizeText = await textSizer(page);
  await sizeText(2);
  expect(await page.evaluate(brokenWords)).toEqual([]);
  await expect(bidCard(page, 'Gunman')).toBeInViewport({ ratio: 0.5 });
  await sizeText(1);
  await tap(page, 'End frame');
  await expect(page.getByText('The auction was not announced')).toBeVisible();
  await tap(page, 'More');
  await tap(page, /^Call it off/);

  await page.setViewportSize({ width: 320, height: 568 });
  const names = Array.from('ABCDEFGHIJKLMNOPQR', (letter) => `Might ${letter}`);
  await writeCharacter(page, 'Titan', names.map((name) => `${name} +++`).join(', '), 'Opponent');
  await bid(page, ...names);
  await tap(page, 'Announce');
  await expectSpent(page, 'Might A');
  await expect(verdict(page)).toHaveText('Titan wins unopposed, with 4,722,366,482,869,645,213,696.');
  await tap(page, 'Hide the traits');
  await expect(bidCard(page, 'Titan').getByText('4,722,366,482,869,645,213,696')).toBeInViewport({ ratio: 1 });
});

for (const [game, own, other] of [
  ['d0', 'auction.announce', 'conflict.claim'],
  ['Persistent Fantasy', 'conflict.claim', 'auction.announce'],
]) {
  test(`a table of ${game} runs none of the other game’s code`, async ({ newPhone }) => {
    const page = await newPhone();
    await page.coverage.startJSCoverage();
    await startTable(page, 'Sam', { game });
    await tab(page, 'Play');
    await expect(button(page, 'Play')).toHaveAttribute('aria-current', 'page');
    const code = (await page.coverage.stopJSCoverage()).map(({ source }) => source).join();
    expect([code.includes(own), code.includes(other)]).toEqual([true, false]);
  });
}
