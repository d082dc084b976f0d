import { computed } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { TableRuntime } from '../app/runtime/runtime.ts';
import type { Game } from './context/game.ts';
import { gameScreens } from './games.ts';

/** The value for `TableContext`, once the table and its game's screens have arrived. */
export function useGame(table: TableRuntime): { table: TableRuntime; game: Game } | null {
  const id = useMemo(() => computed(() => table.state.value?.game), [table]).value;
  const game = gameScreens.get(id ?? '')?.value;
  return useMemo(() => (game ? { table, game } : null), [game]);
}
