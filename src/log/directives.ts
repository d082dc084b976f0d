// The three kinds that act on the log itself. standing.ts carries them out.

import * as v from 'valibot';
import * as field from './fields.ts';
import { defineKind } from './kind.ts';
import { say } from './message.ts';
import type { LogState } from './state.ts';

export const Undone = defineKind({
  type: 'undo',
  label: say('kind.undo'),
  schema: v.object({ events: field.list(field.id, field.LIMITS.events) }),
  effect: ({ events }) => `undo ${events.toSorted()}`,
  evenWhenFull: true,
  apply(_: LogState): void {},
});

/** Lets in events of another table, whose rows are copied beside ours. */
export const TableBrought = defineKind({
  type: 'table.bring',
  label: say('kind.table.bring'),
  schema: v.object({ table: field.id, name: field.name, events: field.list(field.id, field.LIMITS.events) }),
  // Two phones may hold more and less of the other table, but what is new here begins at the same event.
  effect: ({ table, events }) => `bring ${table} ${events[0]}`,
  introduces: ({ events }) => events,
  homeOnly: true,
  apply(_: LogState): void {},
});

/** Two things are one. Every event is then read as if it had named `into`. */
export const Merged = defineKind({
  type: 'merge',
  label: say('kind.merge'),
  schema: v.object({ from: field.id, into: field.id }),
  effect: ({ from, into }) => `merge ${[from, into].sort()}`,
  apply(state: LogState, { from, into }): void {
    addMerge(state.merged, from, into);
  },
});

/** Keeps every id one step from its end, and makes no loop of two phones merging opposite ways. */
export function addMerge(merged: Record<string, string>, from: string, into: string): void {
  const gone = merged[from] ?? from;
  const kept = merged[into] ?? into;
  if (gone === kept) return;
  for (const id of Object.keys(merged)) if (merged[id] === gone) merged[id] = kept;
  merged[gone] = kept;
}
