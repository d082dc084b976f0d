import type { Mix } from '../../oracle/draw.ts';
import type { OracleState } from '../../oracle/events.ts';
import { mixOf } from '../../oracle/mix.ts';
import { useTable } from '../context/use-table.ts';
import { useDecks } from './use-decks.ts';

/** The open table's oracle; undefined until the decks have loaded. */
export function useMix(): Mix | undefined {
  const { state } = useTable<OracleState>();
  const loaded = useDecks();
  return loaded && mixOf(state, loaded);
}
