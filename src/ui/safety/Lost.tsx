import type { VNode } from 'preact';
import { count } from '../../table/words.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../at-table/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Card } from '../kit/Card.tsx';

export function Lost({ events }: { events: number }): VNode {
  const { table } = useTable();
  return (
    <Card title={t('This phone’s storage was damaged')} tone="danger">
      <p role="alert">
        It lost {count(events, 'change')} of this table, and kept the rest. Syncing with another phone, or opening a
        backup, brings back whatever they have.
      </p>
      <Button small onClick={() => table.label({ lost: undefined })}>
        {t('Got it')}
      </Button>
    </Card>
  );
}
