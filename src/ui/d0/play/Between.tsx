import type { VNode } from 'preact';
import { sealAuction } from '../../../games/d0/sealed.ts';
import { Button } from '../../kit/Button.tsx';
import { useD0 } from '../use-d0.ts';
import { actWithKey } from './sealing.ts';

/** Between auctions: how to begin one. */
export function Between(): VNode {
  const at = useD0();
  const { runs, open } = at;
  return (
    <div class="line">
      <p class="soft grow">{runs ? 'Pick a bidder and tap their traits.' : 'Tap the traits that apply to bid them.'}</p>
      {runs && (
        <Button small icon="lock" onClick={() => actWithKey(at, (key) => sealAuction(null, key))}>
          Sealed auction
        </Button>
      )}
      <Button small look="quiet" icon="help" label="How auctions work" onClick={() => open('rules/auctions')} />
    </div>
  );
}
