import type { VNode } from 'preact';
import { peopleAt } from '../../app/table/people.ts';
import { tables } from '../../app/tables.ts';
import { Button } from '../kit/Button.tsx';
import { Card } from '../kit/Card.tsx';
import { back, go } from '../kit/router.ts';
import { Screen } from '../kit/Screen.tsx';
import { toast } from '../kit/toast.tsx';
import { atTable, type Loaded } from '../sync/offline/at-table.tsx';
import { BackUp } from './BackUp.tsx';
import { copiesOf, lastBackupOf } from './copies.ts';

/** The one thing that cannot be undone, so the one that asks first. */
function Remove({ table }: Loaded): VNode {
  const record = table.record.value;
  const state = table.state.value;
  const status = table.syncStatus.value;
  const { events } = table;
  const { title, text, isSafe } = copiesOf(events, status, state ? peopleAt(state, record.device, status) : []);
  const name = record.name || 'this table';
  const remove = (): Promise<void> =>
    tables.remove(table.id).then(
      () => {
        go('', 'replace');
        toast(`Removed “${name}” from this phone.`);
      },
      () => toast('The storage did not answer, so the table is still here. Try again.'),
    );
  const dock = (
    <div class="pair">
      <Button onClick={() => back(`t/${table.id}/table`)}>Keep it</Button>
      <Button look="danger" onClick={remove}>
        {isSafe ? 'Leave the table' : 'Delete for good'}
      </Button>
    </div>
  );
  return (
    <Screen title="Leave or delete" back dock={dock}>
      <p class="written">
        This removes “{name}” from this phone, and cannot be undone. Other phones keep their copies.
      </p>
      <Card title={title} tone={isSafe ? undefined : 'danger'}>
        <p>{text}</p>
        <p class="soft">{lastBackupOf(events, record)}</p>
        <BackUp look={isSafe ? undefined : 'primary'} />
      </Card>
    </Screen>
  );
}

export const RemovePage = atTable(Remove);
