import type { VNode } from 'preact';
import { isInAppBrowser, isInstalledOnIos, isSafariTab } from '../../../app/browser.ts';
import { t } from '../../../words/t.ts';
import { Button } from '../../kit/Button.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { go } from '../../kit/router.ts';

export const inAppWarning = (): string =>
  t('This page seems to be inside another app, which may forget your seat and your play when it closes.');

/** Says when tables kept here are tied to this address or this tab, and offers the way out. */
export function PlaceNote({ table }: { table?: string }): VNode | null {
  const toFile = (label: string): VNode => <Button onClick={() => go(`file/${table}`)}>{label}</Button>;
  if (isInAppBrowser()) {
    return (
      <Panel title={t('Open this in your browser')} tone="danger">
        <p>{inAppWarning()}</p>
        {table && toFile(t('Save a backup'))}
      </Panel>
    );
  }
  if (!isSecureContext) {
    return (
      <Panel title={t('Guest mode')}>
        <p>
          {t(
            'Playing and syncing work here, but this address is plain http. Installing, starting offline and the camera need HTTPS.',
          )}
        </p>
        <p class="soft">
          {t('This phone keeps its tables under {host} only. Save a file before you leave.', { host: location.host })}
        </p>
        {table && toFile(t('Save a backup'))}
      </Panel>
    );
  }
  if (!table || !isSafariTab()) return null;
  return (
    <Panel title={t('This table is in a browser tab')}>
      <p class="soft">{t('An iPhone may erase it after a week without a visit. The installed app keeps it.')}</p>
      {toFile(t('Move it into the app'))}
    </Panel>
  );
}

/** The installed app starts empty on an iPhone, whatever was played in Safari. */
export function FromSafari(): VNode | null {
  if (!isInstalledOnIos()) return null;
  return (
    <Panel title={t('Played in Safari before?')}>
      <p class="soft">
        {t(
          'This app cannot see Safari’s tables. In Safari, tap Table, Move it into the app, and Copy the table. Then come back and tap Open a file.',
        )}
      </p>
    </Panel>
  );
}
