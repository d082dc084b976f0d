import { batch } from '@preact/signals';
import { saveCheckpoint } from '../storage/checkpoints.ts';
import { indexedDisk } from '../storage/disk.ts';
import { gameOf } from '../table/table.ts';
import { Engine } from './engine.ts';
import type { FindRules, OpenTable } from './open-table.ts';
import { newId, roll } from './random.ts';

const REST_MS = 3_000;

/** Loads a table's log, and keeps its signals, its other tabs and its checkpoint up with it. */
export async function runTable(table: OpenTable, findRules: FindRules, hasCheckpoint: boolean): Promise<Engine> {
  const { id, device } = table.record.peek();
  const later = (run: () => void, ms: number): void => void setTimeout(run, ms);
  const engine = new Engine({ table: id, device, disk: indexedDisk(id), later, now: Date.now, newId, roll });
  await engine.journal.load();

  const tidySoon = tidier(table, engine, hasCheckpoint);
  const tabs = new BroadcastChannel(`table ${id}`);
  // A failed read here is made up for by the next one.
  tabs.onmessage = () => void engine.journal.load().catch(() => {});
  engine.journal.onSaving((saving) => {
    table.saving.value = saving;
    if (saving !== 'saved') return;
    tabs.postMessage('stored');
    tidySoon();
  });

  const publish = (): void => {
    const { log } = engine;
    if (!log) return;
    batch(() => {
      table.state.value = { ...log.state };
      table.unread.value = log.unread;
    });
    const { name, game } = log.state;
    // These only label the list of tables, so a failed write can wait for the next start.
    if (name !== table.record.peek().name) table.changeRecord({ name, game }).catch(() => {});
  };
  const follow = async (game: string): Promise<void> => {
    const rules = await findRules(game);
    if (!rules) {
      table.unread.value = engine.replica.size;
      return;
    }
    engine.follow(rules, publish);
    publish();
    table.changeRecord({ game, opened: Date.now() }).catch(() => {});
    tidySoon();
  };

  const game = gameOf(id, engine.replica.rows());
  if (game) {
    await follow(game);
  } else {
    const stop = engine.replica.onRows((rows) => {
      const arrived = gameOf(id, rows);
      if (!arrived) return;
      stop();
      void follow(arrived);
    });
  }
  return engine;
}

/** Compacts and writes the checkpoint once the table has rested, or the phone is put down. Both are disposable. */
function tidier(table: OpenTable, { journal }: Engine, hasCheckpoint: boolean): () => void {
  let keptAt = hasCheckpoint ? journal.seq : 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tidy = async (): Promise<void> => {
    await journal.compactIfDue();
    const state = table.state.peek();
    if (!state || journal.saving !== 'saved' || journal.seq === keptAt) return;
    keptAt = journal.seq;
    await saveCheckpoint({ table: table.id, build: BUILD, json: JSON.stringify(state) }, keptAt);
  };
  const tryTidy = (): void => void tidy().catch(() => {});
  document.addEventListener('visibilitychange', () => document.hidden && tryTidy());
  return () => {
    clearTimeout(timer);
    timer = setTimeout(tryTidy, REST_MS);
  };
}
