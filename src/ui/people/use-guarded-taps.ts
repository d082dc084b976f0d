import { useEffect } from 'preact/hooks';
import type { TableRuntime } from '../../app/runtime/runtime.ts';
import { noteChange } from '../kit/tap-guard.ts';

/** Tells the kit when another phone's change is about to move the controls. */
export function useGuardedTaps(table: Pick<TableRuntime, 'onNews'>): void {
  useEffect(() => table.onNews(noteChange), [table]);
}
