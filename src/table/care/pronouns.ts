import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import type { Action } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import type { TableState } from '../state.ts';

const LENGTH = 40;

/** Of a seat or a character. The later wins, and empty is none. */
export const PronounsGiven = defineKind({
  type: 'care.pronouns',
  label: say('kind.care.pronouns'),
  schema: v.object({ of: field.id, text: field.text(LENGTH) }),
  scope: ({ of }) => of,
  apply(state: TableState, { of, text }): void {
    need(state.seats[of] ?? state.faces[of]);
    state.care.pronouns[of] = text;
  },
});

export const pronounsOf = ({ care }: TableState, of: Id | null): string => care.pronouns[of ?? ''] ?? '';

export const givePronouns =
  (of: Id, text: string): Action<TableState> =>
  (state) =>
    text.trim() === pronounsOf(state, of) ? [] : [PronounsGiven.create({ of, text })];
