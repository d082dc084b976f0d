import type { VNode } from 'preact';
import type { Conflict, Outcome, Share } from '../../../games/fantasy/conflict/state.ts';
import { t } from '../../../words/t.ts';
import { KeepAsNote } from '../../world/KeepAsNote.tsx';
import { useFantasy } from '../use-fantasy.ts';
import { changedText, lineUp, resultText } from '../words/conflict.ts';
import { nameOf } from '../words/names.ts';

/** Keeps how a conflict came out as a piece of lore. */
export function OutcomeNote({ conflict, outcome }: { conflict: Conflict; outcome: Outcome }): VNode {
  const { state } = useFantasy();
  const told = ({ by, target, successes, suggestion, answer }: Share): string => {
    const name = nameOf(state, target);
    const { words, change } = suggestion?.value ?? {};
    const reply =
      answer?.reply === 'harm'
        ? t('{name} refused, and took {harm} harm.', { name, harm: successes })
        : t('{name} accepted.', { name });
    return [
      words && t('{winner} suggested to {name}: “{words}”', { winner: nameOf(state, by), name, words }),
      answer && reply,
      change && answer?.reply === 'accept' && changedText(name, change),
    ]
      .filter(Boolean)
      .join(' ');
  };
  const result = `${lineUp(state, conflict)}. ${resultText(state, outcome.scores)}.`;
  const text = [result, ...outcome.shares.map(told)].filter(Boolean).join('\n');
  return (
    <div class="line">
      <span class="soft grow">{t('Worth remembering?')}</span>
      <KeepAsNote title={conflict.title} text={text} />
    </div>
  );
}
