import type { VNode } from 'preact';
import { DECKS } from '../../../oracle/decks/decks.ts';
import { outlines } from '../../kit/fonts-and-emblems.ts';
import { deckLook } from '../../oracle/deck-look.ts';
import '../../oracle/dealt.css';

/** A picture of the decks, face down, for before the draw. */
export function Decks(): VNode {
  return (
    <div class="decks">
      {DECKS.map(({ id }, at) => {
        const { colour, emblem } = deckLook(id);
        const style = { '--turn': `${(at - (DECKS.length - 1) / 2) * 9}deg` };
        return (
          <svg key={id} viewBox="0 0 512 512" data-colour={colour} style={style} aria-hidden="true">
            <path d={outlines.value[emblem]} />
          </svg>
        );
      })}
    </div>
  );
}
