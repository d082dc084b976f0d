import { Workbox } from 'workbox-window';
import { tables } from '../../app/tables.ts';
import { toast } from '../kit/toast.tsx';
import { lookForUpdate, readyOffline, TAB_LOCK, update } from './offline.ts';

const KEPT_CACHE = 'brass-mirror earlier releases';
/** A phone keeps the app open for weeks, and a browser looks for a new release only when a page loads. */
const LOOK_MS = 60 * 60 * 1000;

async function openTabs(): Promise<string[]> {
  const { held = [] } = await navigator.locks.query();
  return held.flatMap(({ name }) => (name?.startsWith(TAB_LOCK) ? name : []));
}

/** The new service worker deletes this release's code, which other tabs have yet to import. It looks here instead. */
async function keepCodeForOtherTabs(scope: string): Promise<void> {
  if ((await openTabs()).length < 2) return;
  const kept = await caches.open(KEPT_CACHE);
  for (const name of (await caches.keys()).filter((name) => name.endsWith(scope))) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const response = request.url.startsWith(`${scope}assets/`) && (await cache.match(request));
      if (response) await kept.put(request, response);
    }
  }
}

async function switchOver(registration: ServiceWorkerRegistration): Promise<void> {
  const { waiting, scope } = registration;
  // With none waiting, another tab has agreed already.
  if (waiting && (await tables.isAllSaved())) {
    await keepCodeForOtherTabs(scope);
    await new Promise<void>((resolve) => {
      const check = (): void => void (/activated|redundant/.test(waiting.state) && resolve());
      waiting.addEventListener('statechange', check);
      waiting.postMessage({ type: 'SKIP_WAITING' });
      check();
    });
  }
  if (await tables.isAllSaved()) location.reload();
  else toast('Some changes are not saved on this phone yet, so the update has to wait.');
}

export async function register(): Promise<void> {
  const workbox = new Workbox('./sw.js');
  const offer = (): void => {
    update.value = () =>
      navigator.serviceWorker.ready
        .then(switchOver)
        .catch(() => toast('The update could not be made. Close the app’s other tabs, and try again.'));
  };
  workbox.addEventListener('waiting', offer);
  workbox.addEventListener('controlling', ({ isUpdate }) => isUpdate && offer());
  await workbox.register();
  await navigator.serviceWorker.ready;
  readyOffline.value = true;

  let lookedAt = Date.now();
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || Math.abs(Date.now() - lookedAt) < LOOK_MS) return;
    lookedAt = Date.now();
    lookForUpdate();
  });
  if ((await openTabs()).length === 1) await caches.delete(KEPT_CACHE);
}
