import type { Link } from '../link.ts';
import type { PictureMessage } from '../message.ts';
import type { PictureHooks, PictureRoutes } from '../table-sync.ts';
import { Timer } from '../timer.ts';
import { OverLinks } from './over-links.ts';
import { OverRelays } from './over-relays.ts';
import type { Pieces } from './pieces.ts';

/** Moves a table's pictures between phones, behind its events. Nothing waits for it. */
export class PictureSync implements PictureHooks {
  readonly #routes: PictureRoutes;
  readonly #links: OverLinks;
  readonly #relays: OverRelays;
  readonly #review: Timer;
  #isStopped = false;

  constructor(routes: PictureRoutes, pieces: Pieces) {
    const changed = (): void => this.review();
    this.#routes = routes;
    this.#links = new OverLinks(routes, pieces, changed);
    this.#relays = new OverRelays(routes, pieces, changed);
    this.#review = new Timer(routes.platform, () => {
      if (!routes.maySend()) return;
      this.#links.review();
      this.#relays.review((hash) => this.#links.isOffered(hash));
    });
    this.review();
  }

  review(): void {
    if (!this.#isStopped) this.#review.within(0);
  }

  hear(message: PictureMessage, link: Link): void {
    if (this.#routes.maySend()) this.#links.hear(message, link);
  }

  giveWay(): void {
    for (const { pace } of [this.#links, this.#relays]) pace.giveWay();
  }

  wake(): void {
    this.#relays.wake();
  }

  stop(): void {
    this.#isStopped = true;
    this.#review.clear();
    this.#links.stop();
    this.#relays.stop();
  }
}
