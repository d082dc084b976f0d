import { batch } from '@preact/signals';
import { indexedDisk } from '../storage/disk.ts';
import { gameOf } from '../table/table.ts';
import { Engine } from './engine.ts';
import { keepTable } from './keep-table.ts';
import type { FindRules, OpenTable } from './open-table.ts';
import { newId, roll } from './random.ts';

/** Loads a table's log, and keeps its signals up with it. */
export async function runTable(table: OpenTable, findRules: FindRules, hasCheckpoint: boolean): Promise<Engine> {
  const record = table.record.peek();
  const { id, device } = record;
  const later = (run: () => void, ms: number): void => void setTimeout(run, ms);
  const engine = new Engine({ table: id, device, disk: indexedDisk(record), later, now: Date.now, newId, roll });
  // If this cannot be stored, neither can the repair, and the next start finds the damage again.
  engine.journal.onLoss = (lost) => table.changeRecord({ lost }).catch(() => {});
  await engine.journal.load();
  keepTable(table, engine, hasCheckpoint);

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
    engine.refound(record.name || 'A table', game);
    publish();
    table.changeRecord({ game, opened: Date.now() }).catch(() => {});
  };

  const game = gameOf(id, engine.replica.rows()) ?? (table.record.peek().lost ? record.game : null);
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
