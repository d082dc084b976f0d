import { type Signal, signal } from '@preact/signals';

/** True once the whole app is on this phone. */
export const readyOffline: Signal<boolean> = signal(false);

/** Set while a new release waits for consent. Calling it switches over and reloads, once everything is saved. */
export const update: Signal<(() => void) | null> = signal(null);

/** Each open tab holds the lock of this name and its build, so that one can tell what the others still need. */
export const TAB_LOCK = 'brass-mirror tab';

const canWorkOffline = (): boolean => 'serviceWorker' in navigator && !import.meta.env.DEV;

/** Finding none, or having no network, changes nothing. */
export function lookForUpdate(): void {
  if (!canWorkOffline()) return;
  navigator.serviceWorker.ready.then((registration) => registration.update()).catch(() => {});
}

export function workOffline(): void {
  if (!canWorkOffline()) return;
  navigator.locks.request(`${TAB_LOCK} ${BUILD}`, { mode: 'shared' }, () => new Promise(() => {})).catch(() => {});
  // Without it the app still works; the home screen just never says that it is ready offline.
  import('./releases.ts').then(({ register }) => register()).catch(() => {});
}
