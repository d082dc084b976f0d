import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import type { Action } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import type { TableState } from '../state.ts';

/** An undo would name whoever made it. */
export const UNSIGNED = { anonymous: true, permanent: true, evenWhenFull: true } as const;

export const Paused = defineKind({
  type: 'care.pause',
  label: say('kind.care.pause'),
  schema: v.object({ session: v.nullable(field.id) }),
  ...UNSIGNED,
  homeOnly: true,
  apply(state: TableState, { session }, { id }): void {
    state.care.pauses[id] = session;
  },
});

/** It ends only the pauses that it saw, so one asked for at the same moment stands. */
export const Resumed = defineKind({
  type: 'care.resume',
  label: say('kind.care.resume'),
  schema: v.object({ saw: field.list(field.id) }),
  ...UNSIGNED,
  homeOnly: true,
  apply(state: TableState, { saw }): void {
    for (const id of saw) delete state.care.pauses[id];
  },
});

/** Those that hold up a session. With none given, all. */
export const pausesIn = ({ care }: TableState, session: Id | undefined): Id[] =>
  Object.keys(care.pauses).filter((id) => !session || (care.pauses[id] ?? session) === session);

export const pause =
  (session: Id | undefined): Action<TableState> =>
  () => [Paused.create({ session: session ?? null })];

export const resume =
  (pauses: Id[]): Action<TableState> =>
  () =>
    pauses.length > 0 ? [Resumed.create({ saw: pauses })] : [];
