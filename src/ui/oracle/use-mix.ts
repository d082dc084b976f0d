import type { Mix } from '../../oracle/draw.ts';
import type { OracleState } from '../../oracle/events.ts';
import { mixOf } from '../../oracle/mix.ts';
import { useTable } from '../context/use-table.ts';
import { decks } from './retold.ts';

/** The open table's oracle; undefined until the decks have loaded. */
export function useMix(): Mix | undefined {
  const { state } = useTable<OracleState>();
  const loaded = decks.value;
  return loaded && mixOf(state, loaded);
}
