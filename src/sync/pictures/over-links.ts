import type { Link } from '../link.ts';
import { MAX_WANTED, type PictureMessage } from '../message.ts';
import type { PictureRoutes } from '../table-sync.ts';
import { backOff, Timer } from '../timer.ts';
import { Pace } from './pace.ts';
import type { Pieces } from './pieces.ts';

const PATIENCE_MS = 4000;
const FIRST_REPEAT_MS = 500;
const LONGEST_REPEAT_MS = 30_000;

/** What the two ends of a link have told each other, as hashes. */
interface Peer {
  wants: string[];
  has: Set<string>;
  asked: Set<string>;
  askedAt: number;
  told: Set<string>;
}

/** A phone says which pictures it wants, hears who has them, and fetches them a piece at a time. */
export class OverLinks {
  readonly pace: Pace;
  readonly #routes: PictureRoutes;
  readonly #pieces: Pieces;
  readonly #changed: () => void;
  readonly #peers = new WeakMap<Link, Peer>();
  readonly #repeat: Timer;
  #repeats = 0;
  #fetching: { link: Link; hash: string; index: number } | null = null;

  constructor(routes: PictureRoutes, pieces: Pieces, changed: () => void) {
    this.#routes = routes;
    this.#pieces = pieces;
    this.#changed = changed;
    this.pace = new Pace(routes.platform, changed, () => {
      if (this.#fetching) this.#peer(this.#fetching.link).has.clear();
      changed();
    });
    this.#repeat = new Timer(routes.platform, () => {
      this.#repeats++;
      this.#ask(this.#links);
      changed();
    });
  }

  isOffered(hash: string): boolean {
    return this.#links.some((link) => this.#peer(link).has.has(hash));
  }

  review(): void {
    const { lacking } = this.#pieces;
    for (const link of this.#links) {
      const peer = this.#peer(link);
      const have = peer.wants.filter((hash) => this.#pieces.offers(hash));
      if (have.every((hash) => peer.told.has(hash))) continue;
      peer.told = new Set(have);
      this.#send(link, { have });
    }
    const unasked = this.#links.filter((link) =>
      lacking.slice(0, MAX_WANTED).some(({ hash }) => !this.#peer(link).asked.has(hash)),
    );
    this.#ask(unasked);
    if (unasked.length > 0) this.#repeats = 0;

    const picture = lacking.find(({ hash }) => this.isOffered(hash));
    if (picture || lacking.length === 0 || this.#links.length === 0) this.#repeat.clear();
    else this.#repeat.within(backOff(this.#repeats, FIRST_REPEAT_MS, LONGEST_REPEAT_MS));
    if (!picture || !this.pace.isFree) return;
    const { hash } = picture;
    const [index = 0] = this.#pieces.missing(picture);
    const holders = this.#links.filter((link) => this.#peer(link).has.has(hash));
    const link = holders[index % holders.length] as Link;
    this.#fetching = { link, hash, index };
    this.pace.start(PATIENCE_MS);
    this.#send(link, { get: [hash, index] });
  }

  hear({ want, have, get, piece, update }: PictureMessage, link: Link): void {
    const peer = this.#peer(link);
    if (want) Object.assign(peer, { wants: want, told: new Set() });
    if (have) {
      peer.has = new Set(have);
      this.pace.measure(peer.askedAt);
    }
    if (get) void this.#pieces.give(...get).then((bytes) => bytes && this.#send(link, { piece: get, update: bytes }));
    if (piece && update) {
      const [hash, index] = piece;
      if (!this.#pieces.take(hash, index, update)) peer.has.delete(hash);
      else this.#repeats = 0;
      const isAwaited = this.pace.isWaiting && this.#fetching?.hash === hash && this.#fetching.index === index;
      if (isAwaited) this.pace.finish(this.#links.length);
    }
    this.#changed();
  }

  stop(): void {
    this.pace.stop();
    this.#repeat.clear();
  }

  get #links(): Link[] {
    return this.#routes.relays.audience.links;
  }

  #peer(link: Link): Peer {
    const peer = this.#peers.get(link) ?? { wants: [], has: new Set(), asked: new Set(), askedAt: 0, told: new Set() };
    this.#peers.set(link, peer);
    return peer;
  }

  #ask(links: readonly Link[]): void {
    const want = this.#pieces.lacking.slice(0, MAX_WANTED).map(({ hash }) => hash);
    for (const link of want.length > 0 ? links : []) {
      Object.assign(this.#peer(link), { asked: new Set(want), askedAt: this.#routes.platform.now() });
      this.#send(link, { want });
    }
  }

  #send(link: Link, message: Omit<PictureMessage, 'kind' | 'page' | 'serial'>): void {
    if (this.#routes.maySend()) link.pipe.send(this.#routes.reporter.pictures(message));
  }
}
