import type { FantasyState } from '../../games/fantasy/state.ts';
import { type AtTable, useTable } from '../context/use-table.ts';

export const useFantasy = (): AtTable<FantasyState> => useTable<FantasyState>();
