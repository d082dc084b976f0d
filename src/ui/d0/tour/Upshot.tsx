import type { VNode } from 'preact';
import type { D0Progress } from '../../../games/d0/alone/st.ts';
import { totalDoublings } from '../../../games/d0/value.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { Face } from '../../faces/Face.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { useD0 } from '../use-d0.ts';
import { shortWorth } from '../Worth.tsx';
import { factorsOf, productOf } from './product.ts';

interface Props {
  progress: D0Progress;
}

export function Upshot({ round: { scene, contest, result } }: Props & { round: D0Progress['played'][number] }): VNode {
  const { state } = useD0();
  const { winner = '', bids = [], margin } = contest.outcome ?? {};
  const won = productOf(factorsOf(bids.find(({ character }) => character === winner)));
  const lost = shortWorth(totalDoublings(factorsOf(bids.find(({ character }) => character !== winner))));
  return (
    <p class="upshot line">
      <Face of={winner} />
      <span class="grow">
        <b>{t('{name} wins with {won}, against {lost}.', { name: nameOf(state, winner), won, lost })}</b>{' '}
        {margin === 0 && t('The storyteller decides a tie.')}{' '}
        {result === scene.lost && t('On your sheet: {mark}.', { mark: scene.lost.mark })}
        {result === scene.paid && t('Gone for good: {text}.', { text: scene.sacrifice.text })}
      </span>
    </p>
  );
}

export function Moral({ progress: { hero, played } }: Props): VNode {
  const [best = []] = played
    .map(({ contest }) => factorsOf(contest.outcome?.bids.find(({ character }) => character === hero)))
    .sort((a, b) => totalDoublings(b) - totalDoublings(a));
  return (
    <Panel title={t('Why a bid is a product')} quiet>
      <p>
        {t(
          'So that every fact in your favour counts the same: each trait or attribute doubles the bid, however big it is. Added, three small traits (2 + 2 + 2) would lose to one 8. Multiplied, they match it.',
        )}{' '}
        {best.length > 1 && <b>{t('Your best was {bid}.', { bid: productOf(best) })}</b>}
      </p>
    </Panel>
  );
}
