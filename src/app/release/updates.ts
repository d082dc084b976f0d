// The service worker, as the page sees it: starting offline, and moving to a new release.
import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { Workbox } from 'workbox-window';
import { allParts, home, kept, type Part, pauseForNetwork, storage } from './download.ts';
import { cacheName, PAGE } from './files.ts';

/** Each open tab holds the lock of this name and its build, so that one can tell what the others still need. */
const TAB_LOCK = 'brass-mirror tab';
/** A phone keeps the app open for weeks, and a browser looks for a new release only when a page loads. */
const LOOK_MS = 60 * 60 * 1000;
const REGISTER_AGAIN_MS = 2_000;
const UPDATE_AGAIN_MS = 60_000;

const canStartOffline = 'serviceWorker' in navigator && !import.meta.env.DEV;

const registration = signal<ServiceWorkerRegistration | null>(null);

/** A new release is whole on this phone, and waits for consent. */
export const hasUpdate: Signal<boolean> = signal(false);

/** Whether the app would restart with no network, and have these parts. Reads signals. */
export const startsOffline = (...parts: Part[]): boolean =>
  registration.value !== null && ['page', ...parts].every((part) => kept.value.includes(part));

export const readyOffline: ReadonlySignal<boolean> = computed(() => startsOffline(...allParts));

/** Finding none, or having no network, changes nothing. */
export function lookForUpdate(): void {
  registration
    .peek()
    ?.update()
    .catch(() => {});
}

let isAllSaved = async (): Promise<boolean> => true;

/** For whoever holds changes in memory. */
export function restartOnlyWhen(check: () => Promise<boolean>): void {
  isAllSaved = check;
}

const stateOf = (worker: ServiceWorker, wanted: RegExp): Promise<ServiceWorkerState> =>
  new Promise((resolve) => {
    const check = (): void => void (wanted.test(worker.state) && resolve(worker.state));
    worker.addEventListener('statechange', check);
    check();
  });

const hostAnswers = (): Promise<boolean> =>
  fetch(PAGE, { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(5_000) }).then(
    ({ ok }) => ok,
    () => false,
  );

/** Reloads, into a waiting release if there is one. It never loses a change, or ends on the browser's error page. */
export async function restart(): Promise<'unsaved' | 'offline' | null> {
  if (!(await isAllSaved())) return 'unsaved';
  const waiting = registration.peek()?.waiting;
  if (waiting) {
    waiting.postMessage({ type: 'SKIP_WAITING' });
    await stateOf(waiting, /activated|redundant/);
  }
  if (!hasUpdate.peek() && !startsOffline() && !(await hostAnswers())) return 'offline';
  if (!(await isAllSaved())) return 'unsaved';
  location.reload();
  return null;
}

// Workbox stops listening after the first update that comes late, even if that one then fails.
function watchForUpdates(watched: ServiceWorkerRegistration): void {
  const follow = async (worker: ServiceWorker | null): Promise<void> => {
    if (!worker) return;
    if ((await stateOf(worker, /installed|activat|redundant/)) !== 'redundant') hasUpdate.value = true;
    else void pauseForNetwork(UPDATE_AGAIN_MS).then(lookForUpdate);
  };
  watched.addEventListener('updatefound', () => follow(watched.installing));
  for (const worker of [watched.waiting, watched.installing]) void follow(worker);

  addEventListener('online', lookForUpdate);
  let lookedAt = Date.now();
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || Math.abs(Date.now() - lookedAt) < LOOK_MS) return;
    lookedAt = Date.now();
    lookForUpdate();
  });
}

/** An earlier release's files stay for as long as a tab may still import them. */
async function dropEarlierReleases({ installing, waiting }: ServiceWorkerRegistration): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  const isNeeded = held.some(({ name }) => name?.startsWith(TAB_LOCK) && name !== `${TAB_LOCK} ${BUILD}`);
  if (isNeeded || installing || waiting) return;
  // They are listed oldest first.
  const names = await caches.keys();
  const earlier = names.slice(0, Math.max(0, names.indexOf(cacheName(home)))).filter((name) => name.endsWith(home));
  for (const name of earlier) await caches.delete(name);
}

/** Until a worker has installed. */
async function register(): Promise<void> {
  // The worker tells by this page's cache whether the two are of one release.
  await storage;
  for (;;) {
    let wait = REGISTER_AGAIN_MS;
    try {
      const { active, installing } = (await new Workbox('./sw.js').register({ immediate: true })) ?? {};
      if (active || !installing || (await stateOf(installing, /activat|redundant/)) !== 'redundant') return;
      wait = UPDATE_AGAIN_MS;
    } catch (error) {
      // Anything but a failed fetch is the browser refusing, and the app then works as it does on plain http.
      if (!(error instanceof TypeError)) return;
    }
    await pauseForNetwork(wait);
  }
}

export async function workOffline(): Promise<void> {
  if (!canStartOffline) return;
  navigator.locks.request(`${TAB_LOCK} ${BUILD}`, { mode: 'shared' }, () => new Promise(() => {})).catch(() => {});
  void register();
  const active = await navigator.serviceWorker.ready;
  registration.value = active;
  watchForUpdates(active);
  await dropEarlierReleases(active).catch(console.error);
}
