import type { VNode } from 'preact';
import './dice.css';

// Each digit is a place in a grid of three by three.
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

interface Props {
  /** 0 for a die that has yet to be entered. */
  face: number;
  look?: 'winning' | 'aside';
  /** Marks a die that was rolled in the app with a bar under its pips. */
  rolled?: boolean;
}

/** Only a picture: whatever holds it says what it shows. */
export function Die({ face, look, rolled }: Props): VNode {
  return (
    <svg class={`die ${face === 0 ? 'blank' : (look ?? '')}`} viewBox="0 0 40 40" aria-hidden="true">
      <rect x=".5" y=".5" width="39" height="39" rx="8.3" />
      {[...(PIPS[face] ?? '')].map(Number).map((place) => (
        <circle key={place} cx={11 + 9 * (place % 3)} cy={11 + 9 * Math.floor(place / 3)} r="3.4" />
      ))}
      {rolled && <path d="M15 36.5h10" />}
    </svg>
  );
}

export function DieKeys({ onPick }: { onPick(face: number): unknown }): VNode {
  return (
    <fieldset class="keys die-keys" aria-label="Die faces">
      {[1, 2, 3, 4, 5, 6].map((face) => (
        <button key={face} type="button" class="key" aria-label={`${face}`} onClick={() => onPick(face)}>
          <Die face={face} />
        </button>
      ))}
    </fieldset>
  );
}
