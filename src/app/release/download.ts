// The app comes in parts, and code is imported only once its part is on the phone: a browser remembers a failed import.
import { type Signal, signal } from '@preact/signals';
import type { Catalogue } from '../../words/catalogue.ts';
import { speak } from '../../words/t.ts';
import { cacheName, download, FileGone, obtain, PAGE } from './files.ts';
import { parts, words } from './listing.ts';

/** `page`, `shell`, a game's id or `extras`. scripts/release.ts says which files each has. */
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

export const home: string = new URL(PAGE, globalThis.location?.href ?? 'file:///').href;

/** This release's cache. Plain http has none. */
export const storage: Promise<Cache | null> = Promise.resolve(globalThis.caches?.open(cacheName(home)) ?? null).catch(
  () => null,
);
const fetching = new Map<Part, Promise<void>>();
/** By file. */
const catalogues = new Map<string, Catalogue>();
let wantedLanguage = 'en';
let spokenLanguage: string | null = null;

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
      if (url.includes('/words-')) catalogues.set(url, await response.clone().json());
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

const wordsFor = (language: string, ...needed: Part[]): string[] =>
  needed.flatMap((part) => words[language]?.files[part] ?? []).map((file) => new URL(file, home).href);

/** Takes up the wanted language once it has the words for every part that is in use. */
function retune(): void {
  const isWhole = wordsFor(wantedLanguage, ...fetching.keys()).every((url) => catalogues.has(url));
  if (isWhole || !spokenLanguage) spokenLanguage = wantedLanguage;
  const first = words[spokenLanguage]?.first;
  if (!first) return;
  speak(spokenLanguage, [first, ...wordsFor(spokenLanguage, ...allParts).flatMap((url) => catalogues.get(url) ?? [])]);
  document.documentElement.lang = spokenLanguage;
}

/** Reads them from the phone if it has them. False when they could not be stored. */
async function fetchWords(urls: string[]): Promise<boolean> {
  const cache = await storage;
  const read = async (url: string): Promise<boolean> => {
    const held = await cache?.match(url).catch(() => undefined);
    if (held) catalogues.set(url, await held.json());
    return Boolean(held) || fetchFile(url, cache);
  };
  const stored = await Promise.all(urls.filter((url) => !catalogues.has(url)).map(read));
  retune();
  return !stored.includes(false);
}

/** The first call takes effect at once, since the first screen's words are in the page. */
export async function speakIn(language: string): Promise<void> {
  wantedLanguage = language;
  retune();
  await fetchWords(wordsFor(language, ...fetching.keys()));
}

async function fetchPart(part: Part): Promise<void> {
  const cache = await storage;
  const held = new Set((await cache?.keys().catch(() => []))?.map(({ url }) => url));
  const urls = (parts[part] ?? []).map((file) => new URL(file, home).href);
  const missing = urls.filter((url) => !held.has(url));
  if (missing.length > 0) {
    arriving.value = [...arriving.peek(), part];
    if (part === 'shell') isNewHere.value = true;
  }
  const worded = wordsFor(wantedLanguage, part);
  const stored = await Promise.all([
    fetchWords(worded),
    ...missing.filter((url) => url !== home && !worded.includes(url)).map((url) => fetchFile(url, cache)),
  ]);
  // Last, so that a stored page always finds its script.
  if (missing.includes(home) && !stored.includes(false)) stored.push(await fetchFile(home, cache));
  if (!stored.includes(false)) kept.value = [...kept.peek(), part];
  arriving.value = arriving.peek().filter((other) => other !== part);
  if (!globalThis.navigator?.serviceWorker?.controller) holdInMemory(urls);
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

/** Every part's code rests on the shell's, and the extras may use any part's words. */
export const partsFor = (part: Part): Part[] => (part === 'extras' ? allParts : ['shell', part]);

/** How long the extras wait for an invite's table, which nobody may be there to send. */
const TABLE_MS = 3_000;

/** Call it when a table has its events. */
export let tableArrives: () => void;
const tableArrived = new Promise<void>((resolve) => (tableArrives = resolve));

let playArrives: () => void;

/** Resolves when nothing that play needs is on its way, so that the rest may have the network. */
export const playArrived: Promise<void> = new Promise((resolve) => (playArrives = resolve));

/** What play needs first, all at once, and then the rest. With no `game` known, every game comes first. */
export async function fetchApp(game: string | undefined): Promise<void> {
  const forPlay = allParts.filter((part) => part !== 'extras');
  await Promise.all((game ? ['page', 'shell', game] : forPlay).map(arrived));
  await Promise.all(forPlay.map(arrived));
  if (game) await Promise.race([tableArrived, new Promise((resume) => setTimeout(resume, TABLE_MS))]);
  playArrives();
  await arrived('extras');
}
