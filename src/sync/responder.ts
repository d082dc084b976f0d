import type { Id } from '../log/ids.ts';
import type { Origin, Replica } from '../replica/replica.ts';
import type { Mesh } from './direct/mesh.ts';
import type { TableKey } from './invite.ts';
import { Link } from './link.ts';
import { openMessage, type PictureMessage, type Report, type Signal, type WireMessage } from './message.ts';
import type { Platform } from './platform.ts';
import { LETTER_WRITERS } from './relay/letters.ts';
import type { Arrival } from './relay/mailbox.ts';
import type { Relays } from './relay/relays.ts';
import type { Reporter } from './reporter.ts';
import { countNews, type News, type Roster } from './roster.ts';
import type { Routes } from './routes.ts';

interface ResponderOwner {
  invite: TableKey;
  device: Id;
  replica: Replica;
  platform: Platform;
  roster: Roster;
  reporter: Reporter;
  relays: Relays;
  routes: Routes;
  mesh: Mesh;
  hearPictures(message: PictureMessage, link: Link): void;
  changed(): void;
}

/** How long each kind of news may wait for company on a link, in milliseconds. */
const WAIT = { ack: 150, answer: 50, hearsay: 300 };
/** When wifi fails, links fall silent one after another. One search does for them all. */
const SEARCH_MS = 500;

/** Takes in what arrives, and decides who must hear from this phone because of it, and how soon. */
export class Responder {
  /** The devices that have had a direct link to this page. */
  readonly everLinked = new Set<Id>();
  readonly #parts: ResponderOwner;
  #toldRoutes = '';
  #toldSeat: Id | undefined;

  constructor(parts: ResponderOwner) {
    this.#parts = parts;
  }

  /** This phone has something new to report. */
  spread(origin: Origin): void {
    const { relays, routes, reporter } = this.#parts;
    for (const link of routes.links) link.speak(origin === 'here' ? 0 : WAIT.ack);
    if (origin === 'here') relays.change();
    else relays.letters.acknowledge(reporter.seat !== this.#toldSeat && routes.links.size === 0);
    this.#toldSeat = reporter.seat;
  }

  /** Whatever does not open is ignored. */
  receive(sealed: Uint8Array, from: Link): void {
    const opened = openMessage(this.#parts.invite, sealed);
    if (opened.ok) this.take(opened.message, sealed, from);
  }

  take(message: WireMessage, sealed: Uint8Array, from: Link | Arrival, ageMs = 0): boolean {
    if (message.kind === 'report') return this.hear(message, from, ageMs);
    if (message.kind === 'pictures') {
      if (from instanceof Link) this.#parts.hearPictures(message, from);
    } else if (from !== 'kept' && from !== 'backlog') this.#route(message, sealed, from === 'live' ? null : from);
    return true;
  }

  /** False, with nothing changed, when the report's update is not one. */
  hear(report: Report, from: Link | Arrival, ageMs = 0): boolean {
    const { replica, device, platform, roster, reporter, relays, changed } = this.#parts;
    const before = reporter.held;
    if (report.update && !replica.apply(report.update, 'elsewhere')) return false;
    const isNews = reporter.held !== before;
    if (isNews && !(from instanceof Link) && !relays.audience.isLinked(report.page)) relays.letters.acknowledge(true);
    // A backlog may be weeks older than its sender's letter.
    if (from === 'backlog') return true;
    const isLive = from !== 'kept';
    const wasKeyOld = roster.isKeyOld;
    const news = roster.hear(report, reporter.held, isLive, platform.now() - ageMs);
    if (roster.isKeyOld !== wasKeyOld) this.spread('elsewhere');
    if (isLive) relays.presence.answered(report.device);
    if (from instanceof Link) {
      this.everLinked.add(report.device);
      if (report.away) relays.presence.forget(report.device);
      from.heard(report, news);
    } else if (report.device !== device) this.#answerOnRelays(report, news, isLive);
    if (news) this.#passOn(news.hasMoved ? [report.device, ...news.hearsay] : news.hearsay, from);
    changed();
    return true;
  }

  stalled(): void {
    this.#parts.relays.letters.stalled();
    this.#parts.changed();
  }

  unlink(link: Link): void {
    const { routes, relays, changed } = this.#parts;
    routes.links.delete(link);
    // If that phone is still awake, the relay must carry its traffic now; if not, the silence will show it.
    if (link.device !== undefined && !link.said.away) {
      relays.presence.expectAnswer(link.device);
      relays.letters.greet('search', SEARCH_MS);
    }
    changed();
  }

  /** Tells the neighbours whom this phone can introduce, and on which relays it can speak for them. */
  tellRoutes(): void {
    const { routes } = this.#parts;
    if (routes.links.size === 0) return;
    const told = JSON.stringify(routes.routeInfo);
    if (told !== this.#toldRoutes) for (const link of routes.links) link.speak(WAIT.answer);
    this.#toldRoutes = told;
  }

  #route(signal: Signal, sealed: Uint8Array, from: Link | null): void {
    const { routes, reporter, mesh } = this.#parts;
    if (!routes.isNew(signal)) return;
    if (from && signal.to === reporter.page && signal.kind === 'offer') routes.calledBy(signal.page, from);
    if (signal.to === reporter.page) mesh.hear(signal);
    else routes.forward(sealed, signal.to, from);
  }

  #answerOnRelays(report: Report, news: News | null, isLive: boolean): void {
    const { relays, mesh, reporter } = this.#parts;
    if (isLive) relays.presence.spoke(report);
    if (!isLive || report.away) {
      if (news?.needsAnswer && news.phone.isAsking) relays.letters.acknowledge(true);
      return;
    }
    if (report.hello) mesh.tryAgain(report.page);
    if (relays.audience.isLinked(report.page) && !report.hello) return;
    relays.losses.expectToCatchUp(report);
    if (news?.phone.isAsking && reporter.held.size > LETTER_WRITERS && relays.audience.isElected)
      relays.signals.send(reporter.report({ ...relays.routeInfo, isWhole: true }), report.device);
    if (report.hello) relays.letters.answer();
    // Or the sender thinks that this phone has more than it does.
    else if (news?.needsAnswer || (news?.hasMoved && countNews(news.phone, reporter.held) > 0))
      relays.letters.acknowledge();
  }

  /** Tells those who cannot have heard it themselves what these devices now hold. */
  #passOn(devices: readonly Id[], from: Link | Arrival): void {
    const { routes, relays } = this.#parts;
    for (const device of devices)
      for (const link of routes.links)
        if (link !== from && link.device !== device && !link.isNear(device)) link.speak(WAIT.hearsay);
    if (from instanceof Link && devices.length > 0) relays.letters.acknowledge();
  }
}
