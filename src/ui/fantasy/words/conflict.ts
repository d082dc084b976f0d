// The phrases that the screens and the chronicle share.

import { conflictCalled, sidesCalled } from '../../../games/fantasy/conflict/naming.ts';
import {
  type Conflict,
  type Member,
  type Outcome,
  type Source,
  sidesOf,
} from '../../../games/fantasy/conflict/state.ts';
import { leadersOf, type Score, successesOf } from '../../../games/fantasy/rules/pools.ts';
import type { FantasyState, TraitText } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../log/ids.ts';
import { format, listed, t } from '../../../words/t.ts';
import { nameOf, traitName } from '../../context/names.ts';

export const quoted = (words: string): string => t('“{words}”', { words });

export const namesOf = (state: FantasyState, characters: readonly Id[]): string =>
  listed(characters.map((id) => nameOf(state, id)));

export const sideName = (state: FantasyState, members: readonly Member[], side: number): string =>
  namesOf(
    state,
    members.filter((member) => member.side === side).map(({ character }) => character),
  );

/** "Efreet against Kid and Guardian spirit". */
export const lineUp = (state: FantasyState, conflict: Pick<Conflict, 'members'>): string =>
  format(sidesCalled(state, conflict)) ?? '';

export const titleOf = (state: FantasyState, conflict: Conflict): string => format(conflictCalled(state, conflict));

/** "genie 5", "half of Efreet’s entrapped 3", "the List". */
export function sourceText(state: FantasyState, character: Id, source: Source): string {
  if (source.from === 'list') return t('the List');
  if (source.from === 'nothing') return t('nothing that applies');
  if (source.from === 'bonus') return source.name;
  if (source.from === 'loose') return t('extra dice');
  const { owner, name, value, fit } = source;
  const trait = `${traitName(state.characters[owner], name)} ${value}`;
  if (owner === character) return fit === 'half' ? t('half of {trait}', { trait }) : trait;
  return fit === 'half'
    ? t('half of {owner}’s {trait}', { owner: nameOf(state, owner), trait })
    : t('{owner}’s {trait}', { owner: nameOf(state, owner), trait });
}

/** A change that is only suggested. */
export const changeText = (
  state: FantasyState,
  character: Id,
  { name: written, value, removed }: TraitText,
): string => {
  const [name, trait] = [nameOf(state, character), traitName(state.characters[character], written)];
  return removed
    ? t('{name} loses “{trait}”', { name, trait })
    : t('{name} has “{trait}” {value}', { name, trait, value });
};

export const changedText = (
  state: FantasyState,
  character: Id,
  { name: written, value, removed }: TraitText,
): string => {
  const [name, trait] = [nameOf(state, character), traitName(state.characters[character], written)];
  return removed
    ? t('{name} now loses “{trait}”.', { name, trait })
    : t('{name} now has “{trait}” {value}.', { name, trait, value });
};

/** "Efreet leads by 3", "Kid and Mori win by 2 and 1". Null on a tie. */
function leadText(state: FantasyState, scores: readonly Score[], isOver: boolean): string | null {
  const leaders = leadersOf(scores);
  const n = leaders.length;
  if (n === 0) return null;
  const names = leaders.map(({ character }) => nameOf(state, character));
  const by = leaders.map((score) => `${successesOf(score)}`);
  return isOver
    ? t('{names} {n, plural, one {wins} other {win}} by {by}', { names, n, by })
    : t('{names} {n, plural, one {leads} other {lead}} by {by}', { names, n, by });
}

export const resultText = (state: FantasyState, scores: readonly Score[]): string =>
  leadText(state, scores, true) ?? t('Stalemate: nobody loses');

/** With three sides the leader alone does not say who may be harmed, so this names every win. */
export function verdictText(state: FantasyState, conflict: Conflict, scores: readonly Score[]): string {
  const wins = scores.flatMap(({ character, successes }) =>
    successes
      .filter(({ count }) => count > 0)
      .map(({ over, count }) =>
        t('{name} beats {side} by {n}', {
          name: nameOf(state, character),
          side: sideName(state, conflict.members, over),
          n: count,
        }),
      ),
  );
  return sidesOf(conflict).length > 2 && wins.length > 0 ? wins.join('; ') : resultText(state, scores);
}

/** "Kid’s 6 5 and Mori’s 2". */
export function lateText(state: FantasyState, late: Outcome['late']): string {
  const characters = [...new Set(late.map(({ character }) => character))];
  const facesOf = (id: Id): string => late.flatMap(({ character, faces }) => (character === id ? faces : [])).join(' ');
  return listed(characters.map((id) => t('{name}’s {faces}', { name: nameOf(state, id), faces: facesOf(id) })));
}

/** The one line that says how a conflict stands, given how its dice compare. */
export function standingText(state: FantasyState, conflict: Conflict, scores: readonly Score[]): string {
  const { outcome, members } = conflict;
  const leaders = leadersOf(outcome?.scores ?? scores);
  // It is read at a glance, and the dice show each one's part.
  if (leaders.length > 1) {
    const name = nameOf(state, members.find(({ side }) => side === leaders[0]?.side)?.character ?? '');
    const n = leaders.reduce((sum, score) => sum + successesOf(score), 0);
    return outcome ? t('{name}’s side wins by {n}', { name, n }) : t('{name}’s side leads by {n}', { name, n });
  }
  if (outcome) return resultText(state, outcome.scores);
  if (sidesOf(conflict).length < 2) return t('Add someone to oppose them');
  const hasDice = conflict.claims.some(({ dice }) => dice.some(Boolean));
  return leadText(state, scores, false) ?? (hasDice ? t('A tie so far') : t('No dice yet'));
}
