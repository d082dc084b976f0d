import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isInAppBrowser, isSafariTab } from '../../app/browser.ts';
import { t } from '../../words/t.ts';
import { Install } from '../install/Install.tsx';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { inAppWarning } from '../sync/offline/PlaceNote.tsx';
import { BackUp } from './BackUp.tsx';

function promiseOf(isKept: boolean): string {
  if (isInAppBrowser()) return inAppWarning();
  if (isSafariTab()) return t('This is a browser tab, which an iPhone may erase after a week without a visit.');
  return isKept
    ? t('The browser has agreed to keep your tables. Clearing its site data would still erase them.')
    : t('The browser has not agreed to keep your tables, and may erase them when the phone runs out of room.');
}

export function BackupPage(): VNode {
  const [isKept, setKept] = useState<boolean | null>(null);
  useEffect(() => {
    // Plain http has no storage manager.
    const ask = async (): Promise<boolean> => navigator.storage.persist();
    ask().then(setKept, () => setKept(false));
  }, []);
  return (
    <Screen title={t('Backup')} back>
      <Panel title={t('Everything on this phone')}>
        <p>{t('One file with all your tables, and your own characters and oracles.')}</p>
        <BackUp look="primary" />
      </Panel>
      <Panel title={t('Restoring')}>
        <p>{t('A backup adds to what a phone has, and overwrites nothing. Play that came after it stays.')}</p>
        <Button onClick={() => go('open')}>{t('Restore a backup')}</Button>
      </Panel>
      {isKept !== null && <p class="soft">{promiseOf(isKept)}</p>}
      <Install />
    </Screen>
  );
}
