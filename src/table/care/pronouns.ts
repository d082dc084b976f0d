import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import type { Action } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import type { TableState } from '../state.ts';

export const pronouns: v.GenericSchema<string> = field.text(40);

/** Of a seat or a character. The later wins, and empty is none. */
export const PronounsGiven = defineKind({
  type: 'care.pronouns',
  label: say('kind.care.pronouns'),
  schema: v.object({ of: field.id, text: pronouns }),
  scope: ({ of }) => of,
  apply(state: TableState, { of, text }): void {
    if (state.seats[of]) state.care.pronouns[of] = text;
    else need(state.characters[of]).pronouns = text;
  },
});

export const pronounsOf = ({ care, characters }: TableState, of: Id | null): string =>
  care.pronouns[of ?? ''] ?? characters[of ?? '']?.pronouns ?? '';

export const givePronouns =
  (of: Id, text: string): Action<TableState> =>
  (state) =>
    text.trim() === pronounsOf(state, of) ? [] : [PronounsGiven.create({ of, text })];
