import type { Id } from '../../log/ids.ts';
import type { Link } from '../link.ts';
import type { Report } from '../message.ts';
import type { Platform } from '../platform.ts';
import { SITTING_MS } from '../sitting.ts';
import type { Mailbox } from './mailbox.ts';
import type { AwakePhone, Presence } from './presence.ts';
import type { Relay } from './relay.ts';

type RelayList = Pick<Report, 'relays' | 'failing'>;

const hears = ({ relays, failing }: RelayList, { url }: Mailbox): boolean =>
  (relays?.includes(url) && !failing?.includes(url)) ?? false;

/** Who needs the relays to hear from this phone, on which relays, and whether a linked phone will speak for it. */
export class Audience {
  /** This page's screen is off. */
  isAway = false;
  readonly #platform: Platform;
  readonly #page: Id;
  readonly #mailboxes: readonly Mailbox[];
  readonly #presence: Presence;
  readonly #links: ReadonlySet<Link>;
  readonly #relayLists = new Map<Id, RelayList & { loaded: number; serial: number }>();

  constructor(
    platform: Platform,
    page: Id,
    mailboxes: readonly Mailbox[],
    presence: Presence,
    links: ReadonlySet<Link>,
  ) {
    this.#platform = platform;
    this.#page = page;
    this.#mailboxes = mailboxes;
    this.#presence = presence;
    this.#links = links;
  }

  heard({ device, relays, failing, loaded, serial }: Report, isLive: boolean): void {
    const before = this.#relayLists.get(device);
    const isOlder = !isLive && before && (loaded - before.loaded || serial - before.serial) < 0;
    if (relays && !isOlder) this.#relayLists.set(device, { relays, failing, loaded, serial });
  }

  /** Those that can be read. One that passes nothing on, or keeps nothing, counts only when it is all there is. */
  get open(): Mailbox[] {
    const listening = this.#mailboxes.filter(({ relay }) => relay.isListening);
    const passing = listening.filter(({ relay }) => !relay.publisher.isMute);
    const keeping = passing.filter(({ relay }) => !relay.readBack.isForgetful);
    return [keeping, passing].find((some) => some.some(({ relay }) => relay.isWorking)) ?? listening;
  }

  /** The relays that take this phone's events. */
  get working(): Relay[] {
    return this.open.map(({ relay }) => relay).filter(({ isWorking }) => isWorking);
  }

  get mayRation(): boolean {
    return this.working.every(({ ration }) => ration.mayRation);
  }

  /** Links that are answering. */
  get links(): Link[] {
    return [...this.#links].filter(({ page, isStalled }) => page !== undefined && !isStalled);
  }

  isLinked(page: Id): boolean {
    return this.links.some((link) => link.page === page || link.said.linked?.includes(page));
  }

  /** Phones that are awake, and that no link leads to. */
  get outsiders(): AwakePhone[] {
    return this.#presence.all.filter(({ page }) => !this.isLinked(page));
  }

  /** A change would not reach some phone that is awake, but for the relays. */
  get needsRelay(): boolean {
    return this.outsiders.length > 0 || [...this.#links].some(({ isStalled, said }) => isStalled && !said.away);
  }

  /** Linked phones that are awake, and on every relay that this one is. */
  get candidates(): Link[] {
    const { open } = this;
    return this.links.filter(({ said }) => said.relays && !said.away && open.every((one) => hears(said, one)));
  }

  /** Of phones that are linked, the lowest page speaks on the relays for all. */
  get isElected(): boolean {
    return !this.candidates.some(({ page = '' }) => this.isAway || page < this.#page);
  }

  /** Sets of mailboxes. A letter in one of each reaches everyone; mostly there is one set, of them all. */
  get relaySets(): Mailbox[][] {
    const { open } = this;
    const relaySets = new Map<string, Mailbox[]>();
    const linked = new Set(this.links.map(({ device }) => device));
    for (const device of open.length > 1 ? this.#relayLists.keys() : []) {
      const relaySet = linked.has(device) ? open : this.relaySetOf(device);
      if (relaySet.length < open.length) relaySets.set(relaySet.map(({ url }) => url).join(), relaySet);
    }
    return relaySets.size > 0 ? [...relaySets.values()] : [open];
  }

  /** The mailboxes that a device reads, or all of them when none of those is any use. */
  relaySetOf(device: Id | undefined): Mailbox[] {
    const { open } = this;
    const list = device && this.#relayLists.get(device);
    if (!list) return open;
    // What failed a phone at another sitting may well work now.
    const isFresh = this.#presence.has(device) || Math.abs(this.#platform.now() - list.loaded) < SITTING_MS;
    const relaySet = open.filter((one) => hears(isFresh ? list : { relays: list.relays }, one));
    return relaySet.some(({ relay }) => relay.isWorking) ? relaySet : open;
  }

  /** The mailboxes that every reader of this one reads too. */
  viewFrom(mailbox: Mailbox): Mailbox[] {
    const relaySets = this.relaySets.filter((relaySet) => relaySet.includes(mailbox));
    return this.open.filter((one) => relaySets.every((relaySet) => relaySet.includes(one)));
  }
}
