// Who is around, and what they are in the middle of.

import type { Id } from '../../log/ids.ts';
import { isGms } from '../../table/character/holders.ts';
import { isInPlay } from '../../table/character/record.ts';
import { spentBy } from './conflict/dividing.ts';
import { type Conflict, type Outcome, sideOf } from './conflict/state.ts';
import { presentAt } from './list/entries.ts';
import { successesOf } from './rules/pools.ts';
import { type Character, conflictsIn, type FantasyState } from './state.ts';

/** The session's own first, then players' before the GM's. A nameless one that has fought is around only in the session that it is in. */
export function castOf(state: FantasyState, session: Id | undefined): Character[] {
  const fought = new Set(
    conflictsIn(state, session).flatMap(({ members }) => members.map(({ character }) => character)),
  );
  const cast = new Set(state.openings[session ?? '']?.roles.map(({ character }) => character));
  const present = presentAt(state, session);
  const rank = ({ id, seat, named }: Character): number =>
    (present.includes(seat) ? 0 : 6) + (cast.has(id) ? 0 : 3) + +isGms(state, session, id) + +!named;
  return Object.values(state.characters)
    .filter((sheet) => isInPlay(sheet) && (sheet.named || !sheet.played || fought.has(sheet.id) || cast.has(sheet.id)))
    .sort((a, b) => rank(a) - rank(b));
}

/** The session's latest conflict, unless a seat is still in an earlier one at its own end of the table. */
export function conflictFor(state: FantasyState, session: Id | undefined, seat: Id | null): Conflict | undefined {
  const conflicts = conflictsIn(state, session);
  const own = conflicts.findLast(
    (conflict) =>
      conflict.seat === seat || conflict.members.some(({ character }) => state.characters[character]?.seat === seat),
  );
  return own && !own.outcome ? own : conflicts.at(-1);
}

export const claimingIn = (state: FantasyState, session: Id | undefined, character: Id): Conflict | undefined =>
  conflictsIn(state, session).findLast((conflict) => !conflict.outcome && sideOf(conflict, character) !== undefined);

export const awaitsAnswer = ({ outcome }: Conflict): boolean =>
  outcome?.shares.some(({ successes, answer }) => successes > 0 && !answer) ?? false;

/** What a winner has yet to spend. */
export function unspentBy(outcome: Outcome, winner: Id): number {
  const score = outcome.scores.find(({ character }) => character === winner);
  return spentBy(outcome, winner).reduce((left, { successes }) => left - successes, score ? successesOf(score) : 0);
}

export const hasUnspent = ({ outcome }: Conflict): boolean =>
  outcome?.scores.some(({ character }) => unspentBy(outcome, character) > 0) ?? false;

/** Those of this table's ended sessions that were never closed, or were reopened. */
export const leftOpen = (state: FantasyState): Conflict[] =>
  Object.values(state.sessions)
    .filter(({ ended, from }) => ended && !from)
    .flatMap(({ id }) => conflictsIn(state, id).filter(({ outcome }) => !outcome));
