// A tour's table. A phone has at most one of each kind for each game.

import { isTour } from '../../app/runtime/record.ts';
import type { TableRecord, TableRuntime } from '../../app/runtime/runtime.ts';
import { startTable } from '../../app/start-table.ts';
import { tables } from '../../app/tables.ts';
import { isRefusal } from '../../log/gate.ts';
import { format, t } from '../../words/t.ts';
import { removeFromPhone } from '../context/removal.ts';
import type { TourKind, Tours } from '../context/tour.ts';
import { gameScreens } from '../games.ts';
import { recall, remember } from '../kit/remembered.ts';
import { go, route } from '../kit/router.ts';
import { toast } from '../kit/toast.tsx';

export const heldTour = async (game: string, kind: TourKind): Promise<TableRecord | undefined> =>
  (await tables.list(true)).find((record) => isTour(record) && record.game === game && record.tour === kind);

type Setting = (table: TableRuntime, tours: Tours) => void;

async function replace(game: string, kind: TourKind, name: string, set: Setting): Promise<void> {
  const [tours, old] = await Promise.all([(await gameScreens.get(game)?.get())?.tour.get(), heldTour(game, kind)]);
  const id = await startTable(name, game, recall('name', '') || t('Guest'));
  if (isRefusal(id)) throw new Error(format(id.reason));
  await tables.label(id, { tour: kind });
  const table = await tables.open(id);
  if (!tours || !table || !(await table.whenLive())) throw new Error('The table did not open.');
  set(table, tours);
  go(`t/${id}/play`);
  if (old) await removeFromPhone(old.id);
}

let isStarting = false;

/** It takes the place of the last of its kind. */
export function startTour(game: string, kind: TourKind, name: string, set: Setting): void {
  if (isStarting) return;
  isStarting = true;
  replace(game, kind, name, set)
    .catch(() => toast(t('The table could not be saved on this phone. Check that it has room, and try again.')))
    .finally(() => (isStarting = false));
}

export function startExample(game: string): void {
  remember('example from', route.peek().join('/'));
  startTour(game, 'example', t('The designer’s example'), (table, { example }) => {
    for (const action of example.stage) table.act(action);
  });
}

/** Back to where it was begun. A game for one can be taken up again, and a table with guests goes on with no coach. */
export async function leaveTour(table: TableRuntime): Promise<void> {
  const { tour, shared } = table.record.peek();
  if (shared) return table.label({ tour: undefined });
  const from = tour === 'example' ? 'example from' : 'tried from';
  go(recall(from, ''), 'replace');
  remember(from, undefined);
  if (tour === 'example') await removeFromPhone(table.id);
}
