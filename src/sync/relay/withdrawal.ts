import { ID_PATTERN, type Id } from '../../log/ids.ts';
import type { TableKey } from '../invite.ts';
import { openMessage } from '../message.ts';
import type { Platform } from '../platform.ts';
import type { Reporter } from '../reporter.ts';
import { Timer } from '../timer.ts';
import { RESERVE } from './choice.ts';
import { Assembler, toChunks } from './chunks.ts';
import { RECENT } from './mailbox.ts';
import { Author, MAILBOX_KIND, PICTURES_AUTHOR, type RelayEvent, tagOf } from './nostr.ts';
import { BLANK, type Posting } from './publisher.ts';
import { Relay } from './relay.ts';

export interface WithdrawalOwner {
  platform: Platform;
  device: Id;
  /** Writes the farewell. A phone that has only heard of the new key leaves none. */
  reporter?: Reporter;
  done(): void;
}

const GAP_MS = 40;

/** The farewell takes the place of this device's letter. */
export const farewell = (oldKey: TableKey, author: Author, reporter: Reporter): Posting => ({
  author,
  tags: [
    ['d', RECENT],
    ['t', author.topic],
  ],
  content: toChunks(reporter.farewell(oldKey))[0] ?? '',
});

/**
 * Empties one relay of what an old key opens, and leaves word that there is a new one. Every holder of a key can sign
 * as any of its devices, and a blank event in a slot works on every relay, which a request to delete does not.
 */
export class Withdrawal {
  readonly #oldKey: TableKey;
  readonly #owner: WithdrawalOwner;
  readonly #author: Author;
  readonly #relay: Relay;
  readonly #next: Timer;
  #postings: Posting[] = [];
  #isReading = true;
  #isStopped = false;
  /** A relay that goes on giving an event after taking its replacement is not asked twice. */
  readonly #seenTo = new Set<string>();

  constructor(url: string, oldKey: TableKey, owner: WithdrawalOwner) {
    const { platform } = owner;
    this.#oldKey = oldKey;
    this.#owner = owner;
    this.#author = new Author(oldKey, owner.device);
    this.#next = new Timer(platform, () => this.#pump());
    this.#relay = new Relay(url, { platform, opened: () => this.#read(), changed: () => this.#next.within(GAP_MS) });
  }

  wake(): void {
    if (!this.#isStopped) this.#relay.wake();
  }

  stop(): void {
    this.#isStopped = true;
    this.#relay.stop();
    this.#next.clear();
  }

  #read(): void {
    const events: RelayEvent[] = [];
    const { topic, backlogTopic, piecesTopic, wantsTopic } = this.#author;
    this.#isReading = true;
    const ended = (): void => {
      this.#relay.unread('old');
      this.#postings = this.#plan(events);
      this.#isReading = false;
      if (this.#postings.length > 0) return;
      this.stop();
      this.#owner.done();
    };
    const filter = { kinds: [MAILBOX_KIND], '#t': [topic, backlogTopic, piecesTopic, wantsTopic] };
    this.#relay.read('old', filter, { event: (event) => events.push(event), ended });
  }

  #plan(events: readonly RelayEvent[]): Posting[] {
    const assembler = new Assembler();
    const names = new Set([this.#owner.device, PICTURES_AUTHOR]);
    const farewells = new Set<RelayEvent>();
    for (const event of events) {
      const page = tagOf(event, 'page') ?? '';
      if (ID_PATTERN.test(page)) names.add(page);
      const sealed = page ? null : assembler.add(event.pubkey, event.content);
      const opened = sealed && openMessage(this.#oldKey, sealed);
      if (!opened?.ok || opened.message.kind !== 'report') continue;
      names.add(opened.message.device);
      if (opened.message.rekeyed && !opened.message.update) farewells.add(event);
      // It carries nothing, and tells an old invite that it is old.
      if (opened.message.oldKey && !opened.message.update) this.#seenTo.add(event.id);
    }
    const authors = new Map([...names].map((name) => new Author(this.#oldKey, name)).map((one) => [one.pubkey, one]));
    const { reporter } = this.#owner;
    const isOwnLetter = (event: RelayEvent): boolean =>
      reporter !== undefined && event.pubkey === this.#author.pubkey && tagOf(event, 'd') === RECENT;
    const blanks = events.flatMap((event): Posting[] => {
      const [author, name] = [authors.get(event.pubkey), tagOf(event, 'd')];
      if (!author || !name || this.#seenTo.has(event.id) || farewells.has(event) || isOwnLetter(event)) return [];
      // With no topic it drops out of the next reading, which a relay may cut short.
      return [{ author, tags: [['d', name]], ...BLANK, accepted: () => this.#seenTo.add(event.id) }];
    });
    if (!reporter || [...farewells].some(isOwnLetter) || this.#seenTo.has(RECENT)) return blanks;
    const word = farewell(this.#oldKey, this.#author, reporter);
    return [{ ...word, accepted: () => this.#seenTo.add(RECENT) }, ...blanks];
  }

  #pump(): void {
    const relay = this.#relay;
    const [posting] = this.#postings;
    if (this.#isReading || !relay.isFree || (relay.ration.isKnown && !relay.ration.leaves(RESERVE.spare))) return;
    if (!posting) this.#read();
    else
      relay.post({
        ...posting,
        accepted: (event) => {
          posting.accepted?.(event);
          this.#postings = this.#postings.filter((other) => other !== posting);
        },
      });
  }
}
