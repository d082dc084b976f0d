import type { VNode } from 'preact';
import { onLift } from '../../kit/on-lift.ts';
import './dice.css';

interface Props {
  /** 0 for a die that has yet to be entered. */
  face: number;
  look?: 'winning' | 'aside';
  /** Marks a die that was rolled in the app with a bar under its pips. */
  rolled?: boolean;
}

/** Only a picture: whatever holds it says what it shows. */
export function Die({ face, look, rolled }: Props): VNode {
  return <span class={`die face-${face} ${look ?? ''} ${rolled ? 'rolled' : ''}`} />;
}

export function DieKeys({ onPick }: { onPick(face: number): unknown }): VNode {
  return (
    <fieldset class="keys die-keys" aria-label="Die faces">
      {[1, 2, 3, 4, 5, 6].map((face) => (
        <button key={face} type="button" class="key" aria-label={`${face}`} {...onLift(() => onPick(face))}>
          <Die face={face} />
        </button>
      ))}
    </fieldset>
  );
}
