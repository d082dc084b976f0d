import type { Id } from '../table/ids.ts';
import type { Link } from './link.ts';
import type { Neighbour, Signal } from './message.ts';
import type { Relays } from './relay/relays.ts';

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

  get linked(): Neighbour[] {
    return [...this.links].flatMap(({ page, device }) => (page && device ? [[page, device]] : []));
  }

  /** The pages that this one can hand a signal to. */
  get near(): Neighbour[] {
    const listening = this.#relays.presence.all.map(({ page, device }): Neighbour => [page, device]);
    return [...new Map([...this.linked, ...listening])].sort();
  }

  /** The pages worth calling: those near this one or a neighbour, unless they are known to have no WebRTC. */
  get callable(): Set<Id> {
    const listeners = this.#relays.presence.all;
    const pages = new Set([this, ...this.links, ...listeners].flatMap(({ near }) => near.map(([page]) => page)));
    for (const { page, hasWebRtc } of listeners) if (!hasWebRtc) pages.delete(page);
    return pages;
  }

  reach(device: Id): Reach {
    if ([...this.links].some((link) => link.device === device)) return 'direct';
    if (this.#relays.presence.has(device)) return 'relay';
    // Only a link's word counts: it has a heartbeat, while what a phone said on a relay may be minutes old.
    return [...this.links].some((link) => link.isNear(device)) ? 'forwarded' : 'none';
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
    const links = [...this.links].filter(({ page, near }) => page === to || near.some(([other]) => other === to));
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
    return this.#relays.presence.all.some(({ page }) => page === to);
  }

  #post(sealed: Uint8Array): void {
    for (const relay of this.#relays.all) relay.signal(sealed);
  }
}
