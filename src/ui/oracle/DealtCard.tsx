import type { ComponentChildren, VNode } from 'preact';
import { cardLabel } from '../../oracle/cards.ts';
import { isDeck } from '../../oracle/decks/decks.ts';
import type { Entry } from '../../oracle/entry.ts';
import { isWorldCard } from '../../oracle/world-cards.ts';
import { t } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { outlines } from '../kit/fonts-and-emblems.ts';
import { deckLook } from './deck-look.ts';
import { retoldEntry } from './retold.ts';
import './dealt.css';

/** One entry of the draw, as a card of its deck. */
export function DealtCard({ entry, children }: { entry: Entry; children?: ComponentChildren }): VNode {
  const { state } = useTable();
  // For the cards that a row of someone's own refers to.
  const { text, source, problem } = retoldEntry(entry);
  const deck = isDeck(entry.table);
  const { colour, emblem } = deckLook(entry.table);
  const label = deck ? cardLabel(entry.row) : '✦';
  return (
    <div class="dealt" data-colour={colour}>
      <div class="dealt-band" aria-hidden={!deck}>
        <b>
          {label.slice(0, -1)}
          <span>{label.at(-1)}</span>
        </b>
        <svg viewBox="0 0 512 512" aria-hidden="true">
          <path d={outlines.value[emblem]} />
        </svg>
      </div>
      <div class="dealt-face oracle-entry">
        <p dir="auto">{text || t('(nothing)')}</p>
        <bdi class="dealt-deck">{isWorldCard(state, entry) ? t('From your world') : source}</bdi>
        {problem && <p class="soft problem">{problem}</p>}
        {children}
      </div>
    </div>
  );
}
