import { useEffect } from 'preact/hooks';
import { keepTables, library, loadLibrary, removeTables } from '../../app/library/oracles.ts';
import type { RandomTable } from '../../oracle/random-table.ts';
import { t } from '../../words/t.ts';
import { toast } from '../kit/toast.tsx';

/** Whether the work reached the disk. If not, it says so and offers to do it again. */
export async function onDisk(
  work: () => Promise<void>,
  failure = t('This phone could not save that. It may be out of space.'),
): Promise<boolean> {
  try {
    await work();
    return true;
  } catch {
    toast(failure, { label: t('Try again'), run: () => onDisk(work, failure) });
    return false;
  }
}

/** Null until it is read. It is read afresh for each screen, as another tab may have changed it. */
export function useLibrary(): RandomTable[] | null {
  useEffect(() => void onDisk(loadLibrary, t('Your library could not be read. Nothing in it was changed.')), []);
  return library.value;
}

/** Saves tables over any with their ids, and offers to put those back. */
export async function keepCopies(tables: RandomTable[], said: string): Promise<boolean> {
  const ids = new Set(tables.map(({ id }) => id));
  const before = library.peek()?.filter(({ id }) => ids.has(id)) ?? [];
  const added = tables.filter(({ id }) => !before.some((table) => table.id === id));
  const undo = (): unknown => onDisk(() => keepTables(before).then(() => removeTables(added)));
  const saved = await onDisk(() => keepTables(tables));
  if (saved) toast(said, { label: t('Undo'), run: undo });
  return saved;
}
