import { fromRow } from '../../../src/log/event.ts';
import { Replica } from '../../../src/replica/replica.ts';

/** Everything that a phone has stored, with its table's document decoded. */
export async function storageOf(page) {
  const { updates, entries, local } = await page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await result(indexedDB.open('brass-mirror'));
    const rows = (store) => result(database.transaction(store).objectStore(store).getAll());
    const found = { updates: await rows('updates'), entries: await rows('privateEntries'), local: { ...localStorage } };
    database.close();
    return found;
  });
  const replica = new Replica();
  for (const { bytes } of updates) replica.apply(bytes, 'disk');
  const events = replica.rows().map(fromRow);
  return {
    events: events.sort((a, b) => a.time - b.time),
    keys: entries.filter(({ kind }) => kind === 'seal-key'),
    /** All that is kept outside the log. */
    local: { ...local, entries },
  };
}
