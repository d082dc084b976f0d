import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { acceptSacrifice, sacrificePrice, st } from '../../../games/d0/alone/st.ts';
import { announce, appraiseAll } from '../../../games/d0/announce.ts';
import { isRefusal } from '../../../log/gate.ts';
import { appSeat } from '../../../table/alone/progress.ts';
import { format, t } from '../../../words/t.ts';
import { Face } from '../../faces/Face.tsx';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Button } from '../../kit/Button.tsx';
import { ScreenFrame } from '../../kit/Screen.tsx';
import { toast } from '../../kit/toast.tsx';
import { PlayPage } from '../play/PlayPage.tsx';
import { useD0 } from '../use-d0.ts';
import type { InAuction } from './hint.ts';
import { factorsOf, productOf } from './product.ts';

/** The real auction, and a way to say what a player would say aloud: that the bid is made. */
export function Contest({ progress, round: { scene, foe, contest } }: InAuction): VNode {
  const { table, state, act } = useD0();
  const frame = useContext(ScreenFrame);
  const [isOffering, setOffering] = useState(false);
  const { hero } = progress;
  const price = sacrificePrice(state, contest, hero);
  const factors = factorsOf(appraiseAll(state, contest).find(({ character }) => character === hero));

  const settle = (): void => {
    const verdict = table.act(announce(contest.id, foe.id), appSeat(state));
    if (isRefusal(verdict)) toast(format(verdict.reason));
  };
  const pay = async (doublings: number): Promise<unknown> =>
    (await act(acceptSacrifice(contest.id, hero, scene.sacrifice.text, doublings))) && settle();
  const thinking = st.move(state, progress) && t('{name} thinks it over…', { name: foe.name });
  const next = (
    <div class="next-move">
      <Button
        look={factors.length > 0 ? 'primary' : undefined}
        barred={thinking}
        onClick={price ? () => setOffering(true) : settle}
      >
        {thinking || (factors.length > 0 ? t('That is my bid') : t('Bid nothing'))}
      </Button>
    </div>
  );
  return (
    <>
      <ScreenFrame.Provider value={{ ...frame, next }}>
        <PlayPage args={[]} />
      </ScreenFrame.Provider>
      {isOffering && price && (
        <BottomSheet title={t('Anything can be had for a price')} onClose={() => setOffering(false)}>
          <div class="card framed bargain">
            <Face of={hero} size="large" />
            <p class="voice">{scene.sacrifice.words}</p>
            <b>{productOf([...factors, price])}</b>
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
    </>
  );
}
