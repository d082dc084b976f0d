// Words that the screens and the chronicle share.
import { count, listed } from '../../table/words.ts';
import type { Model } from './models.ts';
import { bidDoublings } from './offer.ts';
import { nameOf } from './sheet.ts';
import type { Attribute, D0State, FinalBid, Outcome } from './state.ts';
import { leadOf, worthText } from './value.ts';

export const MODEL_NAMES: Record<Model, string> = {
  direct: 'Direct expiration',
  approximate: 'Approximate expiration',
  exact: 'Exact buyback',
  inexact: 'Inexact buyback',
  blind: 'Blind-auction buyback',
};

export const attributeText = ({ says, text }: Attribute): string => `${says ? `${says}: ` : ''}${text || 'unnamed'}`;

export const valueText = (bid: FinalBid): string => worthText(bidDoublings(bid));

/** "Gunman wins, 16 against 8, by 1 doubling". */
export function outcomeText(
  state: D0State,
  { bids, winner, margin }: Pick<Outcome, 'bids' | 'winner' | 'margin'>,
  wins: string = 'wins',
): string {
  const [best = 0, next] = bids.map(bidDoublings).sort((a, b) => b - a);
  const who = `${nameOf(state, winner)} ${wins}`;
  if (next === undefined) return `${who} unopposed, with ${worthText(best)}`;
  if (margin === 0) return `${who} a tie at ${worthText(best)}, by the ST’s choice`;
  return `${who}, ${worthText(best)} against ${worthText(next)}, by ${count(margin, 'doubling')}`;
}

/** How the bids stand, before the announcement. */
export function leadText(state: D0State, bids: readonly FinalBid[]): string {
  const { leaders, margin } = leadOf(bids, bidDoublings);
  const [first] = leaders;
  if (!first) return 'No bids yet';
  const names = listed(leaders.map(({ character }) => nameOf(state, character)));
  if (leaders.length > 1) return `${names} are tied at ${valueText(first)}`;
  return bids.length > 1 ? `${names} leads by ${count(margin, 'doubling')}` : `${names} bids ${valueText(first)}`;
}
