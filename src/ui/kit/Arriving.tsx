import type { VNode } from 'preact';
import { trouble } from '../../app/release/download.ts';
import { lookForUpdate } from '../../app/release/updates.ts';
import { say } from '../../log/message.ts';
import { format, t } from '../../words/t.ts';
import { Button } from './Button.tsx';
import { Panel } from './Panel.tsx';
import { restartApp } from './restart.ts';

/** Stands in for whatever needs a part of the app that is not on this phone yet. */
export function Arriving(): VNode {
  if (trouble.value === 'stuck') {
    lookForUpdate();
    return (
      <Panel title={t('Part of the app is missing')} tone="danger">
        <p role="alert">{t('Starting the app again fetches it. Nothing is lost.')}</p>
        <Button look="primary" onClick={restartApp}>
          {t('Try again')}
        </Button>
      </Panel>
    );
  }
  return (
    <Panel title={format(say('app.arriving'))} tone="brass">
      <p role="status">
        {trouble.value === 'cut'
          ? format(say('app.arriving.cut'))
          : t('It takes a few seconds, and only this once. Stay on the wifi until then.')}
      </p>
      <progress aria-label={t('Arriving')} />
    </Panel>
  );
}
