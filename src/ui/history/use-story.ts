import { type Signal, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { TableRuntime } from '../../app/runtime/runtime.ts';
import type { Log } from '../../log/log.ts';
import type { Teller } from '../../log/telling.ts';
import { tellerOf } from '../../log/telling.ts';
import { type ChronicleLine, narrate } from '../../table/chronicle.ts';
import type { TableState } from '../../table/state.ts';
import { language } from '../../words/t.ts';
import type { Game } from '../context/game.ts';
import { useTable } from '../context/use-table.ts';
import { tableStory } from './table-story.ts';

export interface Story {
  log: Log<TableState>;
  tell: Teller<TableState>;
  lines: ChronicleLine[];
}

const SLICE_MS = 30;

/** Runs a long generator without freezing the screen. */
export async function gather<T>(steps: Iterable<T>): Promise<T[]> {
  const gathered: T[] = [];
  let pauseAt = performance.now() + SLICE_MS;
  for (const step of steps) {
    gathered.push(step);
    if (performance.now() < pauseAt) continue;
    await new Promise((resume) => setTimeout(resume));
    pauseAt = performance.now() + SLICE_MS;
  }
  return gathered;
}

class Narrator {
  readonly story: Signal<Story | null> = signal(null);
  #told = '';
  #queue = Promise.resolve();

  /** One telling at a time: however many changes arrive during it, one more covers them all. */
  catchUp(table: TableRuntime, game: Game): void {
    const run = async (): Promise<void> => {
      const [log, own] = await Promise.all([table.whenLive(), game.story.get()]);
      const telling = `${log?.events.length} ${language.value}`;
      if (!log || telling === this.#told) return;
      this.#told = telling;
      const tell = tellerOf([...tableStory(game.runner), ...own]);
      this.story.value = { log, tell, lines: await gather(narrate(log, tell)) };
    };
    this.#queue = this.#queue.then(run, run);
  }
}

const narrators = new WeakMap<TableRuntime, Narrator>();

/** The whole table in sentences. Null at first, and a moment behind after a change. */
export function useStory(): Story | null {
  const { table, game, state } = useTable();
  const narrator = narrators.get(table) ?? new Narrator();
  narrators.set(table, narrator);
  useEffect(() => narrator.catchUp(table, game), [state, language.value]);
  return narrator.story.value;
}
