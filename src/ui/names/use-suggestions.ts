import { signal } from '@preact/signals';
import { importFrom } from '../../app/release/download.ts';
import type { Entry } from '../../oracle/entry.ts';
import { type Suggested, type Suggestions, suggestedFor } from '../../oracle/parts.ts';
import { translate } from '../../words/t.ts';

const loaded = signal<Suggestions>({});
let isAsked = false;

/** What the decks suggest for someone in these entries. Nothing waits for it: until it arrives, they suggest nothing. */
export function useSuggestions(entries: readonly Entry[]): (part: string) => Suggested | undefined {
  if (!isAsked && entries.length > 0) {
    isAsked = true;
    importFrom('later', () => import('../../oracle/decks/suggestions.later.ts')).then(
      ({ suggestions }) => (loaded.value = suggestions),
      console.error,
    );
  }
  const all = loaded.value;
  return (part) => {
    const entry = entries.find(({ characters }) => characters.includes(part));
    return entry && suggestedFor(all, entry, part, translate);
  };
}
