import type { VNode } from 'preact';
import { useTable } from '../at-table/use-table.ts';
import { Button } from '../kit/Button.tsx';
import { Card } from '../kit/Card.tsx';
import { go } from '../kit/router.ts';

/** Shown for as long as no other phone is known to have the table. */
export function OnlyHere(): VNode | null {
  const { table } = useTable();
  const { shared, backedUp } = table.record.value;
  if (shared && table.syncStatus.value?.phones.length !== 0) return null;
  return (
    <Card title="No other phone has this table">
      <p class="soft">
        Everyone who joins gets a whole copy.{' '}
        {backedUp ? `Its last backup is from ${new Date(backedUp.at).toLocaleDateString()}.` : 'It has no backup yet.'}
      </p>
      <Button onClick={() => go('backup')}>Back it up</Button>
    </Card>
  );
}
