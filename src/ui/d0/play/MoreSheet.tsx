import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { callOff } from '../../../games/d0/auctions.ts';
import { LIMITS } from '../../../games/d0/fields.ts';
import { endFrames, rest } from '../../../games/d0/frames.ts';
import { MODEL_NAMES } from '../../../games/d0/phrases.ts';
import { runAgain, sealAuction } from '../../../games/d0/sealed.ts';
import { stepsOfPlay } from '../../../games/d0/steps.ts';
import { count } from '../../../table/words.ts';
import { UndoRow } from '../../at-table/Undo.tsx';
import { Button } from '../../kit/Button.tsx';
import { Stepper, Toggle } from '../../kit/choices.tsx';
import { Row, Rows } from '../../kit/Row.tsx';
import { Sheet } from '../../kit/Sheet.tsx';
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
  const several = count(frames, 'frame');
  return (
    <Sheet title="More" onClose={onClose}>
      {runs && auction && (
        <Rows label="This auction">
          {!bar(sealAuction(auction.id, '')) && (
            <Row
              title="Seal this auction"
              onClick={closing(() => actWithKey(at, (key) => sealAuction(auction.id, key)))}
            />
          )}
          <Row
            title="Run it again, sealed"
            detail="The same bidders, with new bids that only this phone can read"
            onClick={closing(() => actWithKey(at, (key) => runAgain(auction.id, key)))}
          />
          {auction.seal && <Row title="Run it again, open" onClick={closing(() => act(runAgain(auction.id, null)))} />}
          <Row
            title="Call it off"
            detail="Nothing is spent"
            onClick={closing(() => act(callOff(auction.id), 'The auction is off.'))}
          />
        </Rows>
      )}
      {runs && !auction && (
        <Button onClick={closing(() => actWithKey(at, (key) => sealAuction(null, key)))}>Start a sealed auction</Button>
      )}
      {runs && (
        <>
          <div class="line">
            <Stepper label="frames" value={frames} min={1} max={LIMITS.frames} onChange={setFrames} />
            <Button
              class="grow"
              onClick={closing(() => act(endFrames(frames), endedText(`${several} passed.`, auction)))}
            >
              End {several}
            </Button>
          </div>
          <Button barred={bar(rest())?.reason} onClick={closing(() => act(rest(), 'Every spent trait is back.'))}>
            Rest: refresh everything
          </Button>
        </>
      )}
      <Rows>
        <UndoRow scope={stepsOfPlay(state, at.clock, at.table.id)} step={lastTap} onUndone={onClose} />
        <Row title="Refresh model" detail={MODEL_NAMES[state.model]} onClick={() => open('options')} />
        <Row title="The ST’s side" detail="The roster, and this phone’s secrets" onClick={() => open('me/gm')} />
        <Row title="Rules" onClick={() => open('rules/auctions')} />
      </Rows>
      {!isStoryteller && (
        <Toggle
          label="Stand in for the ST"
          detail="Bid for anyone, announce, and end frames"
          checked={standingIn.value}
          onChange={(checked) => (standingIn.value = checked)}
        />
      )}
    </Sheet>
  );
}
