import type { Id } from '../log/ids.ts';
import type { Ruleset } from '../log/kind.ts';
import { indexedStore, type Store } from '../storage/store.ts';
import { browserPlatform } from '../sync/browser-platform.ts';
import type { Cancel, Platform } from '../sync/platform.ts';
import type { TableState } from '../table/state.ts';
import { findRules } from './games.ts';
import type { PictureUpkeep } from './pictures/upkeep.ts';
import { newId, roll } from './random.ts';
import { loader } from './release/loader.ts';

/** A line to this phone's other tabs. It carries no news, only the word to look at the store again. */
export interface Tabs {
  tell(): void;
  close(): void;
}

/** Everything that an open table takes from outside, so that the fault simulation can stand in for a browser. */
export interface Surroundings {
  /** Which code is running. */
  readonly build: string;
  readonly store: Store;
  /** The clock and the network. */
  readonly platform: Platform;
  newId(): Id;
  roll(sides: number): number;
  /** Yjs picks one by itself. Only a seeded simulation should give it. */
  readonly clientId?: number;
  /** Null for a game that this release does not have. */
  findRules(game: string): Promise<Ruleset<TableState> | null>;
  /** Asked for only at a table that has pictures. */
  pictureUpkeep(): Promise<typeof PictureUpkeep>;
  tabs(channel: string, heard: () => void): Tabs;
  onVisibility(listener: (isVisible: boolean) => void): Cancel;
  onNetworkChange(listener: () => void): Cancel;
  /** Resolves when what has been shown so far is on the screen. */
  painted(): Promise<void>;
  /** For a failure that play goes on after. */
  report(error: unknown): void;
}

/** A hidden page gets no frames. */
const PAINT_PATIENCE_MS = 200;

function listen(add: (options: { signal: AbortSignal }) => void): Cancel {
  const listening = new AbortController();
  add({ signal: listening.signal });
  return () => listening.abort();
}

const pictureUpkeep = loader(async () => (await import('./pictures/upkeep.ts')).PictureUpkeep, 'extras');

export const browserSurroundings = (): Surroundings => ({
  build: BUILD,
  store: indexedStore,
  platform: browserPlatform(),
  newId,
  roll,
  findRules,
  pictureUpkeep: pictureUpkeep.get,
  tabs(name, heard) {
    const channel = new BroadcastChannel(name);
    channel.onmessage = heard;
    return { tell: () => channel.postMessage('look'), close: () => channel.close() };
  },
  onVisibility: (listener) =>
    listen((options) => {
      document.addEventListener('visibilitychange', () => listener(!document.hidden), options);
      // Some browsers close a page without hiding it first.
      addEventListener('pagehide', () => document.hidden || listener(false), options);
    }),
  onNetworkChange: (listener) =>
    listen((options) => {
      for (const type of ['online', 'offline']) addEventListener(type, listener, options);
    }),
  painted: () =>
    new Promise((resolve) => {
      // The second frame begins when the first is on the screen.
      requestAnimationFrame(() => requestAnimationFrame(() => resolve()));
      setTimeout(resolve, PAINT_PATIENCE_MS);
    }),
  report: (error) => console.error(error),
});
