import { type Signal, signal } from '@preact/signals';
import type { GameEnding } from '../context/ending.ts';
import type { Game } from '../context/game.ts';
import { useTable } from '../context/use-table.ts';

const loaded = new Map<Game, Signal<GameEnding | null>>();

/** The game's part of the ending. Null for the moment that it takes to import. */
export function useEnding(): GameEnding | null {
  const { game } = useTable();
  if (!loaded.has(game)) {
    const ending = signal<GameEnding | null>(null);
    loaded.set(game, ending);
    game.ending().then((own) => (ending.value = own), console.error);
  }
  return loaded.get(game)?.value ?? null;
}
