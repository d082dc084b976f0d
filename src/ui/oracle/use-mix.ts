import { loader } from '../../app/release/loader.ts';
import { FIRST_DECK, withCards } from '../../oracle/decks/decks.ts';
import type { Mix } from '../../oracle/draw.ts';
import type { OracleState } from '../../oracle/events.ts';
import { mixOf, mixSoFar } from '../../oracle/mix.ts';
import { useTable } from '../context/use-table.ts';
import { decks } from './retold.ts';

const firstDeck = loader(async () => [withCards(FIRST_DECK, (await import('../../oracle/decks/hearth.ts')).cards)]);

/** The open table's oracle; undefined until every deck has loaded. */
export function useWholeMix(): Mix | undefined {
  const { state } = useTable<OracleState>();
  return decks.value && mixOf(state, decks.value);
}

/** For a draw in play, which does not wait for the extras if the phone has anything of the oracle's to draw from. */
export function useMix(): Mix | undefined {
  const { state } = useTable<OracleState>();
  return useWholeMix() ?? (firstDeck.value && mixSoFar(state, firstDeck.value));
}
