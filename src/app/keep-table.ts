import { saveCheckpoint } from '../storage/checkpoints.ts';
import { holdingOf } from '../storage/holding.ts';
import { putBack } from '../storage/records.ts';
import type { Engine } from './engine.ts';
import { forgetTable, type OpenTable } from './open-table.ts';
import { tabsOf } from './tables.ts';

const REST_MS = 3_000;

/** Each of these is made up for by the next one, or is disposable. */
const attempt = (work: () => Promise<unknown>): void => void work().catch(() => {});

/** Keeps an open table in step with its disk and its other tabs, until it is removed. */
export function keepTable(table: OpenTable, { journal, replica }: Engine, hasCheckpoint: boolean): void {
  const tabs = tabsOf(table.id);
  const listening = new AbortController();
  const { signal } = listening;
  let keptAt = hasCheckpoint ? journal.seq : 0;
  let resting: ReturnType<typeof setTimeout> | undefined;

  const catchUp = async (): Promise<void> => {
    const record = table.record.peek();
    const holding = await holdingOf(record);
    if (signal.aborted) return;
    if (holding === 'removed') forgetTable(table.id);
    else if (holding === 'held') await journal.load();
    else if (journal.saving !== 'saved') await putBack(record, { whole: replica.diff(), events: replica.size });
  };
  const tidy = async (): Promise<void> => {
    await journal.load();
    await journal.compactIfDue();
    await journal.load();
    const state = table.state.peek();
    if (!state || journal.saving !== 'saved' || journal.seq === keptAt) return;
    keptAt = journal.seq;
    await saveCheckpoint({ table: table.id, build: BUILD, json: JSON.stringify(state) }, keptAt);
  };
  const show = (): void => {
    table.saving.value = journal.saving;
    clearTimeout(resting);
    if (journal.saving === 'saved') resting = setTimeout(() => attempt(tidy), REST_MS);
  };

  const stopShowing = journal.onSaving((saving) => {
    show();
    if (saving === 'saved') tabs.postMessage('stored');
    if (saving === 'failing') attempt(catchUp);
  });
  show();
  tabs.onmessage = () => attempt(catchUp);
  // Another tab may have been killed between storing a change and saying so.
  document.addEventListener('visibilitychange', () => attempt(document.hidden ? tidy : catchUp), { signal });
  addEventListener('beforeunload', (event) => /full|failing/.test(journal.saving) && event.preventDefault(), {
    signal,
  });
  table.isForgotten.subscribe((isForgotten) => {
    if (!isForgotten) return;
    listening.abort();
    stopShowing();
    journal.stop();
    clearTimeout(resting);
    tabs.close();
  });
  // Another tab may have stored something before this one was listening.
  attempt(catchUp);
  attempt(async () => navigator.storage.persist());
}
