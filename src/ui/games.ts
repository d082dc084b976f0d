import { games } from '../app/games.ts';
import { type Loader, loader } from '../app/release/loader.ts';
import type { Game } from './context/game.ts';

const modules = import.meta.glob<Game>(['./*/game.ts', '!./context/*'], { import: 'game' });

/** Each game's screens. A game from a newer release has none. */
export const gameScreens = new Map<string, Loader<Game>>(
  Object.keys(games).map((id) => [id, loader(modules[`./${id}/game.ts`] as () => Promise<Game>, id)]),
);
