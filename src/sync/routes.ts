import type { Id } from '../table/ids.ts';
import type { Link } from './link.ts';
import type { Signal } from './message.ts';
import type { Relays } from './relay/relays.ts';
import type { Phone } from './roster.ts';

/** `forwarded`: through another phone. */
export type Reach = 'direct' | 'relay' | 'forwarded' | 'none';

const REMEMBERED_SIGNALS = 256;

/** Every way from this page to another, and how a signal travels along them. */
export class Routes {
  readonly links = new Set<Link>();
  readonly #relays: Relays;
  readonly #seen = new Set<string>();

  constructor(relays: Relays) {
    this.#relays = relays;
  }

  get linked(): Id[] {
    return [...this.links].flatMap(({ page }) => page ?? []);
  }

  /** The pages that this one can hand a signal to. */
  get near(): Id[] {
    return [...new Set([...this.linked, ...this.#relays.presence.all.map(([, { page }]) => page)])].sort();
  }

  /** The pages worth calling: those on a relay that have WebRTC, and those that a neighbour is near. */
  get callable(): Set<Id> {
    const listeners = this.#relays.presence.all.map(([, listener]) => listener);
    const without = listeners.filter(({ hasWebRtc }) => !hasWebRtc).map(({ page }) => page);
    return new Set([...this.near, ...this.#neighboursNear].filter((page) => !without.includes(page)));
  }

  get #neighboursNear(): Id[] {
    return [...this.links, ...this.#relays.presence.all.map(([, listener]) => listener)].flatMap(({ near }) => near);
  }

  reach({ device, page }: Phone): Reach {
    if ([...this.links].some((link) => link.device === device)) return 'direct';
    if (this.#relays.presence.has(device)) return 'relay';
    // Only a link's word counts: it has a heartbeat, while what a phone said on a relay may be minutes old.
    return page !== undefined && [...this.links].some(({ near }) => near.includes(page)) ? 'forwarded' : 'none';
  }

  /** False for a signal that has been here before. */
  isNew({ page, serial }: Signal): boolean {
    const name = `${page}.${serial}`;
    if (this.#seen.has(name)) return false;
    this.#seen.add(name);
    for (const oldest of this.#seen) if (this.#seen.size > REMEMBERED_SIGNALS) this.#seen.delete(oldest);
    return true;
  }

  /** Sends this page's own signal by every route that might reach `to`. */
  send(sealed: Uint8Array, to: Id): void {
    const links = [...this.links].filter(({ page, near }) => page === to || near.includes(to));
    for (const { pipe } of links) pipe.send(sealed);
    if (links.length === 0 || this.#isOnRelay(to)) this.#post(sealed);
  }

  /** Passes another page's signal one step on. `from` is null for a relay, which has offered it to all its listeners. */
  forward(sealed: Uint8Array, to: Id, from: Link | null): void {
    const link = [...this.links].find(({ page }) => page === to);
    if (link) link.pipe.send(sealed);
    else if (from && this.#isOnRelay(to)) this.#post(sealed);
  }

  #isOnRelay(to: Id): boolean {
    return this.#relays.presence.all.some(([, { page }]) => page === to);
  }

  #post(sealed: Uint8Array): void {
    for (const relay of this.#relays.all) relay.signal(sealed);
  }
}
