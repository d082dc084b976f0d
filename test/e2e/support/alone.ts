import { button } from './table.ts';

/** The first of these that is on the screen and can be used. */
const first = (page, ...selectors) =>
  page.locator(selectors.map((one) => `${one}:not([aria-disabled])`).join()).first();

/**
 * Plays a game for one up to its card, by whatever is on the screen. A `timid` player stops at once and accepts what
 * is offered. Any other rolls or bids all of their own, and refuses what they can.
 */
export async function playToTheCard(page, { timid = false, before = async () => {} } = {}) {
  const card = button(page, 'Your card');
  const claim = first(page, '.claims .from-trait .claim-whole > button', '.tile[aria-pressed=false]');
  const ways = [
    ...(timid ? [] : [claim]),
    button(page, timid ? /^(Accept|Pay, and win)/ : /^(Take \d+ harm|Refuse, and lose)/),
    page.locator('.saying').nth(timid ? 0 : 1),
    button(page, /^Face /),
    button(page, /^(I’m done|That is my bid|Bid nothing)/).and(page.locator(':not([aria-disabled])')),
  ];
  for (;;) {
    await ways
      .reduce((any, way) => any.or(way), card)
      .first()
      .waitFor();
    await before();
    if (await card.isVisible()) return card.click();
    for (const way of ways) {
      if (!(await way.isVisible())) continue;
      // The app may move first, and take the button away.
      await way.click({ timeout: 1_000 }).catch(() => {});
      break;
    }
  }
}
