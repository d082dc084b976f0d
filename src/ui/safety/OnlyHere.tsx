import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';
import { go } from '../kit/router.ts';
import { lastBackupOf } from './copies.ts';

/** Shown for as long as no other phone is known to have the table. */
export function OnlyHere(): VNode | null {
  const { table } = useTable();
  const record = table.record.value;
  const { shared, backedUp } = record;
  if (shared && table.syncStatus.value?.phones.length !== 0) return null;
  return (
    <Panel title={t('No other phone has this table')}>
      <p class="soft">
        {t('Everyone who joins gets a whole copy.')}{' '}
        {backedUp ? lastBackupOf(table.events, record) : t('It has no backup yet.')}
      </p>
      <Button onClick={() => go('backup')}>{t('Back it up')}</Button>
    </Panel>
  );
}
