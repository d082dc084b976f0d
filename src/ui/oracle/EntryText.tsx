import type { VNode } from 'preact';
import { cardLabel } from '../../oracle/cards.ts';
import { isDeck } from '../../oracle/decks/decks.ts';
import type { Entry } from '../../oracle/entry.ts';
import { t } from '../../words/t.ts';
import { retoldEntry } from './retold.ts';
import './oracle.css';

/** An entry's words, and where they came from. */
export function EntryText({ entry }: { entry: Entry }): VNode {
  const { table, source, row, text, problem } = retoldEntry(entry);
  return (
    <div class="oracle-entry">
      <p dir="auto">{text || t('(nothing)')}</p>
      {problem && <p class="soft problem">{problem}</p>}
      <p class="soft">
        <bdi>{source}</bdi>
        {isDeck(table) && ` · ${cardLabel(row)}`}
      </p>
    </div>
  );
}
