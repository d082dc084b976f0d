import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { go } from '../kit/router.ts';

/** Stands wherever an invite would, once this phone knows that its key is old. */
export function OldInvite(): VNode {
  return (
    <Panel title={t('This phone’s invite is old')} tone="brass">
      <p role="status">
        {t('Someone has changed the table’s key. Get the new invite from them first, and then you can pass it on.')}
      </p>
      <Button look="primary" onClick={() => go('join')}>
        {t('Take the new invite')}
      </Button>
    </Panel>
  );
}
