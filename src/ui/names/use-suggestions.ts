import { loader } from '../../app/release/loader.ts';
import type { Entry } from '../../oracle/entry.ts';
import { type Suggested, suggestedFor } from '../../oracle/parts.ts';
import { translate } from '../../words/t.ts';

const suggestions = loader(async () => (await import('../../oracle/decks/suggestions.ts')).suggestions, 'extras');

/** What the decks suggest for someone in these entries. Nothing waits for it: until it arrives, they suggest nothing. */
export function useSuggestions(entries: readonly Entry[]): (part: string) => Suggested | undefined {
  const all = (entries.length > 0 && suggestions.value) || {};
  return (part) => {
    const entry = entries.find(({ characters }) => characters.includes(part));
    return entry && suggestedFor(all, entry, part, translate);
  };
}
