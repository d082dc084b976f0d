// The phrases that the screens and the chronicle share.
import type { Id } from '../../../table/ids.ts';
import { count, listed, possessive } from '../../../table/words.ts';
import { losersOf, type Score, successesOf } from '../rules/pools.ts';
import { type FantasyState, nameOf } from '../state.ts';
import { type Change, type Conflict, type Member, type Outcome, type Source, sidesOf } from './state.ts';

export const successCount = (n: number): string => count(n, 'success', 'successes');

export const namesOf = (state: FantasyState, characters: readonly Id[]): string =>
  listed(characters.map((id) => nameOf(state, id)));

export const sideName = (state: FantasyState, members: readonly Member[], side: number): string =>
  namesOf(
    state,
    members.filter((member) => member.side === side).map(({ character }) => character),
  );

/** "Efreet against Kid and Guardian spirit". */
export const lineUp = (state: FantasyState, { members }: Pick<Conflict, 'members'>): string =>
  sidesOf({ members })
    .map((side) => sideName(state, members, side))
    .join(' against ');

export const titleOf = (state: FantasyState, conflict: Conflict): string =>
  conflict.title || lineUp(state, conflict) || 'A conflict';

/** "genie 5", "half of Efreet’s entrapped 3", "the List". */
export function sourceText(state: FantasyState, character: Id, source: Source): string {
  if (source.from === 'list') return 'the List';
  if (source.from === 'nothing') return 'nothing that applies';
  if (source.from === 'bonus') return source.name;
  if (source.from === 'loose') return 'loose dice';
  const whose = source.owner === character ? '' : `${possessive(nameOf(state, source.owner))} `;
  return `${source.fit === 'half' ? 'half of ' : ''}${whose}${source.name} ${source.value}`;
}

export const changeText = ({ name, value, removed }: Omit<Change, 'trait'>): string =>
  removed ? `loses “${name}”` : `has “${name}” ${value}`;

/** Those with successes whose side nobody beats. Empty on a tie. */
export function leadersOf(scores: readonly Score[]): Score[] {
  const losers = losersOf(scores);
  return scores.filter((score) => successesOf(score) > 0 && !losers.includes(score.character));
}

/** "Efreet leads by 3", "Kid and Mori win by 2 and 1". Null on a tie. */
function leadText(state: FantasyState, scores: readonly Score[], verb: 'lead' | 'win'): string | null {
  const leaders = leadersOf(scores);
  if (leaders.length === 0) return null;
  const names = namesOf(
    state,
    leaders.map(({ character }) => character),
  );
  return `${names} ${verb}${leaders.length > 1 ? '' : 's'} by ${listed(leaders.map((score) => `${successesOf(score)}`))}`;
}

export const resultText = (state: FantasyState, scores: readonly Score[]): string =>
  leadText(state, scores, 'win') ?? 'Stalemate: nobody loses';

/** With three sides the leader alone does not say who may be harmed, so this names every win. */
export function verdictText(state: FantasyState, conflict: Conflict, scores: readonly Score[]): string {
  const wins = scores.flatMap(({ character, successes }) =>
    successes
      .filter(({ count }) => count > 0)
      .map(
        ({ over, count }) => `${nameOf(state, character)} beats ${sideName(state, conflict.members, over)} by ${count}`,
      ),
  );
  return sidesOf(conflict).length > 2 && wins.length > 0 ? wins.join('; ') : resultText(state, scores);
}

/** "Kid’s 6 5 and Mori’s 2". */
export function lateText(state: FantasyState, late: Outcome['late']): string {
  const characters = [...new Set(late.map(({ character }) => character))];
  const facesOf = (id: Id): string => late.flatMap(({ character, faces }) => (character === id ? faces : [])).join(' ');
  return listed(characters.map((id) => `${possessive(nameOf(state, id))} ${facesOf(id)}`));
}

/** The one line that says how a conflict stands, given how its dice compare. */
export function standingText(state: FantasyState, conflict: Conflict, scores: readonly Score[]): string {
  if (conflict.outcome) return resultText(state, conflict.outcome.scores);
  if (sidesOf(conflict).length < 2) return 'Add someone to oppose them';
  const hasDice = conflict.claims.some(({ dice }) => dice.length > 0);
  return leadText(state, scores, 'lead') ?? (hasDice ? 'A tie so far' : 'No dice yet');
}
