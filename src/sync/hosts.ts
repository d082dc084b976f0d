/** The servers that a table's phones contact. */
export interface Hosts {
  /** Nostr relays, as ws: or wss: addresses. */
  relays: string[];
  /** STUN servers, as stun: addresses. */
  stun: string[];
}

export const MAX_HOSTS = 6;
const MAX_ADDRESS = 120;

/** For a copy of the app on a static host, which has no relay of its own. */
export const PUBLIC_HOSTS: Hosts = {
  relays: ['wss://purplerelay.com', 'wss://nostr.mom', 'wss://nostr.oxtr.dev'],
  stun: ['stun:stun.cloudflare.com:3478'],
};

/** The relays that earlier releases offered. When the list above changes, what it was goes here. */
export const FORMER_PUBLIC_RELAYS: readonly string[][] = [
  ['wss://relay.damus.io', 'wss://nos.lol', 'wss://relay.primal.net'],
  ['wss://relay.primal.net', 'wss://purplerelay.com', 'wss://relay.fountain.fm'],
];

/** Run by volunteers, and so taken to ration until it shows otherwise. */
export const isPublicRelay = (url: string): boolean =>
  [PUBLIC_HOSTS.relays, ...FORMER_PUBLIC_RELAYS].some((relays) => relays.includes(url));

/** A relay's address in the form that invites carry, or null. A bare host name means wss. */
export function relayAddress(typed: string): string | null {
  const text = typed.trim().replace(/^http(?=s?:\/\/)/i, 'ws');
  if (/\s/.test(text)) return null;
  try {
    const url = new URL(text.includes('://') ? text : `wss://${text}`);
    const address = url.href.replace(/\/$/, '');
    const isPlain = !url.username && !url.password && !address.includes('#') && address.length <= MAX_ADDRESS;
    return /^wss?:$/.test(url.protocol) && isPlain ? address : null;
  } catch {
    return null;
  }
}

/** The relays in a `relay.json`, under `relay` or `relays`. An address may be relative to the app's. */
export function namedRelays(text: string, appUrl: string): string[] {
  try {
    const { relay, relays } = JSON.parse(text.trim());
    const names: unknown[] = [relay, relays].flat();
    const urls = names.flatMap((name) => (typeof name === 'string' && relayAddress(new URL(name, appUrl).href)) || []);
    return [...new Set(urls)].slice(0, MAX_HOSTS);
  } catch {
    return [];
  }
}

/**
 * The relays for a table once the defaults are `current`. If it is on earlier defaults it gains the new ones, and keeps
 * the old for phones that know no others. A list that someone chose stays as it is.
 */
export function followDefaults(relays: string[], current: string[], former: readonly string[][]): string[] {
  const isDefault = (url: string): boolean => [current, ...former].some((list) => list.includes(url));
  const isWhole = former.some((list) => list.every((url) => relays.includes(url)));
  if (!isWhole || !relays.every(isDefault)) return relays;
  const all = [...new Set([...relays, ...current])];
  const dropped = all.filter((url) => !current.includes(url)).slice(0, Math.max(0, all.length - MAX_HOSTS));
  return all.filter((url) => !dropped.includes(url));
}

/** A STUN server's address in the form that invites carry, or null. */
export function stunAddress(typed: string): string | null {
  const text = typed.trim().toLowerCase();
  const match = /^(?:stun:(?:\/\/)?)?((?:[a-z\d][a-z\d.-]*|\[[a-f\d:]+\])(?::(\d{1,5}))?)$/.exec(text);
  const port = Number(match?.[2] ?? 3478);
  return match && port > 0 && port < 65536 && text.length <= MAX_ADDRESS - 5 ? `stun:${match[1]}` : null;
}

/** The name that people are shown for a relay or STUN address. */
export const hostName = (address: string): string => address.replace(/^(wss?:\/\/|stun:)/, '').replace(/[/?].*/, '');
