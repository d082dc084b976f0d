import * as v from 'valibot';
import * as field from '../../../log/fields.ts';
import { type Action, refuse } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import { defineKind } from '../../../log/kind.ts';
import { say } from '../../../log/message.ts';
import { notify } from '../../../log/notices.ts';
import { crossOff, linesOf, presentAt } from '../list/entries.ts';
import type { FantasyState } from '../state.ts';
import { casting, returningIn, type Verdict } from './casting.ts';
import { inSession, openingFor, openingOf, takePlace } from './opening.ts';
import { hasFought, rolesOf } from './roles.ts';

export const CharactersReturned = defineKind({
  type: 'opening.return',
  label: say('kind.opening.return'),
  schema: v.object({
    session: field.id,
    back: field.list(v.object({ entry: field.effect, character: field.id })),
    /** Those passed over because their players were away, for the chronicle. */
    away: field.list(field.id),
    saw: field.list(field.id),
  }),
  scope: inSession,
  effect: ({ session, back, saw }) => `return ${session} ${back.map(({ entry }) => entry)} ${saw}`,
  apply(state: FantasyState, { session, back, saw }, { id, action }): void {
    const opening = openingFor(state, session);
    const cast = opening.roles.filter(({ entry }) => entry !== null).map(({ character }) => character);
    const fresh = back.filter(({ character }) => !cast.includes(character));
    for (const { entry, character } of fresh) {
      crossOff(state, entry, { cause: id, why: 'return', session, conflict: null });
      takePlace(opening, state.characters[character], { character, entry, part: '', action });
    }
    if (fresh.length > 0 && opening.returns.some((earlier) => !saw.includes(earlier))) {
      notify(state, {
        key: `returns ${id}`,
        text: say('notice.opening.returns'),
        page: 'opening/list',
      });
    }
    opening.returns.push(id);
  },
});

/** The table's own choices, by entry: true brings one back if its player is here, and false passes it over. */
export type Choices = Readonly<Record<Id, boolean>>;

/** The GM's other characters do not count. */
export const hasOne = (state: FantasyState, session: Id, seat: Id): boolean =>
  rolesOf(state, session, seat).some(({ entry }) => entry !== null || seat !== state.sessions[session]?.gm);

/** The indexes of the entries adopted from the world, until the table goes on. One higher up has the first claim. */
export function yieldingIn(state: FantasyState, session: Id): number[] {
  const { returns, done } = openingOf(state, session);
  if (done || returns.length > 0) return [];
  return presentAt(state, session)
    .flatMap((seat) => rolesOf(state, session, seat))
    .filter(({ character, entry, action }) => {
      const before = state.characters[character]?.holders.findLast((holder) => holder.action !== action);
      return entry && before?.left && !hasFought(state, session, character);
    })
    .map(({ entry }) => state.list.findIndex(({ id }) => id === entry));
}

/** Goes on from whoever is cast already, so that it also serves when someone arrives late. */
export function verdictsFor(state: FantasyState, session: Id, choices: Choices = {}): Map<number, Verdict> {
  const present = presentAt(state, session);
  return casting(linesOf(state), present, {
    returning: state.listRules.returning,
    cast: present.filter((seat) => hasOne(state, session, seat)),
    filled: present.flatMap((seat) => rolesOf(state, session, seat)).filter(({ entry }) => entry !== null).length,
    yielding: yieldingIn(state, session),
    chosen: new Map(state.list.flatMap(({ id }, at) => (id in choices ? [[at, choices[id] === true]] : []))),
  });
}

export const bringBack =
  (session: Id, choices: Choices = {}): Action<FantasyState> =>
  (state) => {
    const verdicts = verdictsFor(state, session, choices);
    const returning = returningIn(verdicts);
    if (returning.length === 0) return refuse('nobody', say('list.nobody-due'));
    const back = state.list
      .filter((_, at) => returning.includes(at))
      .map(({ id, character }) => ({ entry: id, character }));
    const passed = state.list.slice(0, returning.at(-1)).filter((_, at) => verdicts.get(at) === 'away');
    const away = [...new Set(passed.map(({ character }) => character))];
    return [CharactersReturned.create({ session, back, away, saw: openingOf(state, session).returns })];
  };
