import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import { Empty } from '../kit/Panel.tsx';
import { restartApp } from '../kit/restart.ts';
import { Screen } from '../kit/Screen.tsx';
import { LazyBackUp } from '../safety/LazyBackUp.ts';

/** A failed open is never an empty database, so this never offers to start afresh. */
export function StorageFailed(): VNode {
  return (
    <Screen title="Brass Mirror">
      <Empty title={t('This phone’s storage did not open')}>
        <p role="alert">
          {t(
            'Nothing has been deleted. Try again; if that fails, close the browser or the app completely and reopen it. Private browsing can also block storage.',
          )}
        </p>
        <Button look="primary" onClick={restartApp}>
          {t('Try again')}
        </Button>
        <LazyBackUp />
      </Empty>
    </Screen>
  );
}
