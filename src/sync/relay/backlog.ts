import type { Span } from '../../replica/span.ts';
import { covers, NOTHING, toPairs, union, type Vector } from '../../replica/vector.ts';
import type { Bookmark } from '../memory.ts';
import type { Platform } from '../platform.ts';
import { Edition, positionOf } from './edition.ts';
import { MAILBOX_KIND, type RelayEvent } from './nostr.ts';
import type { Relay } from './relay.ts';

export interface BacklogOwner {
  platform: Platform;
  topic: string;
  /** Takes in a part, and gives what it carried. */
  open(sealed: Uint8Array): Span;
  /** Another page is adding to the backlog. */
  written(): void;
  /** The relay may have dropped what it held. */
  dropped(): void;
}

/** Marks a chunk as part of an edition, since a version 1 mailbox has others on the topic. */
export const PART_LABEL = 'part';
/** A relay can drop chunks and never say so. */
const TRUST_MS = 7 * 24 * 60 * 60 * 1000;
const MAX_EARLY = 256;

/** The table's backlog on one relay, as far as this phone has read it. Each phone reads each part once. */
export class Backlog {
  edition: Edition;
  /** The latest time on any chunk. The next must not be earlier, or readers would not find the newest edition. */
  newest = 0;
  readonly #relay: Relay;
  readonly #owner: BacklogOwner;
  /** It stands in while a new edition is being written. */
  #former: Edition | null = null;
  #paging: Edition | null = null;
  /** Chunks that were posted while pages were being read. */
  #early: RelayEvent[] = [];
  #openedAt: number;

  constructor(relay: Relay, owner: BacklogOwner) {
    this.#relay = relay;
    this.#owner = owner;
    this.#openedAt = owner.platform.now();
    this.edition = new Edition(0, owner.open);
  }

  get holds(): Vector {
    return union([this.edition.vector, this.#former?.vector ?? NOTHING]);
  }

  get isPaging(): boolean {
    return this.#paging !== null;
  }

  /** A bookmark is no use to a phone that has since lost what it read. */
  recall({ edition, last, vector, expires, openedAt }: Bookmark, held: Vector): void {
    const read = NOTHING.with(vector);
    if (!covers(held, read) || Math.abs(this.#openedAt - openedAt) > TRUST_MS) return;
    this.edition = Object.assign(new Edition(edition, this.#owner.open), {
      last,
      vector: read,
      expires,
      top: last.number,
    });
    this.#openedAt = openedAt;
  }

  remember(): Bookmark[] {
    const { number: edition, last, vector, expires } = this.edition;
    const relay = this.#relay.url;
    return last ? [{ relay, edition, last, vector: toPairs(vector), expires, openedAt: this.#openedAt }] : [];
  }

  /** The newest chunk names the edition, and the same subscription brings whatever is added. */
  subscribe(): void {
    const kept: RelayEvent[] = [];
    this.#stopPaging();
    this.edition.isRead = false;
    const filter = { kinds: [MAILBOX_KIND], '#t': [this.#owner.topic], '#l': [PART_LABEL], limit: 1 };
    this.#relay.read('newest', filter, {
      event: (event, isLive) => {
        if (!isLive) return void kept.push(event);
        this.take(event);
        this.#owner.written();
      },
      ended: () => this.#found(kept.filter(positionOf).sort((a, b) => b.created_at - a.created_at)[0]),
    });
  }

  /** Starts on what is unread, and for a phone that is behind on the edition before. False when there is nothing. */
  readOn(isBehind: boolean): boolean {
    if (this.#relay.isReading('newest')) return true;
    const next = [this.edition, ...(isBehind && this.#former ? [this.#former] : [])].find(({ isRead }) => !isRead);
    if (next) this.#page(next);
    return next !== undefined;
  }

  /** Reads it all again, to see what is really there. */
  doubt(): void {
    this.#start(0);
    this.subscribe();
    this.#owner.dropped();
  }

  /** Starts a new edition, which this phone is about to write. */
  renew(): void {
    this.#former = this.edition;
    this.edition = Object.assign(new Edition(this.edition.number + 1, this.#owner.open), { isRead: true });
  }

  /** A chunk that has just been posted. */
  take(event: RelayEvent): void {
    const position = positionOf(event);
    if (!position) return;
    this.newest = Math.max(this.newest, event.created_at);
    if (position.edition > this.edition.number) {
      this.#stopPaging();
      this.renew();
      if (position.edition > this.edition.number || position.number > 0) this.#start(position.edition);
    }
    if (position.edition < this.edition.number) this.#former?.take(event);
    // The chunks before it never came, and reading on from this one would pass them for good.
    else if (this.edition.isRead && position.number > this.edition.top + 1) this.subscribe();
    else if (this.edition.isRead) this.edition.take(event);
    else {
      this.edition.top = Math.max(this.edition.top, position.number);
      if (this.#paging && this.#early.length < MAX_EARLY) this.#early.push(event);
    }
  }

  #found(newest: RelayEvent | undefined): void {
    const position = newest && positionOf(newest);
    if (!position && this.edition.last) this.#owner.dropped();
    if (position?.edition !== this.edition.number) this.#start(position?.edition ?? 1);
    this.newest = newest?.created_at ?? 0;
    this.edition.isRead = !position;
    if (!position) return;
    this.edition.top = Math.max(this.edition.top, position.number);
    this.edition.resume(newest.id);
    if (this.edition.last) this.#page(this.edition);
  }

  #start(number: number): void {
    this.edition = new Edition(number, this.#owner.open);
    this.#former = number > 1 ? new Edition(number - 1, this.#owner.open) : null;
    this.#openedAt = this.#owner.platform.now();
  }

  #page(edition: Edition): void {
    const events: RelayEvent[] = [];
    this.#paging = edition;
    const filter = { kinds: [MAILBOX_KIND], '#t': [this.#owner.topic], '#d': edition.page };
    this.#relay.read('page', filter, {
      event: (event) => events.push(event),
      ended: () => {
        this.#relay.unread('page');
        if (!edition.takePage(events)) return this.doubt();
        if (!edition.isRead) return this.#page(edition);
        this.#paging = null;
        for (const event of this.#early.splice(0)) this.take(event);
      },
    });
  }

  #stopPaging(): void {
    this.#relay.unread('page');
    this.#paging = null;
    this.#early = [];
  }
}
