import type { Id } from '../../log/ids.ts';
import type { Replica } from '../../replica/replica.ts';
import { covers, NOTHING, type Vector } from '../../replica/vector.ts';
import type { Invite } from '../invite.ts';
import type { Link } from '../link.ts';
import type { Bookmark } from '../memory.ts';
import type { Neighbour, WireMessage } from '../message.ts';
import type { Platform } from '../platform.ts';
import type { Reporter, RouteInfo } from '../reporter.ts';
import { countNews, type Roster } from '../roster.ts';
import { Timer } from '../timer.ts';
import { Audience } from './audience.ts';
import { BacklogWriter } from './backlog-writer.ts';
import type { RelayContext } from './context.ts';
import { LetterCleaner } from './letter-cleaner.ts';
import { inBacklogs, LetterPlanner } from './letter-planner.ts';
import { Letters } from './letters.ts';
import { LossDetector } from './loss-detector.ts';
import { type Arrival, Mailbox, type MailboxOwner } from './mailbox.ts';
import { Author } from './nostr.ts';
import { Presence } from './presence.ts';
import { Signals } from './signals.ts';
import { farewell, Withdrawal } from './withdrawal.ts';

export interface RelaysOwner {
  platform: Platform;
  replica: Replica;
  reporter: Reporter;
  roster: Roster;
  links: ReadonlySet<Link>;
  received(message: WireMessage, sealed: Uint8Array, arrival: Arrival, ageMs: number): boolean;
  changed(): void;
}

/** A greeting waits this long for other relays, and for a backlog that would outdate it. */
const SETTLE_MS = 400;
/** After waking, a link shows within this long whether it lives. */
const LINK_CHECK_MS = 1200;
/** With this much of a relay's allowance left, a phone that has not answered could have. */
const QUIET_RESERVE = 6;
/** How long the backlog is left to another page that is writing it. */
const YIELD_MS = { quick: 3000, rationed: 65_000 };

/** The relay pipe: live traffic for phones that no link leads to, and a mailbox for those that are off. */
export class Relays {
  readonly mailboxes: Mailbox[] = [];
  readonly presence: Presence;
  readonly audience: Audience;
  readonly letters: Letters;
  readonly signals: Signals;
  readonly losses: LossDetector;
  readonly #owner: RelaysOwner;
  readonly #context: RelayContext;
  readonly #writer: BacklogWriter;
  readonly #cleaner: LetterCleaner;
  readonly #arrival: Timer;
  readonly #withdrawals = new Map<Mailbox, Withdrawal>();
  #opensInvite = false;
  #wereOpen: readonly Mailbox[] = [];

  constructor(invite: Invite, device: Id, bookmarks: readonly Bookmark[], owner: RelaysOwner) {
    const { platform, reporter, roster, changed } = owner;
    const { mailboxes } = this;
    const author = new Author(invite, device);
    const isCrowded = (): boolean => audience.working.every(({ ration }) => !ration.leaves(QUIET_RESERVE));
    const presence = new Presence(platform, isCrowded, changed);
    const audience: Audience = new Audience(platform, reporter.page, mailboxes, presence, owner.links);
    const planner = new LetterPlanner(device, reporter, roster);
    this.#owner = owner;
    this.#context = {
      platform,
      table: invite,
      device,
      author,
      reporter,
      roster,
      mailboxes,
      presence,
      audience,
      planner,
    };
    this.presence = presence;
    this.audience = audience;
    this.letters = new Letters(this.#context, () => this.routeInfo);
    this.signals = new Signals(this.#context);
    this.#writer = new BacklogWriter(this.#context);
    this.#cleaner = new LetterCleaner(this.#context);
    this.losses = new LossDetector(this.#context, () => this.letters.acknowledge());
    this.#arrival = new Timer(platform, () => this.letters.greet('hello', 0));
    const mailboxOwner: MailboxOwner = {
      ...this.#context,
      received: (...heard) => this.#received(...heard),
      backlogWritten: ({ relay }) => {
        this.#writer.yield(relay.ration.isKnown ? YIELD_MS.rationed : YIELD_MS.quick);
        changed();
      },
      changed,
    };
    mailboxes.push(...invite.relays.map((url) => new Mailbox(url, mailboxOwner)));
    for (const bookmark of bookmarks)
      mailboxes.find(({ url }) => url === bookmark.relay)?.backlog.recall(bookmark, reporter.held);
    // Slow the first time, so it is done while the sockets open.
    if (mailboxes.length > 0) platform.after(0, () => void author.pubkey);
  }

  /** The relays have been seen to keep everything that the other phones lack. */
  get isPosted(): boolean {
    const { all } = this.#context.roster;
    const kept = this.mailboxes.filter(({ isConfirmed }) => isConfirmed);
    return this.#serves(kept, NOTHING) || (all.length > 0 && all.every(({ vector }) => this.#serves(kept, vector)));
  }

  /** A relay in reach would give the whole table to a newcomer. The answer stands while it is being checked again. */
  get opensInvite(): boolean {
    const kept = this.mailboxes.filter(({ isConfirmed, relay }) => isConfirmed && relay.isListening);
    if (!this.losses.isRereading) this.#opensInvite = this.#serves(kept, NOTHING);
    return this.#opensInvite;
  }

  get routeInfo(): RouteInfo {
    const relays = this.mailboxes.map(({ relay }) => relay);
    const canPost = relays.some(({ isWorking }) => isWorking);
    const failing = relays.filter(({ isConnecting, isListening }) => !isConnecting && !(isListening && canPost));
    return {
      away: this.audience.isAway,
      near: [...this.#owner.links].flatMap(({ page, device }): Neighbour[] => (page && device ? [[page, device]] : [])),
      relays: relays.map(({ url }) => url),
      failing: failing.map(({ url }) => url),
      rationed: relays.filter(({ ration }) => ration.wasTold).map(({ url }) => url),
    };
  }

  /** Does whatever has become due. */
  review(): void {
    if (this.mailboxes.length === 0) return;
    this.#readBacklogs();
    this.#noticeRelays();
    this.signals.pump();
    this.letters.review();
    this.#writer.review();
    this.#cleaner.review();
    if (this.#owner.roster.isKeyOld) this.#withdraw();
  }

  /** This page has made a change. */
  change(): void {
    if (this.mailboxes.length === 0) return;
    this.letters.change();
    this.#writer.review(true);
  }

  wake(): void {
    for (const { relay } of this.mailboxes) relay.wake();
    this.letters.greet('hello', this.#owner.links.size > 0 ? LINK_CHECK_MS : 0);
  }

  /** Posts at once, since the page's timers may never run again. */
  sayGoodbye(): void {
    this.letters.sayGoodbye();
    this.#writer.flush();
  }

  sayFarewell(): void {
    const { table, author, reporter } = this.#context;
    for (const { relay } of this.audience.open) relay.post(farewell(table, author, reporter));
  }

  stop(): void {
    for (const { relay } of this.mailboxes) relay.stop();
    for (const part of [this.letters, this.signals, this.losses, this.#writer, this.#cleaner]) part.stop();
    for (const withdrawal of this.#withdrawals.values()) withdrawal.stop();
    this.presence.clear();
    this.#arrival.clear();
  }

  #serves(mailboxes: readonly Mailbox[], vector: Vector): boolean {
    const { planner, roster } = this.#context;
    return mailboxes.length > 0 && !roster.isKeyOld && planner.serves(mailboxes, vector);
  }

  /** What this phone posted before it heard of the new key may have landed after the relay was emptied. */
  #withdraw(): void {
    const { table, platform, device } = this.#context;
    for (const mailbox of this.mailboxes)
      if (!this.#withdrawals.has(mailbox) && mailbox.relay.isListening && !mailbox.relay.publisher.isSending)
        this.#withdrawals.set(mailbox, new Withdrawal(mailbox.url, table, { platform, device, done: () => {} }));
  }

  #received(message: WireMessage, sealed: Uint8Array, arrival: Arrival, ageMs: number): boolean {
    if (message.page === this.#context.reporter.page) return true;
    if (message.kind === 'report' && arrival !== 'backlog' && message.device !== this.#context.device) {
      this.audience.heard(message, arrival === 'live');
      for (const { url, relay } of this.mailboxes)
        if (arrival === 'live' && message.rationed?.includes(url)) relay.ration.tighten(false);
    }
    const isNews = message.kind === 'report' && this.#context.roster.get(message.device)?.page !== message.page;
    // It arrived while this relay was out of earshot, and may still be waiting for an answer.
    if (isNews && message.hello && arrival === 'kept' && this.#wereOpen.length > 0 && !this.#arrival.isSet)
      this.letters.greet('search', SETTLE_MS);
    return this.#owner.received(message, sealed, arrival, ageMs);
  }

  /** The newest, and others one at a time while there is need, so that a table on two relays is fetched from one. */
  #readBacklogs(): void {
    const { replica, roster } = this.#owner;
    const { open, relaySets } = this.audience;
    const isBehind = replica.hasGap || replica.size === 0 || roster.all.some((one) => countNews(one, replica.held) > 0);
    const isShort = (relaySet: Mailbox[]): boolean =>
      relaySet.some(({ backlog }) => !backlog.edition.isRead) && !this.#writer.isEnough(inBacklogs(relaySet));
    const byAge = open.map(({ backlog }) => backlog).sort((a, b) => b.newest - a.newest);
    const isReading =
      byAge.some(({ isPaging }) => isPaging) ||
      byAge[0]?.readOn(false) ||
      ((isBehind || relaySets.some(isShort)) && byAge.some((backlog) => backlog.readOn(isBehind)));
    if (isBehind && !isReading) for (const mailbox of open) mailbox.readVersion1();
    this.losses.review(isBehind);
  }

  #noticeRelays(): void {
    const { open } = this.audience;
    const before = this.#wereOpen;
    const isSettled = this.mailboxes.every(({ relay, backlog }) => !relay.isConnecting && !backlog.isPaging);
    const { stored, held } = this.#owner.reporter;
    this.#wereOpen = open;
    if (open.length > 0 && (before.length === 0 || this.#arrival.isSet))
      this.#arrival.within(isSettled && covers(stored.vector, held) ? 0 : SETTLE_MS);
    if (open.length === before.length && open.every((mailbox) => before.includes(mailbox))) return;
    if (open.length === 0) this.presence.clear();
    // The others must learn where this phone can hear them, and a greeting may have been swallowed.
    else if (before.some(({ relay }) => relay.publisher.isMute)) this.letters.greet('search', 0);
    else if (before.length > 0) this.letters.acknowledge();
    this.#writer.awaitHome(inBacklogs(this.mailboxes).count > inBacklogs(open).count);
  }
}
