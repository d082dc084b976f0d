import type { Id } from '../../log/ids.ts';
import { type Span, spanOf } from '../../replica/span.ts';
import type { TableKey } from '../invite.ts';
import { openMessage, type WireMessage } from '../message.ts';
import type { Platform } from '../platform.ts';
import { Backlog } from './backlog.ts';
import { Assembler } from './chunks.ts';
import { type Author, MAILBOX_KIND, type RelayEvent, SIGNAL_KIND, slotOf, tagOf } from './nostr.ts';
import { Relay } from './relay.ts';

/** `live` was sent just now; `kept` waited in the mailbox. */
export type Arrival = 'live' | 'kept' | 'backlog';

/** A device's letter, as it lies on a relay. */
export interface Letter {
  device: Id;
  /** Its `d` tag. */
  name: string;
  span: Span;
  /** How many events it says that its writer has. */
  count: number;
  length: number;
}

export interface MailboxOwner {
  platform: Platform;
  table: TableKey;
  author: Author;
  /** False when the message's update is not one. `ageMs`: how long it has lain on the relay. */
  received(message: WireMessage, sealed: Uint8Array, arrival: Arrival, ageMs: number): boolean;
  backlogWritten(mailbox: Mailbox): void;
  changed(): void;
}

export const RECENT = 'recent.0';
/** A letter that expires sooner is not leant on, so the next phone to look in writes its own. */
const FADING_SECONDS = 13 * 24 * 60 * 60;

/** What one relay keeps for the table. Every phone watches it, so any can tell what it lacks. */
export class Mailbox {
  readonly relay: Relay;
  readonly backlog: Backlog;
  /** The whole letters, by slot. */
  readonly letters = new Map<string, Letter>();
  readonly #owner: MailboxOwner;
  readonly #assembler = new Assembler();
  #hasReadVersion1 = false;

  constructor(url: string, owner: MailboxOwner) {
    const { platform, author, changed } = owner;
    this.#owner = owner;
    this.relay = new Relay(url, {
      platform,
      opened: () => this.#subscribe(),
      doubt: () => this.backlog.doubt(),
      changed,
    });
    this.backlog = new Backlog(this.relay, {
      platform,
      topic: author.backlogTopic,
      open: (sealed) => spanOf(this.#open(sealed, 'backlog')?.update),
      written: () => owner.backlogWritten(this),
      dropped: () => this.#readLetters(),
    });
  }

  get url(): string {
    return this.relay.url;
  }

  /** What is known of it was read back from the relay, and is not only what the relay said yes to. */
  get isConfirmed(): boolean {
    const { last, isRead } = this.backlog.edition;
    return this.relay.readBack.isConfirmed && (isRead || !last);
  }

  take(event: RelayEvent, arrival: Arrival): void {
    const sealed = this.#assembler.add(event.pubkey, event.content);
    const ageMs = arrival === 'kept' ? Math.max(0, this.relay.publisher.clock.now - event.created_at) * 1000 : 0;
    const report = sealed && this.#open(sealed, arrival, ageMs);
    const name = tagOf(event, 'd');
    if (!name) return;
    const secondsLeft = Number(tagOf(event, 'expiration') ?? Number.NaN) - this.relay.publisher.clock.now;
    if (!report) this.letters.delete(slotOf(event) ?? '');
    else {
      const letter = {
        device: report.device,
        name,
        span: spanOf(report.update),
        count: report.stored.count,
        length: sealed.length,
      };
      this.letters.set(`${event.pubkey} ${name}`, {
        ...letter,
        ...(secondsLeft < FADING_SECONDS && { span: [], count: 0 }),
      });
    }
    this.#owner.changed();
  }

  /** A version 1 mailbox has letters and no edition: its backlog is loose chunks on the same topic. */
  readVersion1(): void {
    if (this.#hasReadVersion1 || this.letters.size === 0 || this.backlog.edition.top >= 0) return;
    this.#hasReadVersion1 = true;
    const event = ({ pubkey, content }: RelayEvent): void => {
      const sealed = this.#assembler.add(pubkey, content);
      if (sealed) this.#open(sealed, 'backlog');
    };
    const filter = { kinds: [MAILBOX_KIND], '#t': [this.#owner.author.backlogTopic] };
    this.relay.read('version1', filter, { event, ended: () => this.relay.unread('version1') });
  }

  #subscribe(): void {
    this.#hasReadVersion1 = false;
    this.#readLetters();
    this.backlog.subscribe();
  }

  // No `since`: this phone's clock may be wrong, and the topic holds only short letters.
  #readLetters(): void {
    this.letters.clear();
    const filter = { kinds: [MAILBOX_KIND, SIGNAL_KIND], '#t': [this.#owner.author.topic] };
    this.relay.read('table', filter, { event: (event, isLive) => this.take(event, isLive ? 'live' : 'kept') });
  }

  #open(sealed: Uint8Array, arrival: Arrival, ageMs = 0): Extract<WireMessage, { kind: 'report' }> | null {
    const opened = openMessage(this.#owner.table, sealed);
    const isTaken = opened.ok && this.#owner.received(opened.message, sealed, arrival, ageMs);
    return isTaken && opened.message.kind === 'report' ? opened.message : null;
  }
}
