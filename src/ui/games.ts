import { games } from '../app/games.ts';
import { importFrom } from '../app/release/download.ts';
import type { Game } from './context/game.ts';

const screens = import.meta.glob<Game>(['./*/game.ts', '!./context/*'], { import: 'game' });

/** A game's screens. Null for a game from a newer release. */
export async function loadGame(id: string): Promise<Game | null> {
  const load = Object.hasOwn(games, id) && screens[`./${id}/game.ts`];
  return load ? importFrom(id, load) : null;
}
