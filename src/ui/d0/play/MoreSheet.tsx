import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { callOff } from '../../../games/d0/auctions.ts';
import { LIMITS } from '../../../games/d0/fields.ts';
import { endFrames, rest } from '../../../games/d0/frames.ts';
import { runAgain, sealAuction } from '../../../games/d0/sealed.ts';
import { stepsOfPlay } from '../../../games/d0/steps.ts';
import { format, t } from '../../../words/t.ts';
import { UndoRow } from '../../context/Undo.tsx';
import { BottomSheet } from '../../kit/BottomSheet.tsx';
import { Button } from '../../kit/Button.tsx';
import { Stepper, Toggle } from '../../kit/choices.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { modelName } from '../phrases.ts';
import { standingIn, useD0 } from '../use-d0.ts';
import type { Bidding } from './bidding.ts';
import { actWithKey } from './sealing.ts';
import { endedText } from './verdict.ts';

export function MoreSheet({ bidding: { auction, lastTap }, onClose }: { bidding: Bidding; onClose(): void }): VNode {
  const at = useD0();
  const { state, runs, isStoryteller, act, bar, open } = at;
  const [frames, setFrames] = useState(2);
  const closing = (run: () => unknown) => (): void => {
    onClose();
    run();
  };

  return (
    <BottomSheet title={t('More')} onClose={onClose}>
      {runs && auction && (
        <Rows label={t('This auction')}>
          {!bar(sealAuction(auction.id, '')) && (
            <Row
              title={t('Seal this auction')}
              onClick={closing(() => actWithKey(at, (key) => sealAuction(auction.id, key)))}
            />
          )}
          <Row
            title={t('Run it again, sealed')}
            detail={t('The same bidders, with new bids that only this phone can read')}
            onClick={closing(() => actWithKey(at, (key) => runAgain(auction.id, key)))}
          />
          {auction.seal && (
            <Row title={t('Run it again, open')} onClick={closing(() => act(runAgain(auction.id, null)))} />
          )}
          <Row
            title={t('Call it off')}
            detail={t('Nothing is spent')}
            onClick={closing(() => act(callOff(auction.id), t('The auction is off.')))}
          />
        </Rows>
      )}
      {runs && !auction && (
        <Button onClick={closing(() => actWithKey(at, (key) => sealAuction(null, key)))}>
          {t('Start a sealed auction')}
        </Button>
      )}
      {runs && (
        <>
          <div class="line">
            <Stepper label={t('frames')} value={frames} min={1} max={LIMITS.frames} onChange={setFrames} />
            <Button
              class="grow"
              onClick={closing(() =>
                act(
                  endFrames(frames),
                  endedText(t('{n, plural, one {# frame} other {# frames}} passed.', { n: frames }), auction),
                ),
              )}
            >
              {t('End {n, plural, one {# frame} other {# frames}}', { n: frames })}
            </Button>
          </div>
          <Button
            barred={format(bar(rest())?.reason)}
            onClick={closing(() => act(rest(), t('Every spent trait is back.')))}
          >
            {t('Rest: refresh everything')}
          </Button>
        </>
      )}
      <Rows>
        <UndoRow scope={stepsOfPlay(state, at.clock, at.table.id)} step={lastTap} onUndone={onClose} />
        <Row title={t('Refresh model')} detail={modelName(state.model)} onClick={() => open('options')} />
        <Row
          title={t('The ST’s side')}
          detail={t('The roster, and this phone’s secrets')}
          onClick={() => open('me/gm')}
        />
        <Row title={t('Rules')} onClick={() => open('rules/auctions')} />
      </Rows>
      {!isStoryteller && (
        <Toggle
          label={t('Stand in for the ST')}
          detail={t('Bid for anyone, announce, and end frames')}
          checked={standingIn.value}
          onChange={(checked) => (standingIn.value = checked)}
        />
      )}
    </BottomSheet>
  );
}
