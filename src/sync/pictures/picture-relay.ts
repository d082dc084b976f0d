import { bytesToHex } from '@noble/hashes/utils.js';
import type { Picture } from '../../table/pictures/picture.ts';
import { openMessage, type PictureMessage } from '../message.ts';
import type { Platform } from '../platform.ts';
import { Assembler, toChunks } from '../relay/chunks.ts';
import { Author, MAILBOX_KIND, PICTURES_AUTHOR, type RelayEvent, SIGNAL_KIND, tagOf } from '../relay/nostr.ts';
import { BLANK, type Posting } from '../relay/publisher.ts';
import { Relay } from '../relay/relay.ts';
import { deriveKey } from '../seal.ts';
import type { PictureRoutes } from '../table-sync.ts';
import { Timer } from '../timer.ts';
import { countPieces } from './pieces.ts';

export interface PictureRelayOwner {
  routes: PictureRoutes;
  /** `isLive`: it was posted just now. */
  heard(message: PictureMessage, isLive: boolean): void;
  /** Another phone has just posted a piece, or blanked one. */
  othersPosted(): void;
  changed(): void;
}

const PIECE_SECONDS = 7 * 24 * 60 * 60;
export const WANT_SECONDS = 30 * 60;
/** The most values that every relay takes in a filter. */
const MOST_SLOTS = 10;
/** Some relays ration subscriptions too. */
const RATIONED_READ_MS = 5000;

/** What pictures leave of each relay's allowance for a minute. Between the relays, play always has five events. */
const RESERVE = { alone: 5, oneOfSeveral: 3 };

const sockets = new WeakMap<Platform['socket'], Platform['socket']>();

/** A page's pictures have a socket of their own, and so use none of the limits that a relay sets on play's. */
function apart(platform: Platform): Platform {
  const socket = sockets.get(platform.socket) ?? ((...given) => platform.socket(...given));
  sockets.set(platform.socket, socket);
  return { ...platform, socket };
}

/** What one relay keeps of a table's pictures: a slot for each piece, and one for what each device wants. */
export class PictureRelay {
  readonly relay: Relay;
  readonly #forPlay: Relay;
  readonly #owner: PictureRelayOwner;
  readonly #author: Author;
  readonly #assembler = new Assembler();
  readonly #names = new Map<string, string>();
  /** The slots that are known to hold a piece. */
  readonly #filled = new Set<string>();
  /** By hash: how many of its pieces have been looked for. */
  readonly #looked = new Map<string, number>();
  readonly #readGap: Timer;
  #hearsPieces = false;

  constructor(forPlay: Relay, owner: PictureRelayOwner) {
    const { platform, invite } = owner.routes;
    this.#forPlay = forPlay;
    this.#owner = owner;
    this.#author = new Author(invite, PICTURES_AUTHOR);
    this.#readGap = new Timer(platform, owner.changed);
    this.relay = new Relay(forPlay.url, {
      platform: apart(platform),
      ration: forPlay.ration,
      opened: () => this.#subscribe(),
      changed: owner.changed,
    });
  }

  get isUnrationed(): boolean {
    return this.relay.ration.isUnrationed;
  }

  /** Unless the relay has said that it does not ration, it is taken to. */
  get hasRoom(): boolean {
    const { ration, isFree } = this.relay;
    const reserve = this.#owner.routes.relays.audience.working.length > 1 ? RESERVE.oneOfSeveral : RESERVE.alone;
    return isFree && this.#forPlay.isFree && (ration.isUnrationed || ration.isSpare(reserve));
  }

  get mayLook(): boolean {
    return !this.#readGap.isSet && !this.relay.isCatchingUp;
  }

  holds({ hash }: Picture, index: number): boolean {
    return this.#filled.has(this.#slot(hash, index));
  }

  hasLookedFor(picture: Picture): boolean {
    return (this.#looked.get(picture.hash) ?? 0) >= countPieces(picture);
  }

  /** A relay may drop what it had. */
  doubt(hash: string): void {
    const name = this.#names.get(hash);
    this.#looked.delete(hash);
    for (const slot of name ? this.#filled : []) if (slot.startsWith(`${name}.`)) this.#filled.delete(slot);
  }

  /** Reads the next of the `needed` pieces: one, where reading costs nothing, and otherwise several. */
  look(picture: Picture, needed: readonly number[], done: () => void): void {
    const { hash } = picture;
    const { isUnrationed } = this;
    const unread = needed.filter((index) => index >= (this.#looked.get(hash) ?? 0));
    const indexes = unread.slice(0, isUnrationed ? 1 : MOST_SLOTS);
    const ended = (): void => {
      this.relay.unread('look');
      // Pieces are posted in order, so on a relay that takes them all, none follows a gap.
      const isOver = isUnrationed && !this.holds(picture, indexes[0] ?? 0);
      this.#looked.set(hash, (isOver ? undefined : unread[indexes.length]) ?? countPieces(picture));
      done();
    };
    if (indexes.length === 0) {
      ended();
      return;
    }
    if (!isUnrationed) this.#readGap.within(RATIONED_READ_MS);
    const filter = { kinds: [MAILBOX_KIND], '#d': indexes.map((index) => this.#slot(hash, index)) };
    this.relay.read('look', filter, { event: (event) => this.#take(event, false), ended });
  }

  /**
   * Where a relay may ration, every phone hears each piece as it is posted, and so counts it. Elsewhere they hear only
   * a notice of it, and read it in their own time: pushed to all at once, it would hold up a die.
   */
  listen(): void {
    if (this.#hearsPieces !== this.isUnrationed) return;
    this.#hearsPieces = !this.isUnrationed;
    // Some relays take a limit of 0 for no limit.
    const filter = { kinds: [MAILBOX_KIND], '#t': [this.#author.piecesTopic], limit: 1 };
    if (this.#hearsPieces) this.relay.read('pieces', filter, { event: (...heard) => this.#take(...heard) });
    else this.relay.unread('pieces');
  }

  /** Null blanks it. */
  postPiece({ hash }: Picture, index: number, update: Uint8Array | null, done: () => void): void {
    const { reporter } = this.#owner.routes;
    const { piecesTopic, wantsTopic } = this.#author;
    const slot = this.#slot(hash, index);
    const sealed = update && reporter.pictures({ piece: [hash, index], update });
    const accepted = (): void => {
      if (sealed) this.#filled.add(slot);
      else this.#filled.delete(slot);
      const [content = ''] = this.isUnrationed
        ? toChunks(reporter.pictures(update ? { piece: [hash, index] } : {}))
        : [];
      if (content) this.relay.post({ author: this.#author, tags: [['t', wantsTopic]], content });
      done();
    };
    this.#post(slot, piecesTopic, sealed, { seconds: PIECE_SECONDS, accepted, failed: done });
  }

  postWant(sealed: Uint8Array | null, answers: Pick<Posting, 'accepted' | 'failed'>): void {
    const slot = `want.${this.#name(this.#owner.routes.device)}`;
    this.#post(slot, this.#author.wantsTopic, sealed, { seconds: WANT_SECONDS, ...answers });
  }

  stop(): void {
    this.relay.stop();
    this.#readGap.clear();
  }

  #post(slot: string, topic: string, sealed: Uint8Array | null, rest: Partial<Posting>): void {
    const { publisher } = this.#forPlay;
    // Finding out the relay's time again would cost refusals.
    if (publisher.isTried && !this.relay.publisher.isTried) this.relay.publisher.clock.set(publisher.clock.now);
    this.relay.post({
      author: this.#author,
      tags: [
        ['d', slot],
        ['t', topic],
      ],
      ...rest,
      ...(sealed ? { content: toChunks(sealed)[0] ?? '' } : BLANK),
    });
  }

  /** Under the table's key, so that a relay cannot tell a picture that it knows. */
  #name(of: string): string {
    const name = this.#names.get(of) ?? bytesToHex(deriveKey(this.#owner.routes.invite, `picture/${of}`).slice(0, 12));
    this.#names.set(of, name);
    return name;
  }

  #slot(hash: string, index: number): string {
    return `${this.#name(hash)}.${index}`;
  }

  #subscribe(): void {
    this.#looked.clear();
    this.#filled.clear();
    const filter = { kinds: [MAILBOX_KIND, SIGNAL_KIND], '#t': [this.#author.wantsTopic] };
    this.relay.read('wants', filter, { event: (...heard) => this.#take(...heard) });
    this.#hearsPieces = false;
    this.listen();
  }

  #take(event: RelayEvent, isLive: boolean): void {
    if (event.pubkey !== this.#author.pubkey) return;
    const sealed = this.#assembler.add(event.pubkey, event.content);
    const opened = sealed && openMessage(this.#owner.routes.invite, sealed);
    const message = opened?.ok && opened.message.kind === 'pictures' ? opened.message : null;
    const slot = tagOf(event, 'd');
    if (message?.piece) this.#filled.add(this.#slot(...message.piece));
    else this.#filled.delete(slot ?? '');
    if (message?.piece && !message.update) this.#looked.delete(message.piece[0]);
    if (isLive && !slot?.startsWith('want.')) this.#owner.othersPosted();
    if (message) this.#owner.heard(message, isLive);
  }
}
