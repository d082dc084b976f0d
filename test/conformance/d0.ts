import { returnFrame, rollReturns, settleStake, usualNumbers } from '../../src/games/d0/models.ts';
import { leadOf, totalDoublings, traitDoublings, worth } from '../../src/games/d0/value.ts';

function auction({ bids }) {
  const doublingsOf = ({ traits }) =>
    totalDoublings(traits.map(({ attributes, applies }) => traitDoublings(attributes, applies)));
  const { leaders, margin } = leadOf(bids, doublingsOf);
  return {
    values: Object.fromEntries(bids.map((bid) => [bid.id, String(worth(doublingsOf(bid)))])),
    winner: leaders.length === 1 ? leaders[0].id : null,
    margin,
  };
}

export const d0Answers = {
  auction,
  direct: ({ rate, spentIn }) => returnFrame(rate, spentIn),
  approximate: ({ rate, roll }) => rollReturns(usualNumbers(rate).under, roll),
  blind: ({ bid, roll }) => settleStake(bid, roll),
};
