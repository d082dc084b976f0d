import { type Signal, signal } from '@preact/signals';
import { route } from '../kit/router.ts';

/** True once the whole app is on this phone. */
export const readyOffline: Signal<boolean> = signal(false);

/** Set while a new release waits for consent. Calling it switches over and reloads, once everything is saved. */
export const update: Signal<(() => void) | null> = signal(null);

/** Each open tab holds the lock of this name and its build, so that one can tell what the others still need. */
export const TAB_LOCK = 'brass-mirror tab';

const FIRST_SCREEN_MS = 1_000;
const JOINING_MS = 3_000;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export let markTableShown: () => void;
const tableShown = new Promise<void>((resolve) => (markTableShown = resolve));

const canWorkOffline = (): boolean => 'serviceWorker' in navigator && !import.meta.env.DEV;

/** Finding none, or having no network, changes nothing. */
export function lookForUpdate(): void {
  if (!canWorkOffline()) return;
  navigator.serviceWorker.ready.then((registration) => registration.update()).catch(() => {});
}

/** Registers the service worker, after the first screen or an invite has had the network to itself. */
export function workOffline(): void {
  if (!canWorkOffline()) return;
  navigator.locks.request(`${TAB_LOCK} ${BUILD}`, { mode: 'shared' }, () => new Promise(() => {})).catch(() => {});
  // Without it the app still works; the home screen just never says that it is ready offline.
  const register = (): unknown => import('../safety/releases.ts').then(({ register }) => register()).catch(() => {});
  const start = async (): Promise<void> => {
    if (route.peek()[0] === 'join') await Promise.race([tableShown, pause(JOINING_MS)]);
    await pause(FIRST_SCREEN_MS);
    register();
  };
  if (document.readyState === 'complete') void start();
  else addEventListener('load', start);
}
