import { type Signal, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { TableRuntime } from '../../app/runtime/runtime.ts';
import type { TableEvent } from '../../log/event.ts';
import type { Log } from '../../log/log.ts';
import type { Teller } from '../../log/telling.ts';
import { tellerOf } from '../../log/telling.ts';
import { type ChronicleLine, narrate } from '../../table/chronicle.ts';
import type { TableState } from '../../table/state.ts';
import { language } from '../../words/t.ts';
import type { Game } from '../context/game.ts';
import { useTable } from '../context/use-table.ts';
import { gather } from '../kit/gather.ts';
import { tableTellings } from './table-tellings.ts';

export interface Narration<Line = ChronicleLine> {
  log: Log<TableState>;
  tell: Teller<TableState>;
  lines: Line[];
  /** Set when earlier events are left out. */
  since?: TableEvent;
}

export type Line = Omit<ChronicleLine, 'session'>;

type Narrate<Told> = (log: Log<TableState>, tell: Teller<TableState>) => Promise<Told>;

class Narrator<Told> {
  readonly narration: Signal<Told | null> = signal(null);
  #told = '';
  #queue = Promise.resolve();

  /** One telling at a time: however many changes arrive during it, one more covers them all. */
  catchUp(table: TableRuntime, game: Game, narrate: Narrate<Told>): void {
    const run = async (): Promise<void> => {
      const [log, own] = await Promise.all([table.whenLive(), game.tellings.get()]);
      const telling = `${log?.events.length} ${language.value}`;
      if (!log || telling === this.#told) return;
      this.#told = telling;
      this.narration.value = await narrate(log, tellerOf([...tableTellings(game.runner), ...own]));
    };
    this.#queue = this.#queue.then(run, run);
  }
}

/** The hook gives null at first, and is a moment behind after a change. */
function narrationHook<Told>(narrate: Narrate<Told>): (isWanted?: boolean) => Told | null {
  const narrators = new WeakMap<TableRuntime, Narrator<Told>>();
  return function useTold(isWanted = true) {
    const { table, game } = useTable();
    const narrator = narrators.get(table) ?? new Narrator<Told>();
    narrators.set(table, narrator);
    useEffect(() => {
      if (isWanted) narrator.catchUp(table, game, narrate);
    }, [isWanted, table.state.value, language.value]);
    return isWanted ? narrator.narration.value : null;
  };
}

/** The whole table in sentences. */
export const useNarration = narrationHook<Narration>(async (log, tell) => ({
  log,
  tell,
  lines: await gather(narrate(log, tell)),
}));

/** Only its latest few hundred events, which cost the same however old the table is. */
export const useRecentNarration = narrationHook<Narration<Line>>(async (log, tell) => {
  const skipped = log.recentFrom;
  const since = skipped > 0 ? log.standing[skipped] : undefined;
  function* lines(): Generator<Line> {
    for (const [event, state] of log.replay(since ? skipped : 0)) yield { event, ...tell(event, state) };
  }
  return { log, tell, since, lines: await gather(lines()) };
});
