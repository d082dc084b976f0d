import { shelf } from '../../storage/shelf.ts';
import { type Hosts, hostName, MAX_HOSTS, PUBLIC_HOSTS, relayAddress, stunAddress } from '../../sync/hosts.ts';

export type { Hosts };
export { hostName };

const ASK_MS = 3000;
const known = shelf<Hosts>('hosts');

/** Null when the host could not be asked. A static host answers with an error, or with the app's own page. */
async function askHost(): Promise<Hosts | null> {
  try {
    const response = await fetch('./relay.json', { cache: 'no-store', signal: AbortSignal.timeout(ASK_MS) });
    if (response.status >= 500) return null;
    const text = await response.text();
    const path: unknown = response.ok && text.trimStart().startsWith('{') && JSON.parse(text).relay;
    const own = typeof path === 'string' && relayAddress(new URL(path, location.href).href);
    if (own) return { relays: [own], stun: [] };
    return PUBLIC_HOSTS;
  } catch {
    return null;
  }
}

/** The app's own relay alone if its host has one, and otherwise the public list. */
export async function defaultHosts(): Promise<Hosts> {
  const asked = await askHost();
  if (asked) known.put('default', asked).catch(() => {});
  return asked ?? (await known.get('default').catch(() => undefined)) ?? PUBLIC_HOSTS;
}

/** Asks while there is a network, since the first invite may be made without one. */
export async function learnDefaultHosts(): Promise<void> {
  if (!(await known.get('default'))) await defaultHosts();
}

/** True when using them contacts nobody but the host that served the app. */
export const areOwnHosts = ({ relays, stun }: Hosts): boolean =>
  stun.length === 0 && relays.every((relay) => hostName(relay) === location.host);

/** Reads addresses as people type them. Gives the reason when one cannot be used. */
export function readHosts(relaysText: string, stunText: string): Hosts | string {
  const words = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean);
  const badRelay = words(relaysText).find((word) => !relayAddress(word));
  if (badRelay) return `“${badRelay}” is not a relay’s address. One looks like wss://relay.example.org.`;
  const badStun = words(stunText).find((word) => !stunAddress(word));
  if (badStun) return `“${badStun}” is not a STUN server’s address. One looks like stun:stun.example.org:3478.`;
  const relays = [...new Set(words(relaysText).flatMap((word) => relayAddress(word) ?? []))];
  const stun = [...new Set(words(stunText).flatMap((word) => stunAddress(word) ?? []))];
  const blocked = relays.find(isBlocked);
  if (blocked) return `An app served over HTTPS cannot use “${blocked}”. The address must start with wss://.`;
  if (Math.max(relays.length, stun.length) > MAX_HOSTS) return `A table can have at most ${MAX_HOSTS} of each.`;
  return { relays, stun };
}

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/.test(host);

/** Browsers do not let an https page open a plain socket. */
export const isBlocked = (relay: string): boolean =>
  location.protocol === 'https:' && relay.startsWith('ws:') && !isLoopback(hostName(relay));
