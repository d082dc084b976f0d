import type { Auction, D0State, FinalBid } from '../../../games/d0/state.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { leadText, outcomeText } from '../phrases.ts';

/** One line on how an auction stands. `seen` is null where its bids are secret. */
export function verdictOf(state: D0State, auction: Auction | undefined, seen: readonly FinalBid[] | null): string {
  if (!auction) return '';
  if (auction.outcome) return outcomeText(state, auction.outcome);
  const { round, raisers, bids, seal } = auction;
  const raise =
    round > 0 ? ` ${t('After a tie, {names} may raise.', { names: raisers.map((id) => nameOf(state, id)) })}` : '';
  if (seen) return `${leadText(state, seen)}${raise}`;
  if (seal?.read) return t('The ST is reading the sealed bids.');
  // After a tie, a bid that is not raised still stands.
  const n = bids.filter(({ envelopes }) => envelopes.length > 0).length;
  return `${t('Sealed auction: {n, plural, one {# bid} other {# bids}} in.', { n })}${raise}`;
}

/** The game's word, which says nothing by itself. */
export const frameText = (frame: number): string => t('Frame {frame}: a round of action', { frame });

export const frameEndedText = (frame: number): string =>
  t('Frame {frame} is over. As frames pass, spent traits come back.', { frame });

/** For when frames have ended: a bid is spent only by its announcement, so one that is open goes on. */
export const endedText = (said: string, open: Auction | undefined): string =>
  open ? `${said} ${t('The auction was not announced: it is still open, and nothing is spent.')}` : said;
