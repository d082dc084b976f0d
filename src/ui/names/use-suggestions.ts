import { roll } from '../../app/random.ts';
import { type Entry, entryAt } from '../../oracle/entry.ts';
import { type Suggested, suggestedFor } from '../../oracle/parts.ts';
import { translate } from '../../words/t.ts';
import { decks } from '../oracle/retold.ts';

/** What the draw suggests for someone in it. A card that was drawn without its cast gets it once the decks are here. */
export function useSuggestions(entries: readonly Entry[]): (part: string) => Suggested | undefined {
  const all = entries.some(({ cast }) => !cast) ? decks.value : undefined;
  return (part) => {
    const entry = entries.find(({ characters }) => characters.includes(part));
    const deck = entry?.cast ? undefined : all?.find(({ id }) => id === entry?.table);
    return entry && suggestedFor((deck && entryAt(deck, entry.row, [], roll)) ?? entry, part, translate);
  };
}
