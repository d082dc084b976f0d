// One pass over the log, for what the state does not keep: the rules in force, and when each trait came.

import type { TableEvent } from '../../../log/event.ts';
import { ID_LENGTH, type Id } from '../../../log/ids.ts';
import { plain } from '../../../log/text.ts';
import { charactersIn } from '../../../oracle/draw.ts';
import { groupBy } from '../../../table/playtest/figures.ts';
import type { Placed, Reader } from '../../../table/playtest/report.ts';
import { RuleSets, type Setting } from '../../../table/playtest/rule-sets.ts';
import { type Vote, voteIn } from '../../../table/playtest/verdict.ts';
import { ConflictClosed } from '../conflict/closing.ts';
import { BonusSet, ListRulesSet } from '../house.ts';
import { charactersWanted, DRAW_SIZE } from '../opening/drawing.ts';
import { OracleDrawn } from '../opening/drawn.ts';
import { OptionsSet } from '../options.ts';
import type { Condition } from '../rules/listing.ts';
import type { Returning } from '../rules/places.ts';
import { type Bonus, type Cross, type FantasyState, type ListRules, USUAL_LIST } from '../state.ts';
import { type Bout, boutOf } from './bout.ts';

export interface Draw extends Placed {
  /** The characters that its first four entries name, and how many entries it took in the end. */
  named: number;
  entries: number;
  wanted: number;
}

export interface Played {
  bouts: Bout[];
  draws: Draw[];
  /** One for each entry that a session used up. */
  crosses: (Placed & Pick<Cross, 'why'>)[];
  votes: Vote[];
}

/** One way in which a table differs from the game as written. */
export type Rule =
  { rounding: 'up' } | { condition: Condition } | { list: string; value: Returning } | { bonus: Bonus };

function settingsOf(event: TableEvent): Setting<Rule>[] {
  if (OptionsSet.is(event)) {
    return Object.entries(event.body).map(([key, value]) => [
      key,
      key === 'rounding'
        ? value === 'up' && { rounding: value }
        : value !== 'loses' && { condition: value as Condition },
    ]);
  }
  if (ListRulesSet.is(event)) {
    return Object.entries(event.body).map(([list, value]) => [
      list,
      USUAL_LIST[list as keyof ListRules] !== value && { list, value },
    ]);
  }
  if (!BonusSet.is(event)) return [];
  const { name, dice } = event.body;
  return [[`bonus ${plain(name)}`, dice > 0 && { bonus: { name, dice } }]];
}

export const readPlay: Reader<FantasyState, Played & { ruleSets: (Rule | string)[][] }> = function* (log) {
  const { state } = log;
  const standing = [...log.standing];
  const rules = new RuleSets(settingsOf);
  const played: Played = { bouts: [], draws: [], crosses: [], votes: [] };
  // A trait's id begins with that of the event that gave it.
  const givers = new Set(
    Object.values(state.characters).flatMap(({ traits }) => traits.map(({ id }) => id.slice(0, ID_LENGTH))),
  );
  const ahead = new Set(standing.filter(({ id }) => givers.has(id)).map(({ id }) => id));
  const isLater = (event: Id): boolean => ahead.has(event);
  // An entry that was crossed off on two phones is used up once.
  const crosses = groupBy(
    state.list.flatMap(({ id }) => state.crosses[id]?.[0] ?? []),
    ({ cause }) => cause,
  );

  for (const event of standing) {
    const { id, table } = event;
    ahead.delete(id);
    rules.see(event);
    const vote = voteIn(state, event, rules);
    if (vote) played.votes.push(vote);
    for (const { session, why } of crosses.get(id) ?? []) {
      if (session) played.crosses.push({ session, rules: rules.at(table), why });
    }
    if (OracleDrawn.is(event)) {
      const { session } = event.body;
      const { drawn = [], draws } = state.openings[session] ?? {};
      if (draws?.[0] !== id || drawn.length === 0) continue;
      const named = charactersIn(drawn.slice(0, DRAW_SIZE)).length;
      const wanted = charactersWanted(state, session);
      played.draws.push({ session, rules: rules.at(table), named, entries: drawn.length, wanted });
    }
    if (ConflictClosed.is(event)) {
      const conflict = state.conflicts[event.body.conflict];
      if (conflict?.outcome?.closes[0] !== id || conflict.sameAs) continue;
      played.bouts.push(boutOf(state, conflict, conflict.outcome, { rules: rules.at(table), isLater }));
      yield;
    }
  }
  return { ...played, ruleSets: rules.sets };
};
