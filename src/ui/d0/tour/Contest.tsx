import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { acceptSacrifice, marginOf, sacrificePrice, st } from '../../../games/d0/alone/st.ts';
import { announce } from '../../../games/d0/announce.ts';
import { isRefusal } from '../../../log/gate.ts';
import { appSeat, knowsSecret } from '../../../table/alone/progress.ts';
import { traitsOf } from '../../../table/character/record.ts';
import { format, t } from '../../../words/t.ts';
import { Face } from '../../faces/Face.tsx';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Button } from '../../kit/Button.tsx';
import { Lead } from '../../kit/Lead.tsx';
import { Screen } from '../../kit/Screen.tsx';
import { toast } from '../../kit/toast.tsx';
import type { Asking } from '../play/asking.ts';
import { Bids } from '../play/Bids.tsx';
import { openBidding } from '../play/bidding.ts';
import { Question } from '../play/Question.tsx';
import { Tiles } from '../play/Tiles.tsx';
import { verdictOf } from '../play/verdict.ts';
import { useD0 } from '../use-d0.ts';
import type { InAuction } from './hint.ts';
import { factorsOf, productOf } from './product.ts';

/** The real bids and traits, and a button for what a player would say aloud: that the bid is made. */
export function Contest({ progress, round: { scene, foe, contest } }: InAuction): VNode {
  const at = useD0();
  const { table, state, act } = at;
  const [asking, ask] = useState<Asking | null>(null);
  const [isOffering, setOffering] = useState(false);
  const { hero } = progress;
  const sheet = state.characters[hero];
  const bidding = openBidding(at, contest);
  const price = sacrificePrice(state, contest, hero);
  const factors = factorsOf(bidding.seen.find(({ character }) => character === hero));
  const secret = knowsSecret(progress) && traitsOf(state.characters[foe.id])[foe.traits.length]?.value.name;

  const settle = (): void => {
    const verdict = table.act(announce(contest.id, foe.id), appSeat(state));
    if (isRefusal(verdict)) toast(format(verdict.reason));
  };
  const pay = async (doublings: number): Promise<unknown> =>
    (await act(acceptSacrifice(contest.id, hero, scene.sacrifice.text, doublings))) && settle();
  const thinking = st.move(state, progress)?.thinks && t('{name} thinks it over…', { name: foe.name });
  const hand = (
    <div class="hand">
      {sheet && <Tiles character={sheet} bidding={bidding} ask={ask} />}
      <div class="line">
        <Button onClick={() => ask({ about: 'sacrifice', character: hero })}>
          {t('Sacrifice', { context: 'verb' })}
        </Button>
        <Button
          class="grow"
          look={factors.length > 0 ? 'primary' : undefined}
          barred={thinking}
          onClick={price ? () => setOffering(true) : settle}
        >
          {thinking || (factors.length > 0 ? t('That is my bid') : t('Bid nothing'))}
        </Button>
      </div>
    </div>
  );
  return (
    <Screen
      title={t('Frame {frame}', { frame: contest.frame })}
      subtitle={scene.name}
      split
      keeps=".contest"
      dock={hand}
    >
      <div class="contest alone">
        <Lead
          label={t('Auction')}
          text={verdictOf(state, contest, bidding.seen)}
          leader={String(marginOf(state, contest, hero) > 0)}
        />
        <Bids auction={contest} bidding={bidding} />
        {progress.played.length === 0 && (
          <p class="lesson">{t('What you bid is spent for some frames (here, scenes).')}</p>
        )}
        {secret && <p class="lesson known">{t('A known secret cannot be bid: “{secret}”.', { secret })}</p>}
      </div>
      {asking && <Question asking={asking} bidding={bidding} onClose={() => ask(null)} />}
      {isOffering && price && (
        <BottomSheet title={t('Anything can be had for a price')} onClose={() => setOffering(false)}>
          <div class="card framed bargain">
            <Face of={hero} size="large" />
            <p class="voice">{scene.sacrifice.words}</p>
            <b>{t('Your bid would be {bid}.', { bid: productOf([...factors, price]) })}</b>
          </div>
          <p class="soft centred">{t('A sacrifice multiplies a bid as a trait does, but it never comes back.')}</p>
          <div class="pair">
            <Button onClick={settle}>{t('Refuse, and lose')}</Button>
            <Button look="primary" onClick={() => pay(price)}>
              {t('Pay, and win')}
            </Button>
          </div>
        </BottomSheet>
      )}
    </Screen>
  );
}
