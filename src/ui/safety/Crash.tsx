import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { hasUpdate } from '../../app/release/updates.ts';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { restartApp } from '../kit/restart.ts';
import { go, route } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { LazyBackUp } from './LazyBackUp.ts';

/** Stands in for a screen that throws, until the next navigation. The table itself stays open, and goes on saving. */
export function CatchCrash({ children }: { children: ComponentChildren }): VNode {
  const [error, retry] = useErrorBoundary((thrown) => console.error(thrown));
  const path = route.value;
  useLayoutEffect(() => void (error && retry()), [path]);
  if (!error) return <>{children}</>;
  return (
    <Screen title="Brass Mirror">
      <Panel title={t('This screen broke')} tone="danger">
        <p role="alert">{t('That is a fault in the app. Nothing has been deleted.')}</p>
        <div class="pair">
          <Button look="primary" onClick={retry}>
            {t('Try again')}
          </Button>
          {path[0] === 't' && <Button onClick={() => go(`t/${path[1]}/history`)}>{t('History and undo')}</Button>}
          <Button onClick={() => go('')}>{t('Your tables')}</Button>
        </div>
        {hasUpdate.value && <Button onClick={restartApp}>{t('Update now')}</Button>}
        <LazyBackUp />
        <p class="soft written">{String(error).slice(0, 300)}</p>
      </Panel>
    </Screen>
  );
}
