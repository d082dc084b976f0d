import { useMemo, useState } from 'preact/hooks';
import type { TableRuntime } from '../app/runtime/runtime.ts';
import type { Game } from './context/game.ts';
import { loadGame } from './games.ts';

/** The value for `TableContext`, once the table and its game's screens have arrived. */
export function useGame(table: TableRuntime): { table: TableRuntime; game: Game } | null {
  const [game, setGame] = useState<Game | null>(null);
  const id = table.state.value?.game;
  useMemo(() => id && loadGame(id).then(setGame, console.error), [id]);
  return useMemo(() => game && { table, game }, [game]);
}
