import type { VNode } from 'preact';
import type { OpenTable } from '../../app/open-table.ts';
import { Empty } from '../kit/Card.tsx';
import { Screen } from '../kit/Screen.tsx';
import { useTable } from './context.ts';

/** The chip in every header of a table. */
export function Status(): VNode {
  const saving = useTable().table.saving.value;
  return <span class="soft">{saving === 'saved' ? 'Saved' : saving === 'saving' ? 'Saving…' : 'Not saved'}</span>;
}

/** A table that was joined, before its events arrive. */
export function Waiting(_: { table: OpenTable }): VNode {
  return (
    <Screen title="Joining" back>
      <Empty title="The table has not reached this phone yet" />
    </Screen>
  );
}
