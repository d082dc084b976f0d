import { useEffect } from 'preact/hooks';
import { holdAwake } from '../../app/offline/awake.ts';
import { t } from '../../words/t.ts';
import { preference } from '../kit/remembered.ts';
import { toast } from '../kit/toast.tsx';

/** Sleep ends a live link, but an awake screen costs battery, so this is each player's choice. */
export const keepAwake = preference('keep awake', false);

// After this, WebKit grants a lock that no tap asks for, such as that of another phone's pause.
addEventListener('click', () => holdAwake()(), { once: true, capture: true });

function askForTap(): void {
  if (navigator.vendor.startsWith('Apple') && !navigator.userActivation.hasBeenActive)
    toast(t('Tap anywhere to keep the screen on.'));
}

export function useScreenAwake(isWanted = true): void {
  useEffect(() => (isWanted ? holdAwake(askForTap) : undefined), [isWanted]);
}
