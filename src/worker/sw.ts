// The service worker. It answers from this release's cache, which the page fills on a first visit.
import { cacheName, DOWNLOAD, isAsset, obtain, PAGE } from '../app/release/files.ts';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string }[] };

const home = self.registration.scope;
const named = (url: string): string => new URL(url.replace(/index\.html$/, '') || PAGE, home).href;
const files = new Set(self.__WB_MANIFEST.map(({ url }) => named(url)));

/** An update is offered only when it is whole. What a cut one has fetched is kept for the next try. */
async function fetchUpdate(): Promise<void> {
  const cache = await caches.open(cacheName(home));
  const keep = async (url: string): Promise<unknown> => (await cache.match(url)) ?? cache.put(url, await obtain(url));
  const results = await Promise.allSettled([...files].map(keep));
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}

/**
 * A first install waits for nothing, so that whatever the page has fetched can be used at once. But if the host
 * changed release in between, the page is filling another cache than this worker's.
 */
async function install(): Promise<void> {
  const isOtherRelease = (name: string): boolean => name.endsWith(home) && name !== cacheName(home);
  if (self.registration.active || (await caches.keys()).some(isOtherRelease)) await fetchUpdate();
}

self.addEventListener('install', (event) => event.waitUntil(install()));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', ({ data }) => {
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting();
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const url = named(request.url.replace(/[?#].*/, ''));
  // A tab that is still on an earlier release finds its code in that release's cache.
  const isOfAnyRelease = url.startsWith(home) && isAsset(url);
  if (request.method !== 'GET' || request.headers.has(DOWNLOAD) || !(isOfAnyRelease || files.has(url))) return;
  const where = isOfAnyRelease ? {} : { cacheName: cacheName(home) };
  const found = caches.match(url, where).catch(() => undefined);
  // This release's page may never have been stored, and a later one's since.
  const ofAnother = async (): Promise<Response> => (await caches.match(url)) ?? Response.error();
  event.respondWith(found.then((response) => response ?? fetch(request).catch(ofAnother)));
});
