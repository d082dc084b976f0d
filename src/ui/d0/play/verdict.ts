import { leadText, outcomeText } from '../../../games/d0/phrases.ts';
import { hasSealed } from '../../../games/d0/sealed.ts';
import { nameOf } from '../../../games/d0/sheet.ts';
import type { Auction, D0State, FinalBid } from '../../../games/d0/state.ts';
import { count, listed } from '../../../table/words.ts';
import { t } from '../../../words/t.ts';

/** One line on how an auction stands. `seen` is null where its bids are secret. */
export function verdictOf(state: D0State, auction: Auction | undefined, seen: readonly FinalBid[] | null): string {
  if (!auction) return '';
  if (auction.outcome) return `${outcomeText(state, auction.outcome)}.`;
  const { round, raisers, bids, seal } = auction;
  const raise = round > 0 ? ` After a tie, ${listed(raisers.map((id) => nameOf(state, id)))} may raise.` : '';
  if (seen) return `${leadText(state, seen)}.${raise}`;
  if (seal?.read) return t('The ST is reading the sealed bids.');
  return `Sealed auction: ${count(bids.filter((bid) => hasSealed(auction, bid)).length, 'bid')} in.${raise}`;
}

/** For when frames have ended: a bid is spent only by its announcement, so one that is open goes on. */
export const endedText = (said: string, open: Auction | undefined): string =>
  open ? t('{said} The auction was not announced: it is still open, and nothing is spent.', { said }) : said;
