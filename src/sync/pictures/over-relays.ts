import type { Picture } from '../../table/pictures/picture.ts';
import type { PictureMessage } from '../message.ts';
import type { Platform } from '../platform.ts';
import { jitter } from '../relay/context.ts';
import type { PictureRoutes } from '../table-sync.ts';
import { Timer } from '../timer.ts';
import { Pace } from './pace.ts';
import { PictureRelay, WANT_SECONDS } from './picture-relay.ts';
import { indexesOf, type Pieces } from './pieces.ts';

const PATIENCE_MS = 15_000;
/** For a link to offer a picture, or its phone to post it unasked. */
const BEFORE_WANT_MS = 2000;
/** While another phone is posting, and up to as long again. */
const YIELD_MS = 3000;
/** Nothing tells when a relay that was not known to ration has room again. */
const ROOM_MS = 5000;
/** As many hashes as fit one event. */
const MOST_WANTED = 200;
/** How many of those that were added here are posted unasked, where that costs nothing. */
const MOST_UNASKED = 16;
/** How many that never came are looked for again. */
const MOST_DOUBTED = 10;
/** For each of the page's tables that is busy, which keeps an organiser far below what our own relay allows a socket. */
const REST_MS = 50;

const pages = new WeakMap<Platform['socket'], Set<Pace>>();

/**
 * Pictures for phones that no link serves. A phone looks on the relays for what it lacks, and leaves word of what is not
 * there. Whoever has it posts the pieces, once for everyone.
 */
export class OverRelays {
  readonly pace: Pace;
  readonly #routes: PictureRoutes;
  readonly #pieces: Pieces;
  readonly #relays: PictureRelay[];
  readonly #pagePaces: Set<Pace>;
  readonly #timers: Record<'yield' | 'room' | 'beforeWant' | 'asked', Timer>;
  /** What other phones want, and the relays that they read. */
  readonly #wanted = new Map<string, readonly string[]>();
  /** What some phone has lately asked for, so that this one need not. */
  readonly #asked = new Set<string>();
  /** Pictures that have left the table under this page's eyes. */
  readonly #removed = new Map<string, Picture>();
  #named: ReadonlyMap<string, Picture> = new Map();
  #isWantDue = false;
  #wantIsOn: PictureRelay | null = null;

  constructor(routes: PictureRoutes, pieces: Pieces, changed: () => void) {
    const { platform } = routes;
    this.#routes = routes;
    this.#pieces = pieces;
    this.pace = new Pace(platform, changed);
    this.#pagePaces = (pages.get(platform.socket) ?? new Set<Pace>()).add(this.pace);
    pages.set(platform.socket, this.#pagePaces);
    const after = (job: () => unknown): Timer =>
      new Timer(platform, () => {
        job();
        changed();
      });
    this.#timers = {
      yield: new Timer(platform, changed),
      room: new Timer(platform, changed),
      beforeWant: after(() => (this.#isWantDue = true)),
      asked: after(() => this.#startOver()),
    };
    const othersPosted = (): void => this.#timers.yield.postpone(YIELD_MS + jitter(platform, YIELD_MS));
    const heard = (message: PictureMessage, isLive: boolean): void => {
      this.#hear(message, isLive);
      changed();
    };
    this.#relays = routes.relays.mailboxes.map(
      ({ relay }) => new PictureRelay(relay, { routes, heard, othersPosted, changed }),
    );
  }

  /** Does the next thing, if it is time. */
  review(isOnLink: (hash: string) => boolean): void {
    const { named } = this.#pieces.stock;
    for (const [hash, picture] of this.#named) {
      if (named.has(hash)) continue;
      this.#removed.set(hash, picture);
      this.#doubt(hash);
      this.#timers.yield.within(jitter(this.#routes.platform, YIELD_MS));
    }
    for (const hash of this.#removed.keys()) if (named.has(hash)) this.#removed.delete(hash);
    this.#named = named;
    const open = this.#relays.filter(({ relay }) => relay.isListening);
    for (const relay of open) relay.listen();
    if (!this.pace.isFree || open.length === 0) return;
    const lacking = this.#pieces.lacking.filter(({ hash }) => !isOnLink(hash));
    void (this.#want(open, lacking) || this.#fetch(open, lacking) || this.#post(open) || this.#blank(open));
  }

  wake(): void {
    for (const { relay } of this.#relays) relay.wake();
  }

  stop(): void {
    this.#pagePaces.delete(this.pace);
    for (const part of [this.pace, ...this.#relays]) part.stop();
    for (const timer of Object.values(this.#timers)) timer.clear();
  }

  #hear({ page, want = [], relays = [], piece, update }: PictureMessage, isLive: boolean): void {
    if (piece && update) this.#pieces.take(...piece, update);
    if (page === this.#routes.reporter.page) return;
    for (const hash of want) this.#wanted.set(hash, relays);
    if (want.length === 0 || !isLive) return;
    // Its sender has just looked, which counts for more than what this phone remembers.
    for (const hash of want.filter((one) => this.#pieces.offers(one))) this.#doubt(hash);
    if (relays.every((url) => this.#relays.some(({ relay }) => relay.url === url && relay.isListening)))
      this.#noteAsked(want);
    // Several phones may have it.
    this.#timers.yield.within(jitter(this.#routes.platform, YIELD_MS / 3));
  }

  #doubt(hash: string): void {
    for (const relay of this.#relays) relay.doubt(hash);
  }

  #startOver(): void {
    this.#asked.clear();
    for (const { hash } of this.#pieces.lacking.slice(0, MOST_DOUBTED)) this.#doubt(hash);
  }

  #noteAsked(hashes: readonly string[]): void {
    for (const hash of hashes) this.#asked.add(hash);
    const isFree = this.#relays.some(({ isUnrationed }) => isUnrationed);
    this.#timers.asked.within(isFree ? 60_000 : WANT_SECONDS * 500);
  }

  #finish = (): void => {
    const { presence, audience } = this.#routes.relays;
    const busy = [...this.#pagePaces].filter(({ isFree }) => !isFree).length;
    this.pace.finish(Math.max(1, presence.all.length, audience.links.length), REST_MS * Math.max(1, busy));
  };

  /** The relay for the next event. Where one does not ration, the others are left alone. */
  #choose(relays: readonly PictureRelay[]): PictureRelay | undefined {
    const free = relays.filter(({ isUnrationed, relay }) => isUnrationed && relay.isWorking);
    const [chosen] = (free.length > 0 ? free.slice(0, 1) : relays)
      .filter(({ hasRoom }) => hasRoom)
      .sort((a, b) => a.relay.ration.spent - b.relay.ration.spent);
    if (!chosen) this.#timers.room.within(ROOM_MS);
    return chosen;
  }

  #look(relays: readonly PictureRelay[], picture: Picture, needed: readonly number[]): boolean {
    const relay = relays.find((one) => one.mayLook && !one.hasLookedFor(picture));
    if (!relay) return false;
    this.pace.start(PATIENCE_MS);
    relay.look(picture, needed, this.#finish);
    return true;
  }

  #fetch(open: readonly PictureRelay[], lacking: readonly Picture[]): boolean {
    return lacking.some((picture) => this.#look(open, picture, this.#pieces.missing(picture)));
  }

  #want(open: readonly PictureRelay[], lacking: readonly Picture[]): boolean {
    const isAbsent = (picture: Picture): boolean => open.every((one) => one.hasLookedFor(picture));
    const isUnasked = lacking.slice(0, MOST_WANTED).some((one) => !this.#asked.has(one.hash) && isAbsent(one));
    const isSatisfied = lacking.length === 0 && this.#wantIsOn?.isUnrationed && open.includes(this.#wantIsOn);
    if (!isUnasked) this.#isWantDue = false;
    else if (!this.#isWantDue) this.#timers.beforeWant.within(BEFORE_WANT_MS + jitter(this.#routes.platform, YIELD_MS));
    const relay = (this.#isWantDue || isSatisfied) && this.#choose(open);
    if (!relay) return false;
    const want = lacking.slice(0, MOST_WANTED).map(({ hash }) => hash);
    const relays = open.map(({ relay }) => relay.url);
    const accepted = (): void => {
      this.#wantIsOn = want.length > 0 ? relay : null;
      this.#noteAsked(want);
      this.#finish();
    };
    this.pace.start(PATIENCE_MS);
    const sealed = want.length > 0 ? this.#routes.reporter.pictures({ want, relays }) : null;
    relay.postWant(sealed, { accepted, failed: this.#finish });
    return true;
  }

  #post(open: readonly PictureRelay[]): boolean {
    if (this.#timers.yield.isSet) return false;
    const { named, added } = this.#pieces.stock;
    const unasked = new Set(added.slice(0, MOST_UNASKED));
    return [...named.values()].some((picture) => {
      const { hash } = picture;
      const urls = this.#wanted.get(hash);
      const relays = open.filter((one) => (urls ? urls.includes(one.relay.url) : one.isUnrationed));
      if (relays.length === 0 || !(urls || unasked.has(picture)) || !this.#pieces.offers(hash)) return false;
      const absent = indexesOf(picture).filter((index) => !relays.some((one) => one.holds(picture, index)));
      const [index] = absent;
      if (index === undefined) return false;
      if (!relays.every((one) => one.hasLookedFor(picture))) return this.#look(relays, picture, absent);
      const relay = this.#choose(relays);
      if (relay) void this.#postPiece(relay, picture, index);
      return relay !== undefined;
    });
  }

  async #postPiece(relay: PictureRelay, picture: Picture, index: number): Promise<void> {
    const { hash } = picture;
    this.pace.start(PATIENCE_MS);
    const update = await this.#pieces.give(hash, index);
    if (!this.#routes.maySend()) return;
    // Play may have taken the room while the disk was read.
    if (!update || !relay.hasRoom) return this.pace.finish(1, YIELD_MS);
    relay.postPiece(picture, index, update, this.#finish);
  }

  #blank(open: readonly PictureRelay[]): boolean {
    if (this.#timers.yield.isSet) return false;
    return [...this.#removed.values()].some((picture) => {
      const indexes = indexesOf(picture);
      if (!open.every((one) => one.hasLookedFor(picture))) return this.#look(open, picture, indexes);
      const holders = open.filter((one) => indexes.some((index) => one.holds(picture, index)));
      if (holders.length === 0) return !this.#removed.delete(picture.hash);
      const relay = this.#choose(holders);
      if (!relay) return false;
      this.pace.start(PATIENCE_MS);
      relay.postPiece(picture, indexes.find((index) => relay.holds(picture, index)) ?? 0, null, this.#finish);
      return true;
    });
  }
}
