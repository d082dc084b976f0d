import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import type { Action } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { whileOpen } from '../sessions.ts';
import type { TableState } from '../state.ts';

const LAST_DATE = 8.64e15;

/** The later wins, and null is none. */
export const EndTimeSet = defineKind({
  type: 'session.until',
  label: say('kind.session.until'),
  schema: v.object({ session: field.id, at: v.nullable(field.whole(0, LAST_DATE)) }),
  scope: ({ session }) => session,
  apply(state: TableState, { session, at }): void {
    need(state.sessions[session]);
    if (at === null) delete state.care.endTimes[session];
    else state.care.endTimes[session] = at;
  },
});

export const setEndTime = (session: Id, at: number | null): Action<TableState> =>
  whileOpen(session, () => [EndTimeSet.create({ session, at })]);
