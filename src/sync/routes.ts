import type { Id } from '../log/ids.ts';
import type { Link } from './link.ts';
import type { Neighbour, Signal } from './message.ts';
import type { AwakePhone } from './relay/presence.ts';
import type { Relays } from './relay/relays.ts';
import type { RouteInfo } from './reporter.ts';

/** `forwarded`: through another phone. */
export type Reach = 'direct' | 'relay' | 'forwarded' | 'none';

const REMEMBERED_SIGNALS = 256;

/** Every way from this page to another, and how a signal travels along them. */
export class Routes {
  readonly links: Set<Link>;
  readonly #relays: Relays;
  /** The link by which each page's latest offer came. The answer goes back the same way. */
  readonly #callers = new WeakMap<Link, Set<Id>>();
  readonly #seen = new Set<string>();

  constructor(links: Set<Link>, relays: Relays) {
    this.links = links;
    this.#relays = relays;
  }

  /** As told on a link, where `near` is every page that this one can hand a signal to. */
  get routeInfo(): RouteInfo {
    const { near: linked = [], away, relays, failing } = this.#relays.routeInfo;
    const listening = this.#relays.presence.recent.map(({ page, device }): Neighbour => [page, device]);
    const near = [...new Map([...linked, ...listening])].sort();
    return { near, linked: linked.map(([page]) => page), away, relays, failing };
  }

  reach(device: Id): Reach {
    const links = [...this.links];
    const { recent } = this.#relays.presence;
    if (links.some((link) => link.device === device)) return 'direct';
    if (recent.some((one) => one.device === device)) return 'relay';
    const isSpokenFor = recent.some(
      ({ page, near }) => near.some(([, other]) => other === device) && !links.some((link) => link.page === page),
    );
    return isSpokenFor || links.some((link) => link.isNear(device)) ? 'forwarded' : 'none';
  }

  /** False for a signal that has been here before. */
  isNew({ page, serial }: Signal): boolean {
    const name = `${page}.${serial}`;
    if (this.#seen.has(name)) return false;
    this.#seen.add(name);
    for (const oldest of this.#seen) if (this.#seen.size > REMEMBERED_SIGNALS) this.#seen.delete(oldest);
    return true;
  }

  calledBy(page: Id, link: Link): void {
    this.#callers.set(link, (this.#callers.get(link) ?? new Set<Id>()).add(page));
  }

  /** Sends this page's own signal: over links if any leads to `to`, and only otherwise by a relay. */
  send(sealed: Uint8Array, to: Id): void {
    const { links } = this.#relays.audience;
    const listener = this.#listener(to);
    const linked = links.filter(({ page, said }) => page === to || said.linked?.includes(to));
    if (linked.length === 0) linked.push(...links.filter((link) => this.#callers.get(link)?.delete(to)));
    const near = listener ? [] : links.filter(({ near }) => near.some(([page]) => page === to));
    const routes = linked.length > 0 ? linked : near;
    for (const { pipe } of routes) pipe.send(sealed);
    if (routes.length === 0) this.#relays.signals.send(sealed, listener?.device);
  }

  /** Passes another page's signal one step on. `from` is null for a relay, which has offered it to all its listeners. */
  forward(sealed: Uint8Array, to: Id, from: Link | null): void {
    const link = [...this.links].find(({ page }) => page === to);
    const listener = this.#listener(to);
    if (link) link.pipe.send(sealed);
    else if (from && listener) this.#relays.signals.send(sealed, listener.device);
  }

  #listener(to: Id): AwakePhone | undefined {
    return this.#relays.presence.all.find(({ page }) => page === to);
  }
}
