import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { answer } from '../../../games/fantasy/conflict/answers.ts';
import { type Conflict, type Outcome, shareOf } from '../../../games/fantasy/conflict/state.ts';
import { isOut } from '../../../games/fantasy/harm.ts';
import type { Reply } from '../../../games/fantasy/rules/listing.ts';
import type { Id } from '../../../log/ids.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { useFantasy } from '../use-fantasy.ts';
import { harmText } from '../words/stakes.ts';

/** One winner and one of those whom it beat. */
export interface Pair {
  conflict: Conflict;
  outcome: Outcome;
  by: Id;
  target: Id;
}

const EARNS = { accept: 'accepts', harm: 'harmed' };

/** The loser's choice, with what each way costs. */
export function Answers({ conflict, outcome, by, target, isNext }: Pair & { isNext: boolean }): VNode {
  const { state, act } = useFantasy();
  const id = useId();
  const harm = shareOf(outcome, by, target)?.successes ?? 0;
  const isNamed = outcome.losers.some(({ character, named }) => character === target && named);
  const choice = (reply: Reply, label: string, follows: string): VNode => (
    <div class="answer">
      <button
        type="button"
        class={isNext && reply === 'accept' ? 'button primary' : 'button'}
        aria-describedby={id + reply}
        onClick={() => act(answer(conflict.id, by, target, reply))}
      >
        {label}
      </button>
      <small id={id + reply}>
        {isNamed && outcome.condition === EARNS[reply] ? `${follows}. ${t('Earns a place on the List')}` : follows}
      </small>
    </div>
  );
  const take = isOut(state, conflict.session, target, harm)
    ? t('Take {harm} harm (out)', { harm })
    : t('Take {harm} harm', { harm });
  return (
    <div class="pair">
      {choice('accept', t('Accept'), t('It happens as {name} says', { name: nameOf(state, by) }))}
      {choice('harm', take, `${t('You refuse.')} ${harmText(state, conflict.session, target, harm)}`)}
    </div>
  );
}
