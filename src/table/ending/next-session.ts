import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { type Action, refuse } from '../../log/gate.ts';
import { defineKind } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import type { TableState } from '../state.ts';

/** The last that a calendar file can hold. */
const LAST_DATE = Date.UTC(9999, 0);
/** Latecomers still want to know. */
const SHOWN_AFTER_MS = 3_600_000;

/** The later wins, and null is none. */
export const NextDateSet = defineKind({
  type: 'session.next',
  label: say('kind.session.next'),
  schema: v.object({ at: v.nullable(field.whole(0, LAST_DATE)) }),
  homeOnly: true,
  apply(state: TableState, { at }): void {
    state.nextDate = at;
  },
});

export const setNextDate =
  (at: number | null): Action<TableState> =>
  (_, actor) =>
    at === null || (at > actor.now() && at <= LAST_DATE)
      ? [NextDateSet.create({ at })]
      : refuse('no-date', say('ending.no-date'));

export const nextDateOf = ({ nextDate }: TableState, now: number): number | null =>
  nextDate !== null && nextDate + SHOWN_AFTER_MS > now ? nextDate : null;
