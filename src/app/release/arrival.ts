// The app comes in parts, and code is imported only once its part is on the phone: a browser remembers a failed import.
import { type Signal, signal } from '@preact/signals';
import { cacheName, download, FileGone, obtain, PAGE } from './files.ts';

/** `first`, `play`, a game's id, or `later`. scripts/release.ts says which files each has. */
export type Part = string;

const RETRY_MS = [500, 1_000, 2_000, 4_000];

/** The parts that are being downloaded. */
export const arriving: Signal<readonly Part[]> = signal([]);

/** `cut` mends itself. `stuck` takes a restart. */
export const trouble: Signal<'cut' | 'stuck' | null> = signal(null);

/** The parts that are stored, and so outlast the page. */
export const kept: Signal<readonly Part[]> = signal([]);

/** Whether this page has had to download what play needs. */
export const isNewHere: Signal<boolean> = signal(false);

export const home: string = new URL(PAGE, location.href).href;

// The dev server lists none, and plain http has no cache.
const parts: Record<Part, string[]> = JSON.parse(document.getElementById('release')?.textContent ?? '{}').parts ?? {};
const storage: Promise<Cache | null> = Promise.resolve(globalThis.caches?.open(cacheName(home)) ?? null).catch(
  () => null,
);
const fetching = new Map<Part, Promise<void>>();

export const allParts: Part[] = Object.keys(parts);

/** Ends early when the browser says that the network is back. */
export const pauseForNetwork = (ms: number): Promise<unknown> =>
  new Promise((resume) => {
    addEventListener('online', resume, { once: true });
    setTimeout(resume, ms);
  });

/** False when it could be fetched but not stored. */
async function fetchFile(url: string, cache: Cache | null): Promise<boolean> {
  for (let tries = 0; ; tries++) {
    const response = await (cache ? obtain : download)(url).catch((error) => {
      if (trouble.peek() !== 'stuck') trouble.value = error instanceof FileGone ? 'stuck' : 'cut';
    });
    if (response) {
      if (trouble.peek() === 'cut') trouble.value = null;
      return (
        cache?.put(url, response).then(
          () => true,
          () => false,
        ) ?? false
      );
    }
    await pauseForNetwork(RETRY_MS[tries] ?? Math.max(...RETRY_MS));
  }
}

async function fetchPart(part: Part): Promise<void> {
  const cache = await storage;
  const held = new Set((await cache?.keys().catch(() => []))?.map(({ url }) => url));
  const urls = (parts[part] ?? []).map((file) => new URL(file, home).href);
  const missing = urls.filter((url) => !held.has(url));
  if (missing.length > 0) {
    arriving.value = [...arriving.peek(), part];
    if (part === 'play') isNewHere.value = true;
  }
  const stored = await Promise.all(missing.filter((url) => url !== home).map((url) => fetchFile(url, cache)));
  // Last, so that a stored page always finds its script.
  if (missing.includes(home) && !stored.includes(false)) stored.push(await fetchFile(home, cache));
  if (!stored.includes(false)) kept.value = [...kept.peek(), part];
  arriving.value = arriving.peek().filter((other) => other !== part);
  if (part !== 'later' && !navigator.serviceWorker?.controller) holdInMemory(urls);
}

/** With no service worker, the page's own memory is the one place that is sure to answer. */
function holdInMemory(urls: string[]): void {
  for (const href of urls.filter((url) => url.endsWith('.js')))
    document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
}

/** Fetches whatever is missing of a part, for as long as that takes. */
export function arrived(part: Part): Promise<void> {
  const done = fetching.get(part) ?? fetchPart(part);
  fetching.set(part, done);
  return done;
}

/** Every part's code rests on that of `play`. */
export async function importFrom<T>(part: Part, load: () => Promise<T>): Promise<T> {
  await Promise.all([arrived('play'), arrived(part)]);
  return load().catch((error) => {
    trouble.value = 'stuck';
    throw error;
  });
}

let playArrives: () => void;

/** Resolves when nothing that play needs is on its way, so that the rest may have the network. */
export const playArrived: Promise<void> = new Promise((resolve) => (playArrives = resolve));

/** What play needs first, all at once, and then the rest. With no `game` known, every game comes first. */
export async function fetchApp(game: string | undefined): Promise<void> {
  const forPlay = allParts.filter((part) => part !== 'later');
  await Promise.all((game ? ['first', 'play', game] : forPlay).map(arrived));
  await Promise.all(forPlay.map(arrived));
  playArrives();
  await arrived('later');
}
