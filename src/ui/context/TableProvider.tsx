import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { draftsIn } from '../../app/runtime/drafts.ts';
import type { TableRuntime } from '../../app/runtime/runtime.ts';
import { DraftsContext, looseDrafts } from '../kit/remembered.ts';
import type { Game } from './game.ts';
import { TableContext } from './use-table.ts';

interface Props {
  value: { table: TableRuntime; game: Game } | null;
  children: ComponentChildren;
}

/** What is inside can call `useTable`, and its drafts go to the table's private store. */
export function TableProvider({ value, children }: Props): VNode {
  const table = value?.table;
  const drafts = useMemo(() => (table ? draftsIn(table, looseDrafts) : looseDrafts), [table]);
  return (
    <TableContext.Provider value={value}>
      <DraftsContext.Provider value={drafts}>{children}</DraftsContext.Provider>
    </TableContext.Provider>
  );
}
