import type { Origin, Replica } from '../replica/replica.ts';
import type { Id } from '../table/ids.ts';
import type { Mesh } from './direct/mesh.ts';
import type { TableKey } from './invite.ts';
import { Link } from './link.ts';
import { openMessage, type Report, type Signal } from './message.ts';
import type { Arrival } from './relay/relay.ts';
import type { Relays } from './relay/relays.ts';
import type { Reporter } from './reporter.ts';
import { countNews, type News, type Roster } from './roster.ts';
import type { Routes } from './routes.ts';
import type { World } from './world.ts';

interface Parts {
  invite: TableKey;
  device: Id;
  replica: Replica;
  world: World;
  roster: Roster;
  reporter: Reporter;
  relays: Relays;
  routes: Routes;
  mesh: Mesh;
  changed(): void;
}

/** How long each kind of news may wait for company, in milliseconds. */
const WAIT = {
  ownChange: 20,
  linkAck: 150,
  answer: 50,
  hearsay: 300,
  relayAck: 1000,
  mailbox: 200,
  spareCopy: 1000,
  idleAck: 3000,
};

/** Takes in what arrives, and decides who must hear from this phone because of it, and how soon. */
export class Responder {
  /** The devices that have had a direct link to this page. */
  readonly everLinked = new Set<Id>();
  readonly #parts: Parts;
  #toldNear = '';

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** This phone has something new to report. */
  spread(origin: Origin): void {
    const { relays, routes, roster } = this.#parts;
    const isOwn = origin === 'here';
    for (const link of routes.links) link.speak(isOwn ? 0 : WAIT.linkAck);
    if (relays.carriesTraffic) relays.post(isOwn ? WAIT.ownChange : WAIT.relayAck);
    else if (!isOwn) relays.post(WAIT.idleAck);
    else relays.post(roster.all.some(({ device }) => routes.reach(device) === 'none') ? WAIT.mailbox : WAIT.spareCopy);
  }

  /** Whatever does not open is ignored. */
  receive(sealed: Uint8Array, from: Link | Arrival): void {
    const opened = openMessage(this.#parts.invite, sealed);
    if (!opened.ok) return;
    const { message } = opened;
    if (message.kind === 'report') this.hear(message, from);
    else if (from !== 'kept' && from !== 'backlog') this.#route(message, sealed, from === 'live' ? null : from);
  }

  /** False, with nothing changed, when the report's update is not one. */
  hear(report: Report, from: Link | Arrival): boolean {
    const { replica, device, world, roster, reporter, relays, changed } = this.#parts;
    if (report.update && !replica.apply(report.update, 'elsewhere')) return false;
    // A backlog may be weeks older than its sender's recent letter.
    if (from === 'backlog' && roster.get(report.device)) return true;
    const isLive = from === 'live' || from instanceof Link;
    const news = roster.hear(report, reporter.held, isLive, world.now());
    if (isLive) relays.presence.answered(report.device);
    if (from instanceof Link) {
      this.everLinked.add(report.device);
      from.heard(report, news);
    } else if (report.device !== device) this.#answerOnRelays(report, news, isLive);
    if (news) this.#passOn(news.hasMoved ? [report.device, ...news.hearsay] : news.hearsay, from);
    changed();
    return true;
  }

  unlink(link: Link): void {
    const { routes, relays, changed } = this.#parts;
    routes.links.delete(link);
    // If that phone is still awake, the relay must carry its traffic now; if not, the silence will show it.
    if (link.device !== undefined && relays.presence.has(link.device)) relays.greet();
    changed();
  }

  /** Tells the neighbours whom this phone can introduce, and calls those that they can. */
  reviewRoutes(): void {
    const { routes, mesh } = this.#parts;
    const near = routes.near.join();
    if (near !== this.#toldNear) for (const link of routes.links) link.speak(WAIT.answer);
    this.#toldNear = near;
    mesh.review(routes.callable, [...routes.links]);
  }

  #route(signal: Signal, sealed: Uint8Array, from: Link | null): void {
    const { routes, reporter, mesh } = this.#parts;
    if (!routes.isNew(signal)) return;
    if (signal.to === reporter.page) mesh.hear(signal);
    else routes.forward(sealed, signal.to, from);
  }

  #answerOnRelays(report: Report, news: News | null, isLive: boolean): void {
    const { relays, mesh, reporter } = this.#parts;
    const isGreeting = isLive && report.hello && !report.away;
    if (isLive) relays.presence.spoke(report);
    if (isLive && !report.away) relays.expectToCatchUp(report.device);
    if (isGreeting) mesh.tryAgain(report.page);
    if (isGreeting || news?.needsAnswer) relays.post(WAIT.answer);
    // The sender thinks that this phone has more than it does.
    else if (news?.hasMoved && countNews(news.phone, reporter.held) > 0) relays.post(WAIT.relayAck);
  }

  /** Tells those who cannot have heard it themselves what these devices now hold. */
  #passOn(devices: readonly Id[], from: Link | Arrival): void {
    const { routes, relays } = this.#parts;
    for (const device of devices) {
      for (const link of routes.links)
        if (link !== from && link.device !== device && !link.isNear(device)) link.speak(WAIT.hearsay);
      if (from instanceof Link && !relays.presence.has(device) && relays.carriesTraffic) relays.post(WAIT.relayAck);
    }
  }
}
