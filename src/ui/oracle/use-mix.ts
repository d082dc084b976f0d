import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { DECKS, loadDeck } from '../../oracle/decks/decks.ts';
import type { Mix } from '../../oracle/draw.ts';
import type { OracleState } from '../../oracle/events.ts';
import { mixOf } from '../../oracle/mix.ts';
import type { RandomTable } from '../../oracle/random-table.ts';
import { toast } from '../kit/toast.tsx';
import { useTable } from '../shell/context.ts';

const decks = signal<RandomTable[] | undefined>(undefined);

/** Undefined until they have loaded. */
export function useDecks(): RandomTable[] | undefined {
  useEffect(() => {
    if (decks.peek()) return;
    Promise.all(DECKS.map(loadDeck)).then(
      (loaded) => (decks.value ??= loaded),
      () => toast('The decks have not reached this phone yet.', { label: 'Try again', run: () => location.reload() }),
    );
  }, []);
  return decks.value;
}

/** The open table's oracle; undefined until the decks have loaded. */
export function useMix(): Mix | undefined {
  const { state } = useTable<OracleState>();
  const loaded = useDecks();
  return loaded && mixOf(state, loaded);
}
