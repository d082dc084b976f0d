import type { VNode } from 'preact';
import './dice.css';

/** Only a picture: whatever holds it says what it shows. 0 is a die to come. Not a component, since a screen has dozens. */
export const drawDie = (face: number, look = ''): VNode => <span class={`die face-${face} ${look}`} />;

/** A die that rolls in from the side and stops on its face. `nth` varies its path, the same on every phone. */
export const drawTumbling = (face: number, nth: number): VNode => (
  <span class="tumbling" style={{ '--nth': nth % 6, '--spin': nth % 2 ? 1 : -1 }}>
    {drawDie(face)}
    {drawDie([1, 2, 3, 4, 5, 6].filter((side) => side !== face && side !== 7 - face)[nth % 4] as number)}
  </span>
);
