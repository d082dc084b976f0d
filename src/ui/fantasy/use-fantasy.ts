import type { FantasyState } from '../../games/fantasy/state.ts';
import { type AtTable, useTable } from '../shell/context.ts';

export const useFantasy = (): AtTable<FantasyState> => useTable<FantasyState>();
