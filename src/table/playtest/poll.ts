// The three questions at a session's end, which only a table that is playtesting is asked.

import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import type { Action } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import type { TableState } from '../state.ts';

/** The later stands. */
export const PlaytestingSet = defineKind({
  type: 'playtest.set',
  label: say('kind.playtest.set'),
  schema: v.object({ on: v.boolean() }),
  homeOnly: true,
  apply(state: TableState, { on }): void {
    state.isPlaytesting = on;
  },
});

export const setPlaytesting =
  (on: boolean): Action<TableState> =>
  (state) =>
    state.isPlaytesting === on ? [] : [PlaytestingSet.create({ on })];

/** `turn` counts those who were passed the phone after its owner. */
export const voteKey = (device: Id, turn: number, question: string): string => `${device} ${turn} ${question}`;

/** The later answer to a question replaces the earlier. */
export const QuestionAnswered = defineKind({
  type: 'ending.answer',
  label: say('kind.ending.answer'),
  schema: v.object({
    session: field.id,
    turn: field.whole(0, field.LIMITS.items),
    question: field.name,
    answer: field.whole(0, 2),
  }),
  scope: ({ session }) => session,
  unsigned: true,
  apply(state: TableState, { session, turn, question, answer }, { id, device }): void {
    need(state.sessions[session]);
    state.votes[session] ??= {};
    state.votes[session][voteKey(device, turn, question)] = { event: id, question, answer };
  },
});

export const answerQuestion =
  (session: Id, turn: number, question: string, answer: number): Action<TableState> =>
  (state, { device }) =>
    state.votes[session]?.[voteKey(device, turn, question)]?.answer === answer
      ? []
      : [QuestionAnswered.create({ session, turn, question, answer })];
