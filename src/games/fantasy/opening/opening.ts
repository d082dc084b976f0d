import * as v from 'valibot';
import * as field from '../../../log/fields.ts';
import type { Action } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import { defineKind, need } from '../../../log/kind.ts';
import { say } from '../../../log/message.ts';
import { notify } from '../../../log/notices.ts';
import { firstVersion, revise } from '../../../log/versions.ts';
import type { Character, FantasyState } from '../state.ts';
import type { Role } from './state.ts';
import { emptyOpening, type Opening } from './state.ts';

export const openingOf = (state: FantasyState, session: Id | undefined): Opening =>
  state.openings[session ?? ''] ?? emptyOpening();

/** For events only: it makes the opening if there is none. */
export function openingFor(state: FantasyState, session: Id): Opening {
  need(state.sessions[session]);
  state.openings[session] ??= emptyOpening();
  return state.openings[session];
}

/** For events. */
export function takePlace(opening: Opening, sheet: Character | undefined, role: Role): void {
  const { character } = role;
  opening.roles = [...opening.roles.filter((held) => held.character !== character), role];
  opening.dropped = opening.dropped.filter((id) => id !== character);
  if (sheet) sheet.aside = false;
}

export const inSession = ({ session }: { session: Id }): Id => session;

export const SituationWritten = defineKind({
  type: 'opening.situation',
  label: say('kind.opening.situation'),
  schema: v.object({ session: field.id, text: field.words, replaces: field.list(field.id) }),
  scope: inSession,
  apply(state: FantasyState, { session, text, replaces }, { id }): void {
    const opening = openingFor(state, session);
    if (!opening.situation) opening.situation = firstVersion(id, text);
    else if (revise(opening.situation, { version: id, value: text }, replaces)) {
      notify(state, {
        key: `rival ${id}`,
        text: say('notice.opening.situation'),
        page: 'opening/situation',
      });
    }
  },
});

export const PlayBegun = defineKind({
  type: 'opening.done',
  label: say('kind.opening.done'),
  schema: v.object({ session: field.id }),
  scope: inSession,
  effect: ({ session }) => `begin ${session}`,
  apply(state: FantasyState, { session }): void {
    openingFor(state, session).done = true;
  },
});

export const writeSituation =
  (session: Id, text: string, replaces: Id[]): Action<FantasyState> =>
  () => [SituationWritten.create({ session, text, replaces })];

export const beginPlay =
  (session: Id): Action<FantasyState> =>
  (state) =>
    openingOf(state, session).done ? [] : [PlayBegun.create({ session })];
