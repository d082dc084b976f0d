import { findAuction } from '../../games/d0/auctions.ts';
import type { D0State, FinalBid } from '../../games/d0/state.ts';
import { t } from '../../words/t.ts';
import type { Flash, FlashesOf } from '../context/flash.ts';
import { nameOf, traitName } from '../context/names.ts';
import { outcomeText } from './phrases.ts';
import { shortWorth } from './Worth.tsx';

/** As many as fit a small phone. A longer bid shows its last, with the value of all before them. */
const MOST_STEPS = 5;
const MOST_BIDS = 4;

function stepsOf(state: D0State, { character, traits, sacrifices }: FinalBid): [string, string][] {
  const parts = [
    ...traits
      .filter(({ struck }) => struck === null)
      .map(({ name, doublings }) => ({ text: traitName(state.characters[character], name), doublings })),
    ...sacrifices.filter(({ doublings }) => doublings),
  ];
  let sum = 0;
  const steps = parts.map(({ text, doublings }): [string, string] => {
    sum += doublings ?? 0;
    return [`${text} ×${shortWorth(doublings ?? 0)}`, shortWorth(sum)];
  });
  return steps.length > 0 ? steps.slice(-MOST_STEPS) : [['', '0']];
}

export const flashes: FlashesOf<D0State> = ({ before, state, events }, stage) =>
  (before.auctions === state.auctions ? [] : state.auctions).flatMap((auction): Flash | [] => {
    const { id, clock, outcome, seal } = auction;
    if (clock !== stage || findAuction(before, id)?.outcome || !outcome) return [];
    if (!events.some((event) => event.id === outcome.id)) return [];
    // In the order of bidding, which gives nothing away.
    const shown = outcome.bids
      .toSorted((a, b) => +(a.character === outcome.winner) - +(b.character === outcome.winner))
      .slice(-MOST_BIDS);
    const bids = outcome.bids
      .filter((bid) => shown.includes(bid))
      .map((bid) => ({ character: bid.character, name: nameOf(state, bid.character), steps: stepsOf(state, bid) }));
    return {
      kind: 'verdict',
      who: [outcome.winner],
      heading: seal ? t('The seals are broken') : t('The bids are in'),
      text: outcomeText(state, outcome),
      bids: seal ? bids : undefined,
    };
  });
