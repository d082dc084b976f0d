import type { Ruleset } from '../log/kind.ts';
import type { TableState } from '../table/state.ts';
import { t } from '../words/t.ts';
import type { Loader } from './release/loader.ts';
import { loader } from './release/loader.ts';

interface Listing {
  title: string;
  blurb(): string;
  /** Of its tables' spines. */
  colour: string;
  /** Over a state of its own, which only its own screens are handed. */
  rules: Loader<unknown>;
}

/** The one list of games. Each id names a folder under `games/` and one under `ui/`. */
export const games: Record<string, Listing> = {
  fantasy: {
    title: 'Persistent Fantasy',
    blurb: () => t('Opposed pools of d6, an oracle, and a List of characters that lasts between groups.'),
    colour: 'red',
    rules: loader(async () => (await import('../games/fantasy/ruleset.ts')).fantasy, 'fantasy'),
  },
  d0: {
    title: 'd0',
    blurb: () =>
      t('Any setting, and hardly any dice: conflicts are auctions, paid in traits that come back with time.'),
    colour: 'indigo',
    rules: loader(async () => (await import('../games/d0/ruleset.ts')).d0, 'd0'),
  },
};

/** Null for a game from a newer release. */
export async function findRules(game: string): Promise<Ruleset<TableState> | null> {
  const listing = Object.hasOwn(games, game) && games[game];
  return listing ? ((await listing.rules.get()) as Ruleset<TableState>) : null;
}
