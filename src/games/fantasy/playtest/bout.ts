// One closed conflict, boiled down to what the report counts.

import { ID_LENGTH, type Id } from '../../../log/ids.ts';
import { holderAt, isGms } from '../../../table/character/holders.ts';
import { traitsOf } from '../../../table/character/record.ts';
import type { Placed } from '../../../table/playtest/report.ts';
import { type Conflict, type Outcome, sideOf } from '../conflict/state.ts';
import { losersIn } from '../list/entries.ts';
import { CONDITIONS, type Condition, listing } from '../rules/listing.ts';
import { leadersOf, successesOf } from '../rules/pools.ts';
import type { FantasyState } from '../state.ts';
import { type LaterClaim, laterClaims } from './later-claims.ts';

export interface Fighter {
  character: Id;
  side: number;
  /** Who played it then. */
  seat: Id;
  isGms: boolean;
  faces: number[];
  /** Those of its sheet that it had by then. */
  traits: Id[];
}

export interface Bout extends Placed {
  conflict: Conflict;
  outcome: Outcome;
  fighters: Fighter[];
  /** Both, when allies of each led. */
  winner: 'players' | 'GM' | 'both' | 'nobody';
  margin: number;
  answers: { successes: number; tookHarm: boolean }[];
  /** The List entries that it would give under each condition. */
  entries: Record<Condition, number>;
  later: LaterClaim[];
  /** The traits that gave dice, to their owners or as flaws. */
  claimed: Id[];
  /** The faces of real dice. */
  typed: number[];
}

/** How things stood at its close. */
export interface Then {
  rules: number;
  isLater(event: Id): boolean;
}

export function boutOf(state: FantasyState, conflict: Conflict, outcome: Outcome, then: Then): Bout {
  const rolls = conflict.claims.flatMap((claim) => {
    const faces = outcome.counted.find((counted) => counted.claim === claim.id)?.faces;
    return faces ? { claim, faces } : [];
  });
  const fighters = outcome.scores.map(({ character, side }): Fighter => {
    const sheet = state.characters[character];
    return {
      character,
      side: sideOf(conflict, character) ?? side,
      seat: (sheet && holderAt(state, conflict.session, sheet, outcome.time).seat) ?? '',
      isGms: isGms(state, conflict.session, character, outcome.time),
      faces: rolls.flatMap(({ claim, faces }) => (claim.character === character ? faces.filter(Boolean) : [])),
      traits: traitsOf(sheet).flatMap(({ id }) => (then.isLater(id.slice(0, ID_LENGTH)) ? [] : id)),
    };
  });
  const leaders = leadersOf(outcome.scores);
  const leading = fighters.filter((fighter) => leaders.some(({ character }) => character === fighter.character));
  const [winner = 'nobody', ally] = new Set(leading.map(({ isGms }) => (isGms ? 'GM' : 'players')));
  const losers = losersIn(outcome);
  const entries = CONDITIONS.map((condition) => [condition, listing(condition, losers).length]);
  return {
    session: conflict.session,
    rules: then.rules,
    conflict,
    outcome,
    fighters,
    winner: ally ? 'both' : winner,
    margin: Math.max(0, ...leaders.map(successesOf)),
    answers: outcome.shares.flatMap(({ successes, answer }) =>
      answer ? { successes, tookHarm: answer.reply === 'harm' } : [],
    ),
    entries: Object.fromEntries(entries),
    later: outcome.byHand ? [] : laterClaims(conflict, rolls),
    claimed: rolls.flatMap(({ claim: { source } }) => {
      if (source.from !== 'trait') return [];
      return state.characters[source.owner]?.traits.find(({ id }) => id === source.trait)?.sameAs ?? source.trait;
    }),
    typed: rolls.flatMap(({ claim, faces }) => faces.filter((face, at) => face > 0 && !claim.dice[at]?.rolled)),
  };
}

/** A conflict that was recorded as just its result says nothing of pools or claims. */
export const rolledOut = (bouts: readonly Bout[]): Bout[] => bouts.filter(({ outcome }) => !outcome.byHand);
