import type { VNode } from 'preact';
import type { Fix } from '../../oracle/import/fixes.ts';
import { t } from '../../words/t.ts';
import { Button } from '../kit/Button.tsx';
import type { IconName } from '../kit/Icon.tsx';

/** The usual misreadings of a row, each one tap from right. */
export function RowFixes({ table, row, onFix }: { table: number; row: number; onFix(fix: Fix): void }): VNode {
  const fix = (kind: Exclude<Fix['kind'], 'keep'>, icon: IconName, label: string): VNode => (
    <Button small look="quiet" icon={icon} label={label} onClick={() => onFix({ kind, table, row })} />
  );
  return (
    <span class="oracle-fixes">
      {row > 0 && fix('join', 'join', t('Join row {n} to the one above', { n: row + 1 }))}
      {row > 0 && fix('split', 'cut', t('Start a new deck at row {n}', { n: row + 1 }))}
      {row === 0 && table > 0 && fix('merge', 'join', t('Join this deck to the one before'))}
      {fix('drop', 'close', t('Leave out row {n}', { n: row + 1 }))}
    </span>
  );
}
