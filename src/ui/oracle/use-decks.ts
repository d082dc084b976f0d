import { useEffect } from 'preact/hooks';
import { DECKS, loadDeck } from '../../oracle/decks/decks.ts';
import type { RandomTable } from '../../oracle/random-table.ts';
import { t } from '../../words/t.ts';
import { restartApp } from '../kit/restart.ts';
import { toast } from '../kit/toast.tsx';
import { decks } from './retold.ts';

/** Undefined until they have loaded. */
export function useDecks(): RandomTable[] | undefined {
  useEffect(() => {
    if (decks.peek()) return;
    Promise.all(DECKS.map(loadDeck)).then(
      (loaded) => (decks.value ??= loaded),
      () => toast(t('The decks have not reached this phone yet.'), { label: t('Try again'), run: restartApp }),
    );
  }, []);
  return decks.value;
}
