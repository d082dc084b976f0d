import type { Conflict, Outcome, Share } from '../../../games/fantasy/conflict/state.ts';
import { leadersOf } from '../../../games/fantasy/rules/pools.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../log/ids.ts';
import { t } from '../../../words/t.ts';
import { changedText, lineUp, quoted } from './conflict.ts';
import { nameOf } from './names.ts';

function shareText(state: FantasyState, { target, successes, suggestion, answer }: Share): string {
  const name = nameOf(state, target);
  if (answer?.reply === 'harm') return t('{name} refused, and took {harm} harm.', { name, harm: successes });
  const { words, change } = (answer && suggestion?.value) ?? {};
  return words ? quoted(words) : change ? changedText(name, change) : '';
}

/** "Grum beat Aldous. “He signs, and stays on as my butler.”" */
export function settledText(state: FantasyState, conflict: Conflict, { scores, losers, shares }: Outcome): string {
  const names = (some: { character: Id }[]): string[] => some.map(({ character }) => nameOf(state, character));
  const winners = leadersOf(scores);
  const result =
    winners.length > 0
      ? t('{winners} beat {losers}.', { winners: names(winners), losers: names(losers) })
      : t('{sides}, and nobody lost.', { sides: lineUp(state, conflict) });
  const said = new Set(shares.map((share) => shareText(state, share)));
  return [conflict.title && `${conflict.title}:`, result, ...said].filter(Boolean).join(' ');
}
