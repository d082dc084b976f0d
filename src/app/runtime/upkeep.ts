import type { Id } from '../../log/ids.ts';
import type { Tip } from '../../log/preview.ts';
import type { Saving } from '../../storage/writer.ts';
import type { Cancel } from '../../sync/platform.ts';
import type { TableState } from '../../table/state.ts';
import type { Surroundings, Tabs } from '../surroundings.ts';
import type { Engine } from './engine.ts';
import type { PrivateStore } from './private-store.ts';
import type { RecordKeeper } from './record.ts';

const REST_MS = 3_000;

export const tabsOf = (around: Surroundings, table: Id, heard: () => void = () => {}): Tabs =>
  around.tabs(`table ${table}`, heard);

interface Setup {
  around: Surroundings;
  keeper: RecordKeeper;
  engine: Engine;
  privateStore: PrivateStore;
  hasCheckpoint: boolean;
  /** Someone has removed the table in another tab. */
  removed(): void;
}

/** Keeps a loaded table in step with its store and its other tabs, until the returned function is called. */
export function startUpkeep({ around, keeper, engine, privateStore, hasCheckpoint, removed }: Setup): Cancel {
  const { store, platform, build } = around;
  const { journal } = engine;
  const table = keeper.record.peek().id;
  let keptAt = hasCheckpoint ? journal.seq : 0;
  let stopResting: Cancel | undefined;
  let isStopped = false;

  /** Each of these is made up for by the next one, or is disposable. */
  const attempt = (work: () => Promise<unknown>): void => void work().catch(around.report);
  const catchUp = async (): Promise<void> => {
    const holding = await store.holding(keeper.record.peek());
    if (isStopped) return;
    if (holding === 'removed') removed();
    else if (holding === 'held') await Promise.all([journal.load(), privateStore.load()]);
    else if (journal.saving !== 'saved' || privateStore.saving !== 'saved') {
      privateStore.storeAgain();
      await keeper.putBack(engine.contents());
    }
  };
  const tidy = async (): Promise<void> => {
    await journal.load();
    await journal.compactIfDue();
    await journal.load();
    const { log } = engine;
    if (!log?.state.game || journal.saving !== 'saved' || journal.seq === keptAt) return;
    keptAt = journal.seq;
    const tip: Tip<TableState> = { state: log.state, time: log.time, size: log.size };
    await store.saveCheckpoint({ table, build, json: JSON.stringify(tip) }, keptAt);
  };
  const rest = (): void => {
    stopResting?.();
    if (journal.saving === 'saved') stopResting = platform.after(REST_MS, () => attempt(tidy));
  };

  const tabs = tabsOf(around, table, () => attempt(catchUp));
  const watch = (saving: Saving): void => {
    if (saving === 'saved') tabs.tell();
    if (saving === 'failing') attempt(catchUp);
  };
  const stops = [journal.onSaving(rest), journal.onSaving(watch), privateStore.onSaving(watch)];
  // Another tab may have been killed between storing a change and saying so.
  const stopListening = around.onVisibility((isVisible) => {
    attempt(isVisible ? catchUp : tidy);
    if (isVisible) attempt(() => keeper.reload());
  });
  rest();
  // Another tab may have stored something before this one was listening.
  attempt(catchUp);
  attempt(store.persist);

  return () => {
    isStopped = true;
    for (const stop of stops) stop();
    stopListening();
    stopResting?.();
    tabs.close();
  };
}
