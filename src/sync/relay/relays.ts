import { covers, NOTHING, type Vector } from '../../replica/vector.ts';
import type { Id } from '../../table/ids.ts';
import type { Invite } from '../invite.ts';
import type { Memory } from '../memory.ts';
import type { Neighbour } from '../message.ts';
import type { Reporter } from '../reporter.ts';
import type { Roster } from '../roster.ts';
import { backOff, Timer } from '../timer.ts';
import type { World } from '../world.ts';
import { Mailbox } from './mailbox.ts';
import { Author } from './nostr.ts';
import type { Letter } from './outbox.ts';
import { Presence } from './presence.ts';
import { type Arrival, Relay, type RelayOwner } from './relay.ts';

export interface RelaysOwner {
  world: World;
  reporter: Reporter;
  roster: Roster;
  /** The pages on this phone's direct links. */
  linked(): Neighbour[];
  received(sealed: Uint8Array, arrival: Arrival): void;
  changed(): void;
}

/** How long a phone gets to read and store a backlog, before the relays are taken to have dropped it. */
const FIRST_DOUBT_MS = 15_000;
const LONGEST_DOUBT_MS = 600_000;
/** A greeting waits this long for a backlog that would outdate it, since signing holds up the reading. */
const BACKLOG_MS = 400;

/** The relay pipe: the same two letters on each of the table's relays, which are both live traffic and mailbox. */
export class Relays {
  readonly all: readonly Relay[];
  readonly presence: Presence;
  readonly mailbox: Mailbox;
  readonly #owner: RelaysOwner;
  readonly #owedHello = new Set<Relay>();
  readonly #owedGoodbye = new Set<Relay>();
  readonly #posted = new Map<Relay, Vector>();
  /** Phones that have spoken lately, and may be waiting for the backlog. */
  readonly #readers = new Set<Id>();
  readonly #doubt: Timer;
  #doubts = 0;

  constructor(invite: Invite, device: Id, memory: Memory, owner: RelaysOwner) {
    this.#owner = owner;
    this.presence = new Presence(owner.world, owner.changed);
    this.mailbox = new Mailbox(memory);
    this.#doubt = new Timer(owner.world, () => this.#repostIfUnread());
    const relayOwner: RelayOwner = {
      world: owner.world,
      author: new Author(invite, device),
      write: (slot, relay) => (slot === 'recent' ? this.#writeRecent(relay) : this.#writeBacklog(relay)),
      received: owner.received,
      caughtUp: (relay, remembersUs) => {
        if (!remembersUs) {
          this.mailbox.forgottenBy(relay.url);
          this.#posted.delete(relay);
        }
        this.#owedHello.add(relay);
        relay.post(relay.readsBacklog ? BACKLOG_MS : 0);
      },
      changed: () => {
        if (!this.all.some(({ isListening }) => isListening)) this.presence.clear();
        owner.changed();
      },
    };
    this.all = invite.relays.map((url) => new Relay(url, relayOwner));
  }

  /** Some relay has taken everything that this phone holds. */
  get isPosted(): boolean {
    const { held } = this.#owner.reporter;
    return [...this.#posted.values()].some((vector) => covers(vector, held));
  }

  /** Some phone is awake that only a relay can reach. */
  get carriesTraffic(): boolean {
    const linked = this.#owner.linked();
    return this.presence.all.some(({ page }) => !linked.some(([other]) => other === page));
  }

  post(withinMs: number): void {
    for (const relay of this.all) relay.post(withinMs);
  }

  /** A relay may drop a backlog and never say so. Only a phone that goes on lacking it shows that. */
  expectToCatchUp(device: Id): void {
    if (!this.#lacksBacklog(device)) return;
    this.#readers.add(device);
    this.#doubt.within(backOff(this.#doubts, FIRST_DOUBT_MS, LONGEST_DOUBT_MS));
  }

  /** Asks whoever is awake to answer. */
  greet(): void {
    this.#owedGoodbye.clear();
    for (const relay of this.all) this.#owedHello.add(relay);
    this.post(0);
  }

  /** Posts at once, since the page's timers may never run again. */
  sayGoodbye(): void {
    for (const relay of this.all.filter(({ isListening }) => isListening)) {
      this.#owedGoodbye.add(relay);
      relay.postNow();
    }
  }

  stop(): void {
    for (const relay of this.all) relay.stop();
    this.presence.clear();
    this.#doubt.clear();
  }

  #lacksBacklog(device: Id): boolean {
    const phone = this.#owner.roster.get(device);
    return phone !== undefined && !this.mailbox.isPastBacklog(phone.vector);
  }

  #repostIfUnread(): void {
    const isUnread = [...this.#readers].some((device) => this.#lacksBacklog(device));
    this.#readers.clear();
    this.#doubts = isUnread ? this.#doubts + 1 : 0;
    if (!isUnread) return;
    for (const { url } of this.all) this.mailbox.forgottenBy(url);
    this.post(0);
  }

  #plan(): ReturnType<Mailbox['plan']> {
    const { reporter, roster, world } = this.#owner;
    return this.mailbox.plan(reporter.held, roster.all, ({ device }) => this.presence.has(device), world.now());
  }

  #writeRecent(relay: Relay): Letter | null {
    const { reporter, roster } = this.#owner;
    if (!reporter.isReady) return null;
    const { held } = reporter;
    const { recentBase, backlog } = this.#plan();
    const hello = this.#owedHello.has(relay);
    const away = this.#owedGoodbye.delete(relay);
    const isWhole = roster.all.some(({ isAsking }) => isAsking);
    return {
      sealed: reporter.report({ base: recentBase, isWhole, hello, away, near: this.#owner.linked() }),
      posted: () => {
        if (hello) this.#owedHello.delete(relay);
        this.#posted.set(relay, !backlog || backlog.relays.has(relay.url) ? held : NOTHING);
        for (const { device, vector } of roster.all)
          if (hello || !covers(vector, held)) this.presence.expectAnswer(device);
      },
    };
  }

  #writeBacklog(relay: Relay): Letter | null {
    const { reporter } = this.#owner;
    const { held } = reporter;
    const { backlog } = this.#plan();
    if (!reporter.isReady || !backlog || backlog.relays.has(relay.url)) return null;
    return {
      sealed: reporter.report({ base: backlog.base }),
      posted: () => {
        backlog.relays.add(relay.url);
        this.#posted.set(relay, held);
        // Another phone may have turned up, further behind, while this one was going out.
        const next = this.#plan().backlog;
        if (next && next !== backlog) relay.post(0);
      },
    };
  }
}
