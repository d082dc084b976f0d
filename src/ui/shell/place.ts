import { loadGame } from '../games.ts';
import { recall, remember } from '../kit/remembered.ts';
import { go, route } from '../kit/router.ts';

/** Reopens the table where it was. Only paths inside a table are kept: an invite's holds a key. */
export function resumePlace(): void {
  const place = recall('place', '');
  if (place && location.hash === '') go(place, 'replace');
  route.subscribe((path) => remember('place', path[0] === 't' ? path.join('/') : undefined));
}

export const rememberGame = (table: string, game: string): void => remember('game', [table, game]);

/** Fetches the game's code while the table is being read, and not after. */
export function preloadGame(): void {
  const [table, game = ''] = recall<string[]>('game', []);
  const [page, id] = route.peek();
  // The table's own load says so, if this fails.
  if (page === 't' && id === table) loadGame(game).catch(() => {});
}
