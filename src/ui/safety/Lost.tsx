import type { VNode } from 'preact';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Panel } from '../kit/Panel.tsx';

export function Lost({ events }: { events: number }): VNode {
  const { table } = useTable();
  return (
    <Panel title={t('This phone’s storage was damaged')} tone="danger">
      <p role="alert">
        {t(
          'It lost {n, plural, one {# change} other {# changes}} of this table, and kept the rest. Syncing with another phone, or opening a backup, brings back whatever they have.',
          { n: events },
        )}
      </p>
      <Button small onClick={() => table.label({ lost: undefined })}>
        {t('Got it')}
      </Button>
    </Panel>
  );
}
