import type { VNode } from 'preact';
import { divide, mostOn } from '../../../games/fantasy/conflict/spending.ts';
import { shareOf } from '../../../games/fantasy/conflict/state.ts';
import { nameOf } from '../../context/names.ts';
import { spendLabel } from '../labels.ts';
import { useFantasy } from '../use-fantasy.ts';
import type { Pair } from './Answers.tsx';

/** Any number of successes in one tap. */
export function SpendKeys({ conflict, outcome, by, target }: Pair): VNode {
  const { state, act } = useFantasy();
  const spent = shareOf(outcome, by, target)?.successes;
  return (
    <div class="spend-keys">
      {Array.from({ length: mostOn(outcome, by, target) + 1 }, (_, count) => (
        <button
          key={count}
          type="button"
          class="key"
          aria-label={spendLabel(count, nameOf(state, target))}
          aria-pressed={count === spent}
          onClick={() => count !== spent && act(divide(conflict.id, by, target, count))}
        >
          {count}
        </button>
      ))}
    </div>
  );
}
