import { shelf } from '../../storage/shelf.ts';
import {
  FORMER_PUBLIC_RELAYS,
  followDefaults,
  type Hosts,
  hostName,
  MAX_HOSTS,
  namedRelays,
  PUBLIC_HOSTS,
  relayAddress,
  stunAddress,
} from '../../sync/hosts.ts';
import { t } from '../../words/t.ts';

export type { Hosts };
export { hostName };

const ASK_MS = 3000;
const known = shelf<Hosts>('hosts');

const isSame = (one: string[], other: string[]): boolean => one.join() === other.join();

/** Null when the host could not be asked. A static host answers with an error, or with the app's own page. */
async function askHost(): Promise<Hosts | null> {
  try {
    const response = await fetch('./relay.json', { cache: 'no-store', signal: AbortSignal.timeout(ASK_MS) });
    if (response.status >= 500) return null;
    const relays = response.ok ? namedRelays(await response.text(), location.href) : [];
    return relays.length > 0 ? { relays, stun: [] } : PUBLIC_HOSTS;
  } catch {
    return null;
  }
}

/** The relays that the app's host names, if it names any, and otherwise the public list. */
export async function defaultHosts(): Promise<Hosts> {
  const [asked, last] = await Promise.all([askHost(), known.get('default').catch(() => undefined)]);
  // Each list that has been the default is kept, to know the tables that are still on it.
  if (asked && last && !isSame(last.relays, asked.relays)) await known.put(last.relays.join(' '), last).catch(() => {});
  if (asked) known.put('default', asked).catch(() => {});
  return asked ?? (last && !FORMER_PUBLIC_RELAYS.some((list) => isSame(list, last.relays)) ? last : PUBLIC_HOSTS);
}

/** What a table's relays would be if it followed today's defaults. It contacts none of them. */
export async function relaysToFollow(relays: string[]): Promise<string[]> {
  if (relays.length === 0) return relays;
  const current = await defaultHosts();
  const former = (await known.all().catch(() => [])).map((hosts) => hosts.relays);
  return followDefaults(relays, current.relays, [
    ...(isSame(current.relays, PUBLIC_HOSTS.relays) ? FORMER_PUBLIC_RELAYS : []),
    ...former,
  ]);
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
  const badRelay = words(relaysText).find((typed) => !relayAddress(typed));
  if (badRelay)
    return t('“{address}” is not a relay’s address. One looks like wss://relay.example.org.', { address: badRelay });
  const badStun = words(stunText).find((typed) => !stunAddress(typed));
  if (badStun)
    return t('“{address}” is not a STUN server’s address. One looks like stun:stun.example.org:3478.', {
      address: badStun,
    });
  const relays = [...new Set(words(relaysText).flatMap((typed) => relayAddress(typed) ?? []))];
  const stun = [...new Set(words(stunText).flatMap((typed) => stunAddress(typed) ?? []))];
  const blocked = relays.find(isBlocked);
  if (blocked)
    return t('An app served over HTTPS cannot use “{address}”. The address must start with wss://.', {
      address: blocked,
    });
  if (Math.max(relays.length, stun.length) > MAX_HOSTS)
    return t('A table can have at most {most} of each.', { most: MAX_HOSTS });
  return { relays, stun };
}

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/.test(host);

/** Browsers do not let an https page open a plain socket. */
export const isBlocked = (relay: string): boolean =>
  location.protocol === 'https:' && relay.startsWith('ws:') && !isLoopback(hostName(relay));
