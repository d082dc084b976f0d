import { loadGame } from '../games.ts';
import { recall, remember } from '../kit/remembered.ts';
import { go, route } from '../kit/router.ts';

/** Reopens the table where it was. Only paths inside a table are kept: an invite's holds a key. */
export function resumePlace(): void {
  const place = recall('place', '');
  if (place && location.hash === '') go(place, 'replace');
  const [table, game] = recall('game', ['', '']);
  // Readied while the table is read. Opening it reports a failure.
  if (route.peek()[1] === table) loadGame(game).catch(() => {});
  route.subscribe((path) => remember('place', path[0] === 't' ? path.join('/') : undefined));
}

/** For scripts/head-start.ts, which fetches the game's code before the table has been read. */
export const rememberGame = (table: string, game: string): void => remember('game', [table, game]);
