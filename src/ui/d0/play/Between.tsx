import type { VNode } from 'preact';
import { sealAuction } from '../../../games/d0/sealed.ts';
import { t } from '../../../words/t.ts';
import { Button } from '../../kit/Button.tsx';
import { useD0 } from '../use-d0.ts';
import { actWithKey } from './sealing.ts';

/** Between auctions: how to begin one. */
export function Between(): VNode {
  const at = useD0();
  const { runs, open } = at;
  return (
    <div class="line between">
      <p class="soft grow">
        {runs ? t('Pick a bidder and tap their traits.') : t('Tap the traits that apply to bid them.')}
      </p>
      {runs && (
        <Button small icon="lock" onClick={() => actWithKey(at, (key) => sealAuction(null, key))}>
          {t('Sealed auction')}
        </Button>
      )}
      <Button small look="quiet" icon="help" label={t('How auctions work')} onClick={() => open('rules/auctions')} />
    </div>
  );
}
