import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { t } from '../../../words/t.ts';
import { onLift } from '../../kit/on-lift.ts';
import './dice.css';

interface Props {
  /** 0 for a die that has yet to be entered. */
  face: number;
  look?: 'winning' | 'aside';
  /** Marks a die that was rolled in the app with a bar under its pips. */
  rolled?: boolean;
}

/** Only a picture: whatever holds it says what it shows. Not a component, since a screen has dozens. */
export const drawDie = ({ face, look, rolled }: Props): VNode => (
  <span class={`die face-${face} ${look ?? ''} ${rolled ? 'rolled' : ''}`} />
);

export const drawHollows = (count: number): VNode[] => Array.from({ length: count }, () => drawDie({ face: 0 }));

export function DieKeys({ onPick }: { onPick(face: number): unknown }): VNode {
  const label = t('Die faces');
  const pick = useRef(onPick);
  pick.current = onPick;
  return useMemo(
    () => (
      <fieldset class="keys die-keys" aria-label={label}>
        {[1, 2, 3, 4, 5, 6].map((face) => (
          <button key={face} type="button" class="key" aria-label={`${face}`} {...onLift(() => pick.current(face))}>
            {drawDie({ face })}
          </button>
        ))}
      </fieldset>
    ),
    [label],
  );
}
