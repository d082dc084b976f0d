import type { VNode } from 'preact';
import type { OracleState } from '../../oracle/events.ts';
import { weightsOf } from '../../oracle/mix.ts';
import { useTable } from '../context/use-table.ts';
import { outlines } from '../kit/fonts-and-emblems.ts';
import { deckLook } from './deck-look.ts';
import './dealt.css';

/** A picture of the oracle's decks, face down, for before the draw. */
export function Decks(): VNode {
  const weights = weightsOf(useTable<OracleState>().state);
  const inOracle = [...weights.keys()].filter((id) => weights.get(id));
  return (
    <div class="decks">
      {[-13.5, -4.5, 4.5, 13.5].map((turn, at) => {
        const { colour, emblem } = deckLook(inOracle[at % inOracle.length] ?? '');
        const style = { '--turn': `${turn}deg` };
        return (
          <svg key={turn} viewBox="0 0 512 512" data-colour={colour} style={style} aria-hidden="true">
            <path d={outlines.value[emblem]} />
          </svg>
        );
      })}
    </div>
  );
}
