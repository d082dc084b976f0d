// This game's moments: how a session opened, its conflicts, the suggestions that were answered, and who went out.
import type { Id } from '../../log/ids.ts';
import type { Rolled } from '../../table/game.ts';
import type { MomentRecord } from '../../table/story/moment.ts';
import type { Conflict, Share } from './conflict/state.ts';
import { poolsOf } from './conflict/tally.ts';
import { wentOut } from './harm.ts';
import { compare, leadersOf, successesOf } from './rules/pools.ts';
import { conflictsIn, type FantasyState } from './state.ts';

function answered(of: Id, { by, target, successes, suggestion, answer }: Share): MomentRecord[] {
  if (!answer) return [];
  const { event: id, time, changed } = answer;
  const { words = '', change } = suggestion?.value ?? {};
  if (answer.reply === 'harm') return [{ id, time, of, kind: 'refused', who: [by, target], words, harm: successes }];
  const accepted: MomentRecord = { id, time, of, kind: 'accepted', who: [by, target], words };
  if (!changed || !change) return [accepted];
  return [
    accepted,
    { ...accepted, kind: 'trait', who: [target], words: '', change: [changed.before?.value ?? null, change] },
  ];
}

function fought({ id, title, members, opened, outcome }: Conflict): MomentRecord[] {
  const everyone = members.map(({ character }) => character);
  if (!outcome) return everyone.length > 1 ? [{ id, time: opened, kind: 'conflict', who: everyone, words: title }] : [];
  const winners = leadersOf(outcome.scores).map(({ character }) => character);
  const losers = outcome.losers.map(({ character }) => character);
  const who = [...new Set([...winners, ...losers, ...everyone])];
  const result = {
    winners: winners.length,
    losers: losers.length,
    sides: who.map((one) => members.find(({ character }) => character === one)?.side ?? -1),
    margin: Math.max(0, ...outcome.scores.map(successesOf)),
  };
  return [
    { id, time: outcome.time, kind: 'conflict', who, words: title, ...result },
    ...outcome.shares.flatMap((share) => answered(id, share)),
  ];
}

export function momentsIn(state: FantasyState, session: Id): MomentRecord[] {
  const situation = state.openings[session]?.situation;
  const opening: MomentRecord[] = situation?.value
    ? [{ id: situation.version, time: 0, kind: 'situation', who: [], words: situation.value }]
    : [];
  const outs = wentOut(state, session).map(({ character, time, conflict: of }): MomentRecord => {
    return { id: character, time, of, kind: 'out', who: [character], words: '' };
  });
  return [...opening, ...conflictsIn(state, session).flatMap(fought), ...outs];
}

/** Empty if the table compared its dice by hand. */
export function rollOf(state: FantasyState, id: Id): Rolled[] {
  const conflict = state.conflicts[id];
  const pools = conflict?.outcome?.byHand === false ? poolsOf(conflict) : [];
  return compare(pools).map((pool, at) => ({
    ...pool,
    dice: pools[at]?.dice.toSorted((a, b) => b - a) ?? [],
    successes: successesOf(pool),
  }));
}
