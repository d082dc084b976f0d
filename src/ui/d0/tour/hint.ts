import type { D0Scene } from '../../../games/d0/alone/script.ts';
import { marginOf } from '../../../games/d0/alone/st.ts';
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
      '“{attribute}” is no use here. A trait counts only if all its attributes apply, so this one is left out.',
      { attribute: latest.struck },
    );
  if (own?.sacrifices.at(-1)?.doublings === 0) return t('The ST refuses: one such sacrifice is enough.');
  if (factors.length === 0) {
    const back = sheet?.traits.filter((trait) => trait.uses > 0 && isAvailable(trait)) ?? [];
    if (back.length > 0)
      return `${scene.stake} ${t('Two frames have passed, so your Primary traits from the first scene have refreshed.')}`;
    if (sheet && spentTraits(sheet).length > 0)
      return `${scene.stake} ${t('What you have bid is spent for now. Each trait says when it comes back.')}`;
    return `${scene.stake} ${t('{name} bids {bid}. Tap a trait that would help you.', { name, bid: productOf(factorsOf(theirs)) })}`;
  }
  if (played.length === 0 && factors.length === 1)
    return t('A trait is worth 2, doubled for each attribute that narrows it. This one is worth {bid}. Add another.', {
      bid,
    });
  if (played.length === 0 && factors.length === 2)
    return t(
      'Each thing in your favour doubles a bid, so traits multiply: {bid}. All that you bid is spent, win or lose.',
      { bid },
    );
  if (margin > 0)
    return played.length < 2
      ? t('You lead with {bid}. Keep something for the next scene: a second tap takes a trait back.', { bid })
      : t('You lead with {bid}.', { bid });
  return t('{name} bids {theirs}, and you need more than that. Add a trait, or stop and see what the ST offers.', {
    name,
    theirs: productOf(factorsOf(theirs)),
  });
}

export const hint = (state: D0State, inAuction: InAuction): Hint => ({ say: advice(state, inAuction) });
