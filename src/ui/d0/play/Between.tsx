import type { VNode } from 'preact';
import { outcomeText } from '../../../games/d0/phrases.ts';
import { sealAuction } from '../../../games/d0/sealed.ts';
import type { Auction, Character } from '../../../games/d0/state.ts';
import { Button } from '../../kit/Button.tsx';
import { Card } from '../../kit/Card.tsx';
import { CastRows } from '../CastRows.tsx';
import { useD0 } from '../use-d0.ts';
import type { Ask } from './asking.ts';
import { Result } from './Bids.tsx';
import { actWithKey } from './sealing.ts';

interface Props {
  cast: Character[];
  /** The last result, once it is no longer the headline. */
  earlier: Auction | undefined;
  ask: Ask;
}

/** Between auctions: how to begin one, and who is there. */
export function Between({ cast, earlier, ask }: Props): VNode {
  const at = useD0();
  const { state, runs, open } = at;
  return (
    <>
      <div class="line">
        <p class="soft grow">
          {runs ? 'Pick a bidder and tap their traits.' : 'Tap the traits that apply to bid them.'}
        </p>
        {runs && (
          <Button small icon="lock" onClick={() => actWithKey(at, (key) => sealAuction(null, key))}>
            Sealed auction
          </Button>
        )}
        <Button small look="quiet" icon="help" label="How auctions work" onClick={() => open('rules/auctions')} />
      </div>
      {earlier?.outcome && (
        <details class="earlier" key={earlier.id}>
          <summary>Earlier: {outcomeText(state, earlier.outcome, 'won')}.</summary>
          <Result auction={earlier} ask={ask} />
        </details>
      )}
      {cast.length > 0 && (
        <Card>
          <CastRows characters={cast} label="On stage" plain />
        </Card>
      )}
    </>
  );
}
