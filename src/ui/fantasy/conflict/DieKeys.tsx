import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { FACES } from '../../../games/fantasy/rules/pools.ts';
import { t } from '../../../words/t.ts';
import { onLift } from '../../kit/on-lift.ts';
import { drawDie } from '../../show/Die.tsx';

/** One row, in the order of the board's columns. */
export function DieKeys({ onPick }: { onPick(face: number): unknown }): VNode {
  const label = t('Die faces');
  const pick = useRef(onPick);
  pick.current = onPick;
  return useMemo(
    () => (
      <fieldset class="keys die-keys" aria-label={label}>
        {FACES.map((face) => (
          <button key={face} type="button" class="key" aria-label={`${face}`} {...onLift(() => pick.current(face))}>
            {drawDie(face)}
          </button>
        ))}
      </fieldset>
    ),
    [label],
  );
}
