import { useEffect } from 'preact/hooks';
import { library, loadLibrary } from '../../app/oracle-library.ts';
import type { RandomTable } from '../../oracle/random-table.ts';
import { toast } from '../kit/toast.tsx';

/** Whether the work reached the disk. If not, it says so and offers to do it again. */
export async function onDisk(
  work: () => Promise<void>,
  failure = 'This phone could not save that. It may be out of space.',
): Promise<boolean> {
  try {
    await work();
    return true;
  } catch {
    toast(failure, { label: 'Try again', run: () => onDisk(work, failure) });
    return false;
  }
}

/** Null until it is read. It is read afresh for each screen, as another tab may have changed it. */
export function useLibrary(): RandomTable[] | null {
  useEffect(() => void onDisk(loadLibrary, 'Your library could not be read. Nothing in it was changed.'), []);
  return library.value;
}
