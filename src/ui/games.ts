import { games } from '../app/games.ts';
import { importFrom } from '../app/release/arrival.ts';
import type { Game } from './at-table/game.ts';

const screens = import.meta.glob<Game>(['./*/game.ts', '!./at-table/*'], { import: 'game' });

/** A game's screens. Null for a game from a newer release. */
export async function loadGame(id: string): Promise<Game | null> {
  const load = Object.hasOwn(games, id) && screens[`./${id}/game.ts`];
  return load ? importFrom(id, load) : null;
}
