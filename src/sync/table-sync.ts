import type { Id } from '../log/ids.ts';
import type { Origin, Replica } from '../replica/replica.ts';
import { NOTHING } from '../replica/vector.ts';
import { Dialler } from './direct/dialler.ts';
import { Mesh } from './direct/mesh.ts';
import type { Invite } from './invite.ts';
import { Link, type Pipe, type Port } from './link.ts';
import { type Memory, recall } from './memory.ts';
import { openMessage, type PictureMessage } from './message.ts';
import { PARCEL_BYTES, PARCEL_WRITERS, type ParcelResult, parcelBase } from './parcel.ts';
import type { Platform } from './platform.ts';
import { OldKeys } from './relay/old-keys.ts';
import { Relays } from './relay/relays.ts';
import { Reporter } from './reporter.ts';
import { Responder } from './responder.ts';
import { countNews, Roster } from './roster.ts';
import { Routes } from './routes.ts';
import { countOnlyHere, describePhone, type SyncStatus } from './status.ts';
import { Timer } from './timer.ts';

export interface SyncSetup {
  invite: Invite;
  device: Id;
  replica: Replica;
  platform: Platform;
  /** Calls back once everything that the replica holds now is on disk. */
  afterStored(callback: () => void): void;
  /** What `remember` was last given, if anything. */
  memory?: unknown;
  remember(memory: Memory): void;
  /** A phone that has removed the table is left out of `status()`: it is no copy, whatever it last said. */
  hasLeft?(device: Id): boolean;
  /** This page only follows the table, among many. Without a seat it needs no links while a relay has room. */
  isFollowing?(): boolean;
  /** The newest key, sealed for a convention's board. It goes with the last word under an old one. */
  forward?(): string | undefined;
  /** `status()` may have changed. */
  changed(): void;
}

/** What pictures travel by. Their code is in pictures/, and is loaded only for a table that has some. */
export interface PictureRoutes extends Pick<SyncSetup, 'invite' | 'device' | 'platform'> {
  reporter: Reporter;
  relays: Relays;
  maySend(): boolean;
}

export interface PictureHooks {
  /** The routes may have changed. */
  review(): void;
  hear(message: PictureMessage, link: Link): void;
  /** A change is on its way. */
  giveWay(): void;
  wake(): void;
  stop(): void;
}

/** A disk that will not take a change is all the more reason to get it to another phone. */
const DISK_PATIENCE_MS = 2000;
/** The memory names every writer for every phone, so an old table's is saved less often, and when the page is hidden. */
const REMEMBER_MS = 1000;
const REMEMBER_MS_A_WRITER = 20;
const LONGEST_REMEMBER_MS = 120_000;

/** Keeps one table in step with other phones, over whatever pipes there are. It starts as soon as it is made. */
export class TableSync {
  pictures: PictureHooks | undefined;
  readonly #setup: SyncSetup;
  readonly #roster: Roster;
  readonly #reporter: Reporter;
  readonly #relays: Relays;
  readonly #oldKeys: OldKeys;
  readonly #routes: Routes;
  readonly #dialler: Dialler;
  readonly #keys: Pick<Memory, 'keyNumber' | 'key' | 'relays'>;
  readonly #mesh: Mesh;
  readonly #responder: Responder;
  readonly #review: Timer;
  readonly #remember: Timer;
  readonly #slowDisk: Timer;
  readonly #stopWatching: () => void;
  #isStopped = false;

  constructor(setup: SyncSetup) {
    const { invite, device, replica, platform } = setup;
    const memory = recall(setup.memory, invite, platform.now());
    const roster = new Roster(device, memory);
    const reporter = new Reporter({ table: invite, device, replica, roster, platform, forward: setup.forward });
    const changed = (): void => this.#changed();
    const links = new Set<Link>();
    this.#setup = setup;
    this.#keys = { keyNumber: memory.keyNumber, key: memory.key, relays: memory.relays };
    this.#roster = roster;
    this.#reporter = reporter;
    this.#review = new Timer(platform, () => this.#reviewRoutes());
    this.#remember = new Timer(platform, () => this.#save());
    this.#slowDisk = new Timer(platform, () => this.#speak('here'));
    this.#relays = new Relays(invite, device, memory.bookmarks, {
      platform,
      replica,
      reporter,
      roster,
      links,
      received: (...heard) => this.#responder.take(...heard),
      changed,
    });
    this.#oldKeys = new OldKeys(invite.id, memory.oldKeys, { platform, device, reporter, done: () => this.#save() });
    this.#routes = new Routes(links, this.#relays);
    this.#mesh = new Mesh({
      platform,
      page: reporter.page,
      stun: invite.stun,
      attach: (pipe) => this.attach(pipe),
      signal: (signal) => this.#routes.send(reporter.signal(signal), signal.to),
      patience: (page) => this.#dialler.patience(page),
      changed,
    });
    this.#dialler = new Dialler({
      platform,
      page: reporter.page,
      relays: this.#relays,
      mesh: this.#mesh,
      links,
      changed,
    });
    const pipes = { relays: this.#relays, routes: this.#routes, mesh: this.#mesh };
    const hearPictures: PictureHooks['hear'] = (...heard) => this.pictures?.hear(...heard);
    this.#responder = new Responder({
      invite,
      device,
      replica,
      platform,
      roster,
      reporter,
      changed,
      hearPictures,
      ...pipes,
    });
    this.#slowDisk.within(DISK_PATIENCE_MS);
    this.#stopWatching = replica.onUpdate((_, origin) => this.#updated(origin));
    this.#updated('disk');
  }

  get pictureRoutes(): PictureRoutes {
    const maySend = (): boolean => !this.#isStopped && !this.#roster.isKeyOld;
    return { ...this.#setup, reporter: this.#reporter, relays: this.#relays, maySend };
  }

  status(): SyncStatus {
    const { held } = this.#reporter;
    const phones = this.#roster.all.filter(({ device }) => !this.#setup.hasLeft?.(device));
    return {
      phones: phones.map((phone) =>
        describePhone(phone, held, this.#routes.reach(phone.device), this.#responder.everLinked.has(phone.device)),
      ),
      relays: this.#relays.mailboxes.map(({ relay }) => relay.status),
      onlyHere: countOnlyHere(held, phones),
      isPosted: this.#relays.isPosted,
      opensInvite: this.#relays.opensInvite,
      isKeyOld: this.#roster.isKeyOld,
      isBehind: this.#isBehind,
      hasWebRtc: this.#setup.platform.peerConnection !== null,
    };
  }

  memory(): Memory {
    const bookmarks = this.#relays.mailboxes.flatMap(({ backlog }) => backlog.remember());
    const { isKeyOld } = this.#roster;
    return {
      version: 1,
      ...this.#keys,
      phones: this.#roster.remember(),
      isKeyOld,
      bookmarks,
      oldKeys: this.#oldKeys.remember(),
    };
  }

  setSeat(seat: Id | undefined): void {
    if (seat === this.#reporter.seat) return;
    this.#reporter.seat = seat;
    this.#responder.spread('disk');
  }

  /** An invite is being shown: reads the relays again, and posts whatever they have dropped. */
  expectNewcomer(): void {
    if (!this.#isStopped) this.#relays.losses.expectNewcomer(this.#relays.opensInvite);
  }

  /** Runs the protocol over any two-way pipe. */
  attach(pipe: Pipe): Port {
    const link = new Link(pipe, {
      platform: this.#setup.platform,
      reporter: this.#reporter,
      roster: this.#roster,
      routeInfo: () => this.#routes.routeInfo,
      stalled: () => this.#responder.stalled(),
      received: (sealed, from) => this.#responder.receive(sealed, from),
      closed: (closed) => this.#responder.unlink(closed),
    });
    this.#routes.links.add(link);
    if (this.#isStopped) link.close();
    return link;
  }

  /** Takes over a connection that was paired some other way, with its open channel. */
  adopt(connection: RTCPeerConnection, channel: RTCDataChannel): void {
    if (this.#isStopped) connection.close();
    else this.#mesh.adopt(connection, channel);
  }

  /** A one-way message, for the camera: all that the others are not known to have, or everything. */
  parcel(everything = false): Uint8Array {
    const base = everything ? NOTHING : parcelBase(this.#roster.all);
    const isWhole = everything || this.#reporter.held.size <= PARCEL_WRITERS;
    return this.#reporter.report({ slice: this.#reporter.slice(base, PARCEL_BYTES), isWhole });
  }

  takeParcel(sealed: Uint8Array): ParcelResult {
    const { invite, replica } = this.#setup;
    const opened = openMessage(invite, sealed);
    if (!opened.ok) return opened;
    const report = opened.message;
    const before = replica.size;
    if (report.kind !== 'report' || this.#isStopped || !this.#responder.hear(report, 'kept'))
      return { ok: false, fault: 'damaged' };
    const { held } = this.#reporter;
    const sender = this.#roster.get(report.device);
    const startsLater = report.base?.some(([writer, clock]) => clock > held.get(writer)) ?? false;
    const behind = startsLater || (sender !== undefined && countNews(sender, held) > 0);
    return { ok: true, added: replica.size - before, behind, seat: report.seat };
  }

  /** Finds out who is awake on the relays. */
  rollCall(): void {
    if (!this.#isStopped) this.#relays.letters.rollCall();
  }

  /** The page is visible again, or the network has changed: trust no pipe until it answers. */
  wake(): void {
    if (this.#isStopped) return;
    this.#relays.audience.isAway = false;
    this.#relays.wake();
    this.#oldKeys.wake();
    this.#mesh.wake();
    this.pictures?.wake();
    for (const link of this.#routes.links) link.greet();
  }

  /** The page is being hidden, and may not run again. */
  sleep(): void {
    if (this.#isStopped) return;
    this.#relays.audience.isAway = true;
    for (const link of this.#routes.links) link.speakNow();
    this.#relays.sayGoodbye();
    this.#save();
  }

  /** Stops, telling those in reach why. The sync that starts from `memory()` under the new key tells the rest. */
  stopForNewKey(): void {
    if (this.#reporter.isReady && !this.#isStopped) {
      for (const { pipe } of this.#routes.links) pipe.send(this.#reporter.farewell(this.#setup.invite));
      this.#relays.sayFarewell();
    }
    this.stop();
  }

  stop(): void {
    if (this.#isStopped) return;
    this.#isStopped = true;
    this.#stopWatching();
    this.#mesh.stop();
    for (const link of this.#routes.links) link.close();
    for (const part of [this.#relays, this.#oldKeys, this.#dialler, this.pictures]) part?.stop();
    for (const timer of [this.#review, this.#remember, this.#slowDisk]) timer.clear();
  }

  get #isBehind(): boolean {
    const { held } = this.#reporter;
    return this.#setup.replica.hasGap || this.#roster.all.some((phone) => countNews(phone, held) > 0);
  }

  #updated(origin: Origin): void {
    const { held } = this.#reporter;
    if (origin === 'here') this.#slowDisk.within(DISK_PATIENCE_MS);
    this.pictures?.giveWay();
    this.#changed();
    this.#setup.afterStored(() => {
      const isFirst = !this.#reporter.isReady;
      if (origin === 'here' || isFirst) this.#slowDisk.clear();
      if (!this.#isStopped && (this.#reporter.stored.advance(held) || isFirst)) this.#speak(origin);
    });
  }

  #speak(origin: Origin): void {
    if (!this.#reporter.isReady) this.#oldKeys.start();
    this.#reporter.isReady = true;
    this.#responder.spread(origin);
    this.#changed();
  }

  #changed(): void {
    if (this.#isStopped) return;
    this.#review.within(0);
    const writers = this.#reporter.held.size;
    if (!this.#remember.isSet)
      this.#remember.within(Math.min(REMEMBER_MS + writers * REMEMBER_MS_A_WRITER, LONGEST_REMEMBER_MS));
  }

  #reviewRoutes(): void {
    this.#roster.reconsider(this.#reporter.held);
    this.#reporter.seemsApart = this.#mesh.seemsApart;
    const isWatching = !this.#reporter.seat && this.#setup.isFollowing?.();
    this.#reporter.avoidsLinks = Boolean(isWatching) && !this.#relays.audience.mayRation;
    this.#relays.review();
    this.#responder.tellRoutes();
    this.#dialler.review(this.#reporter.avoidsLinks);
    this.pictures?.review();
    this.#setup.changed();
  }

  #save(): void {
    this.#remember.clear();
    this.#setup.remember(this.memory());
  }
}
