import type { VNode } from 'preact';
import { cardLabel } from '../../oracle/cards.ts';
import { isDeck } from '../../oracle/decks/decks.ts';
import type { Entry } from '../../oracle/entry.ts';
import './oracle.css';

/** An entry's words, and where they came from. */
export function EntryText({ entry: { table, source, row, text, problem } }: { entry: Entry }): VNode {
  return (
    <div class="oracle-entry">
      <p dir="auto">{text || '(nothing)'}</p>
      {problem && <p class="soft problem">{problem}</p>}
      <p class="soft">
        <bdi>{source}</bdi>
        {isDeck(table) && ` · ${cardLabel(row)}`}
      </p>
    </div>
  );
}
