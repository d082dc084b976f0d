import type { ComponentType } from 'preact';
import type { Ruleset } from '../table/kind.ts';
import type { TableState } from '../table/state.ts';
import type { Telling } from '../table/story.ts';
import type { Meeting } from './bring/meeting.ts';
import type { IconName } from './kit/Icon.tsx';
import type { Tour } from './tour/tour.ts';

/** A screen. `args` are the parts of the path after its name. */
export type Page = ComponentType<{ args: string[] }>;

export interface Tab {
  page: string;
  label: string;
  icon: IconName;
}

/** What a game gives the shell. Whatever is not needed to show a table is lazy. */
export interface Game<State extends TableState = TableState> {
  rules: Ruleset<State>;
  /** Its own tabs, at most three. World and Table follow them. */
  tabs: Tab[];
  /** By name. Besides its tabs, every game has "me", "rules", "options", "print" and "display". */
  pages: Record<string, Page>;
  nameOf(state: State, character: string): string;
  /** What this game calls whoever runs it. */
  runner: string;
  /** A conflict or an auction is under way in this session, so nothing may be offered that would break it off. */
  isMidPlay(state: State, session: string | undefined, table: string): boolean;
  /** Its sentences for the chronicle and the history. */
  story(): Promise<readonly Telling<State>[]>;
  /** Its worked example, for "Try it". */
  tour(): Promise<Tour<State>>;
  /** What it adds to bringing in another table. */
  meeting?(): Promise<Meeting<State>>;
}

interface Listing {
  title: string;
  blurb: string;
  /** Gives a Game of a state of its own. The shell only ever hands it back what its rules made. */
  load(): Promise<{ game: unknown }>;
}

export const games: Record<string, Listing> = {
  fantasy: {
    title: 'Persistent Fantasy',
    blurb: 'Opposed pools of d6, an oracle, and a List of characters that lasts between groups.',
    load: () => import('./fantasy/game.ts'),
  },
  d0: {
    title: 'd0',
    blurb: 'Any setting, and hardly any dice: conflicts are auctions, paid in traits that come back with time.',
    load: () => import('./d0/game.ts'),
  },
};

// Importing a loaded module again would wait its turn behind other tasks.
const loaded = new Map<string, Promise<{ game: unknown }>>();

/** Null for a game from a newer release. */
export async function loadGame(id: string): Promise<Game | null> {
  const loading = loaded.get(id) ?? (Object.hasOwn(games, id) && games[id]?.load());
  if (!loading) return null;
  loaded.set(id, loading);
  try {
    return (await loading).game as Game;
  } catch (error) {
    // The network may be back by the next try.
    loaded.delete(id);
    throw error;
  }
}
