import { type D0Scene, NO_USE_IN } from '../../../games/d0/alone/script.ts';
import { marginOf, sacrificePrice } from '../../../games/d0/alone/st.ts';
import { appraiseAll } from '../../../games/d0/announce.ts';
import { isAvailable, spentTraits } from '../../../games/d0/sheet.ts';
import type { Auction, D0State } from '../../../games/d0/state.ts';
import { t } from '../../../words/t.ts';
import type { Hint } from '../../context/tour.ts';
import type { InRound } from '../../tour/alone.tsx';
import { factorsOf, productOf } from './product.ts';

export type InAuction = InRound<D0Scene, Auction>;

/** The rule that applies for the first time, or else what is left to do. */
function advice(state: D0State, { progress: { hero, played }, round: { scene, foe, contest } }: InAuction): string {
  const bids = appraiseAll(state, contest);
  const [own, theirs] = [hero, foe.id].map((id) => bids.find(({ character }) => character === id));
  const [factors, sheet, { name }] = [factorsOf(own), state.characters[hero], foe];
  const [bid, margin] = [productOf(factors), marginOf(state, contest, hero)];

  const latest = own?.traits.at(-1);
  if (latest?.struck)
    return t(
      '“{attribute}” is no use here, so that trait is out. A real storyteller would question your other traits too.',
      { attribute: latest.struck },
    );
  const price = own?.sacrifices.at(-1)?.doublings;
  if (price === 0) return t('The storyteller refuses: one such sacrifice is enough.');
  if (price)
    return t('The storyteller prices your sacrifice at ×{worth}, to be paid win or lose. You bid {bid}.', {
      worth: productOf([price]),
      bid,
    });
  if (factors.length === 0) {
    const back = sheet?.traits.filter((trait) => trait.uses > 0 && isAvailable(trait)) ?? [];
    if (back.length > 0) return `${scene.stake} ${t('Two frames have passed, so some of your traits are back.')}`;
    if (sheet && spentTraits(sheet).length > 0)
      return `${scene.stake} ${t('A new scene is a new frame. Spent traits say when they are back.')}`;
    return `${scene.stake} ${t('{name} bids {bid}. Tap a trait that would help you.', { name, bid: productOf(factorsOf(theirs)) })}`;
  }
  if (played.length === 0 && factors.length === 1)
    return t(
      'A trait is worth 2, doubled for each attribute (the small print under it). This one is worth {bid}. Add another.',
      {
        bid,
      },
    );
  if (played.length === 0 && factors.length === 2)
    return t(
      'Traits multiply, {bid}, so that even the smallest doubles your bid. Added to a big bid, it would hardly count.',
      {
        bid,
      },
    );
  if (factors.length === 1 && foe.secrets.length > 0 && played.some(({ result }) => result.tells))
    return t('You have learnt the secret, so {name} cannot spring it on you. You bid {bid}.', { name, bid });
  if (margin > 0)
    return played.length < 2
      ? t('You lead with {bid}. Keep something for the next scene: a second tap takes a trait back.', { bid })
      : t('You lead with {bid}.', { bid });
  const standing =
    margin === 0
      ? t('{name} raises whenever you lead, and here wins a tie.', { name })
      : t('{name} bids {theirs}.', { name, theirs: productOf(factorsOf(theirs)) });
  if (!sacrificePrice(state, contest, hero)) return `${standing} ${t('Only a higher bid wins.')}`;
  const hasMore = sheet?.traits.some(
    (trait, at) =>
      at !== NO_USE_IN[scene.kind] && isAvailable(trait) && !own?.traits.some((held) => held.trait === trait.id),
  );
  return `${standing} ${hasMore ? t('Bid more, or stop and hear the price of winning.') : t('No trait is left to help: stop, and hear the price of winning.')}`;
}

export const hint = (state: D0State, inAuction: InAuction): Hint => ({ say: advice(state, inAuction) });
