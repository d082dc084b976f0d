import { type Signal, signal } from '@preact/signals';

/** True once the whole app is on this phone. */
export const readyOffline: Signal<boolean> = signal(false);

/** Set while a new release waits for consent. Calling it switches over and reloads. */
export const update: Signal<(() => void) | null> = signal(null);

/** Registers the service worker, after the first screen has had the network to itself. */
export function workOffline(): void {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  // Without it the app still works; the home screen just never says that it is ready offline.
  const start = (): unknown => setTimeout(() => register().catch(() => {}), 1_000);
  if (document.readyState === 'complete') start();
  else addEventListener('load', start);
}

async function register(): Promise<void> {
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox('./sw.js');
  workbox.addEventListener('waiting', () => {
    update.value = () => {
      workbox.addEventListener('controlling', () => location.reload());
      workbox.messageSkipWaiting();
    };
  });
  await workbox.register();
  await navigator.serviceWorker.ready;
  readyOffline.value = true;
}
