import type { Conflict } from '../../games/fantasy/conflict/state.ts';
import { poolsOf, unfinishedClaims } from '../../games/fantasy/conflict/tally.ts';
import { isOut } from '../../games/fantasy/harm.ts';
import { isCrossed } from '../../games/fantasy/list/entries.ts';
import { compare, leadersOf, type Score } from '../../games/fantasy/rules/pools.ts';
import { conflictsIn, type FantasyState } from '../../games/fantasy/state.ts';
import type { Id } from '../../log/ids.ts';
import { t } from '../../words/t.ts';
import type { Flash, FlashesOf, News } from '../context/flash.ts';
import { namesOf, standingText } from './words/conflict.ts';

const leading = (conflict: Conflict): Score[] => leadersOf(compare(poolsOf(conflict)));
const charactersOf = (some: readonly { character: Id }[]): Id[] => [...new Set(some.map(({ character }) => character))];

function inConflict({ before, state, events }: News<FantasyState>, conflict: Conflict): Flash | [] {
  const { id, outcome, claims, title } = conflict;
  const was = before.conflicts[id];
  if (was === conflict || was?.outcome) return [];
  const isNew = (event: Id | undefined): boolean => events.some(({ id }) => id === event);
  if (outcome) {
    if (!isNew(outcome.closes[0])) return [];
    const who = charactersOf(leadersOf(outcome.scores));
    return {
      kind: 'verdict',
      who,
      heading: t('The dice have spoken'),
      note: title,
      text: standingText(state, conflict, outcome.scores),
    };
  }
  // A handful counts when all of it is in, since the lead may swing with every die.
  const filled = claims.filter(({ dice }) => dice.some((die) => isNew(die?.event)));
  if (filled.length === 0 || unfinishedClaims(conflict).some((claim) => filled.includes(claim))) return [];
  const [led] = leading({ ...conflict, claims: claims.filter((claim) => !filled.includes(claim)) });
  const leaders = leading(conflict);
  if (!led || leaders.length === 0 || leaders.some(({ side }) => side === led.side)) return [];
  const text = standingText(state, conflict, leaders);
  return { kind: 'turn', who: charactersOf(leaders), heading: t('The lead turns!'), text };
}

export const flashes: FlashesOf<FantasyState> = (news, stage) => {
  const { before, state } = news;
  const conflicts = conflictsIn(state, stage);
  const about = (kind: Flash['kind'], who: Id[], heading: string): Flash[] =>
    who.length > 0 ? [{ kind, who, heading, text: namesOf(state, who) }] : [];
  const mayBeHarm =
    before.sittings !== state.sittings ||
    conflicts.some(({ id, outcome }) => before.conflicts[id]?.outcome !== outcome);
  const out = (mayBeHarm ? Object.keys(before.characters) : []).filter(
    (id) => isOut(state, stage, id) && !isOut(before, stage, id),
  );
  const list = before.list === state.list && before.crosses === state.crosses ? [] : state.list;
  const held = new Set(list.length > 0 ? before.list.map(({ id }) => id) : []);
  const joined = list.filter(
    ({ id, conflict }) => !held.has(id) && (!conflict || state.conflicts[conflict]?.session === stage),
  );
  const left = list.filter(
    ({ id }) =>
      held.has(id) && !isCrossed(before, id) && state.crosses[id]?.some(({ session }) => (session ?? stage) === stage),
  );
  return [
    ...conflicts.flatMap((conflict) => inConflict(news, conflict)),
    ...about('out', out, t('Out of the session')),
    ...about('list', charactersOf(joined), t('Onto the List')),
    ...about('list', charactersOf(left), t('Crossed off the List')),
  ];
};
