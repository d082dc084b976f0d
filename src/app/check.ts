// The parts of Check this phone that reach storage and sync.
import { shelf } from '../storage/shelf.ts';
import { browserPlatform } from '../sync/browser-platform.ts';
import { type DirectResult, probeDirect } from '../sync/probe/direct.ts';
import { probeRelay, type RelayResult } from '../sync/probe/relay.ts';
import { isInAppBrowser, isInstalledOnIos, isSafariTab } from './browser.ts';
import { defaultHosts } from './joining/hosts.ts';
import { newId } from './random.ts';
import { home } from './release/download.ts';
import { parts } from './release/listing.ts';
import { readyOffline } from './release/updates.ts';
import { tables } from './tables.ts';

export type { DirectResult, RelayResult };
export type StorageResult = 'ok' | 'failed' | 'low' | 'in-app' | 'tab' | 'erasable';
export type OfflineResult = 'ok' | 'insecure' | 'unsupported' | 'incomplete';

const LOW_BYTES = 20 * 2 ** 20;

export async function checkStorage(): Promise<StorageResult> {
  const [scratch, written] = [shelf<string>('check'), newId()];
  await scratch.put('check', written);
  const read = await scratch.get('check');
  await scratch.remove('check');
  if (read !== written) return 'failed';
  if (isInAppBrowser()) return 'in-app';
  // Plain http has no storage manager, and Safari before 17 no estimate.
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < LOW_BYTES) return 'low';
  if (isSafariTab()) return 'tab';
  return isInstalledOnIos() || (await navigator.storage?.persisted()) ? 'ok' : 'erasable';
}

/** Looks for every file, since a browser may have cleared them after they arrived. */
export async function checkOffline(): Promise<OfflineResult> {
  if (!isSecureContext) return 'insecure';
  if (!('serviceWorker' in navigator)) return 'unsupported';
  const files = Object.values(parts).flat();
  const found = await Promise.all(files.map((file) => caches.match(new URL(file, home))));
  return readyOffline.peek() && found.every(Boolean) ? 'ok' : 'incomplete';
}

/** Those of the table last opened, and those that a new one would get. */
export async function relaysToCheck(): Promise<string[]> {
  const [usual, [latest]] = await Promise.all([defaultHosts(), tables.list().catch(() => [])]);
  return [...new Set([...(latest?.relays ?? []), ...usual.relays])];
}

export const checkRelay = (url: string): Promise<RelayResult> => probeRelay(url, browserPlatform());

export const checkDirect = (): Promise<DirectResult> => probeDirect(browserPlatform());
