import { useEffect } from 'preact/hooks';
import type { OpenTable } from '../../app/open-table.ts';
import { noteChange } from '../kit/tap-guard.ts';

/** Tells the kit when another phone's change is about to move the controls. */
export function useGuardedTaps({ engine }: Pick<OpenTable, 'engine'>): void {
  useEffect(() => {
    const listening = engine.then(
      ({ replica }) => replica.onUpdate((_, origin) => origin !== 'here' && noteChange()),
      () => null,
    );
    return () => void listening.then((stop) => stop?.());
  }, [engine]);
}
