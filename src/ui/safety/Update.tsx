import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { hasUpdate, lookForUpdate } from '../../app/release/updates.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { restartApp } from '../kit/restart.ts';

const isPutOff = signal(false);

/** Offers a new release between conflicts, and says when the table already has events from one. */
export function Update(): VNode | null {
  const { table, game, state, session } = useTable();
  const unread = table.unread.value;
  useEffect(() => void (unread > 0 && lookForUpdate()), [unread > 0]);
  const isOffered = hasUpdate.value && !game.isMidPlay(state, session?.id, table.id);
  if (unread > 0) {
    return (
      <Panel tone="brass">
        <p>
          {t(
            'This app needs an update: it cannot show {n, plural, one {# change} other {# changes}} from a newer release. It keeps them and passes them on.',
            { n: unread },
          )}
        </p>
        {isOffered && <Button onClick={restartApp}>{t('Update now')}</Button>}
      </Panel>
    );
  }
  if (!isOffered || isPutOff.value) return null;
  return (
    <Panel title={t('A new release is ready')} tone="brass">
      <div class="pair">
        <Button onClick={() => (isPutOff.value = true)}>{t('Later')}</Button>
        <Button onClick={restartApp}>{t('Update now')}</Button>
      </div>
    </Panel>
  );
}
