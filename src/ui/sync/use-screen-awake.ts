import { useEffect } from 'preact/hooks';
import { holdAwake } from '../../app/offline/awake.ts';
import { preference } from '../kit/remembered.ts';

/** Sleep ends a live link, but an awake screen costs battery, so this is each player's choice. */
export const keepAwake = preference('keep awake', false);

export function useScreenAwake(isWanted = true): void {
  useEffect(() => (isWanted ? holdAwake() : undefined), [isWanted]);
}
