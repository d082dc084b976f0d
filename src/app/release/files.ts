// Fetching a release's files. The page does it on a first visit, and the service worker for an update.

/** A wifi that drops leaves a request hanging, and says nothing. */
const STALL_MS = 6_000;

/** Each download under way. Bytes for one excuse the silence of the rest, which may be queued behind it. */
const watchers = new Set<() => void>();

/** The page itself, relative to the app's address. */
export const PAGE = './';

/** It ends with the app's address, since two copies can share a host. */
export const cacheName = (home: string): string => `brass-mirror ${BUILD} ${home}`;

/** These are named by their content, so a copy from any release will do. */
export const isAsset = (url: string): boolean => /\/assets\/[^/]+$/.test(url);

/** Marks a download, which the service worker lets by: giving up on one would not end the worker's own request. */
export const DOWNLOAD = 'X-Download';

/** The host has moved on to another release. */
export class FileGone extends Error {}

export async function download(
  url: string,
  cache: RequestCache = isAsset(url) ? 'default' : 'no-cache',
): Promise<Response> {
  const stalled = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wait = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALL_MS);
  };
  try {
    watchers.add(wait);
    wait();
    const response = await fetch(url, { cache, headers: { [DOWNLOAD]: '1' }, signal: stalled.signal });
    if (response.status === 404) throw new FileGone(url);
    if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}.`);
    const watch = new TransformStream({
      transform(chunk, onward) {
        for (const waitOn of watchers) waitOn();
        onward.enqueue(chunk);
      },
    });
    const body = await new Response(response.body.pipeThrough(watch)).blob();
    const type = response.headers.get('Content-Type') ?? '';
    // Some hosts answer for a missing file with the newest page.
    if (type.includes('html') && !(url.endsWith('/') && (await body.text()).includes(BUILD))) throw new FileGone(url);
    return new Response(body, { headers: { 'Content-Type': type } });
  } finally {
    watchers.delete(wait);
    clearTimeout(timer);
  }
}

/** Downloads it only if this phone has no copy. */
export async function obtain(url: string): Promise<Response> {
  // Asking the host would queue the page behind the game. The browser's copy will do if it is this release's.
  if (url.endsWith('/')) return download(url, 'force-cache').catch(() => download(url));
  return (isAsset(url) && (await caches.match(url))) || download(url);
}
