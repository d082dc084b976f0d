import { roll } from '../../app/random.ts';
import { type Entry, entryAt } from '../../oracle/entry.ts';
import type { OracleState } from '../../oracle/events.ts';
import { sharedTables } from '../../oracle/mix.ts';
import { type Suggested, suggestedFor } from '../../oracle/parts.ts';
import { translate } from '../../words/t.ts';
import { useTable } from '../context/use-table.ts';
import { decks } from '../oracle/retold.ts';

/** What the draw suggests for someone in it. A card that was drawn without its cast gets it once its deck is here. */
export function useSuggestions(entries: readonly Entry[]): (part: string) => Suggested | undefined {
  const { state } = useTable<OracleState>();
  const all = entries.some(({ cast }) => !cast) ? [...(decks.value ?? []), ...sharedTables(state)] : [];
  return (part) => {
    const entry = entries.find(({ characters }) => characters.includes(part));
    if (!entry) return undefined;
    const deck = all.find(({ id, rows }) => !entry.cast && id === entry.table && rows[entry.row]?.text === entry.text);
    return suggestedFor((deck && entryAt(deck, entry.row, [], roll)) ?? entry, part, translate);
  };
}
