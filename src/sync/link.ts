import type { Id } from '../log/ids.ts';
import { extend } from '../replica/span.ts';
import { covers, NOTHING, union, type Vector } from '../replica/vector.ts';
import type { Neighbour, Report } from './message.ts';
import type { Platform } from './platform.ts';
import type { Reporter, RouteInfo } from './reporter.ts';
import { countNews, isSure, type News, type Roster } from './roster.ts';
import { backOff, Timer } from './timer.ts';

/** A two-way route to one other phone. It may lose, repeat, reorder or cut what it is given. */
export interface Pipe {
  send(sealed: Uint8Array): void;
}

/** This phone's end of a pipe. */
export interface Port {
  /** Who is at the other end, once it has spoken. */
  readonly page: Id | undefined;
  readonly device: Id | undefined;
  receive(sealed: Uint8Array): void;
  close(): void;
}

export interface LinkOwner {
  platform: Platform;
  reporter: Reporter;
  roster: Roster;
  routeInfo(): RouteInfo;
  received(sealed: Uint8Array, link: Link): void;
  stalled(): void;
  closed(link: Link): void;
}

const STALL_MS = 1000;
const FIRST_REPAIR_MS = 2000;
const LONGEST_REPAIR_MS = 30_000;
/** More than this goes in parts, each once the last is stored. */
const PART_BYTES = 2 ** 20;

/** The protocol over one pipe: say hello, send what the other lacks, and repeat until it says that it is stored. */
export class Link implements Port {
  readonly pipe: Pipe;
  page: Id | undefined;
  device: Id | undefined;
  /** What the other phone last said of its own routes. */
  said: RouteInfo = {};
  /** Something sent has gone unanswered, so the link may be cut. */
  isStalled = false;
  readonly #owner: LinkOwner;
  readonly #stall: Timer;
  readonly #next: Timer;
  readonly #repair: Timer;
  #sent: Vector = NOTHING;
  #isInParts = false;
  #wantsAnswer = true;
  #repairs = 0;
  #isOpen = true;

  constructor(pipe: Pipe, owner: LinkOwner) {
    this.pipe = pipe;
    this.#owner = owner;
    this.#next = new Timer(owner.platform, () => this.#send());
    this.#repair = new Timer(owner.platform, () => {
      if (this.#isSettled) return;
      this.#repairs++;
      this.greet();
    });
    this.#stall = new Timer(owner.platform, () => {
      this.isStalled = !this.#isSettled;
      if (this.isStalled) owner.stalled();
    });
    this.speak(0);
  }

  /** The pages that the other phone can pass a signal to. */
  get near(): readonly Neighbour[] {
    return this.said.near ?? [];
  }

  receive(sealed: Uint8Array): void {
    if (this.#isOpen) this.#owner.received(sealed, this);
  }

  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    for (const timer of [this.#next, this.#repair, this.#stall]) timer.clear();
    this.#owner.closed(this);
  }

  /** The other phone hears that device for itself. */
  isNear(device: Id): boolean {
    return this.near.some(([, other]) => other === device);
  }

  speak(withinMs: number): void {
    if (this.#isOpen) this.#next.within(withinMs);
  }

  /** For a page whose timers may never run again. */
  speakNow(): void {
    if (this.#isOpen) this.#send();
  }

  /** Starts afresh from what the other phone has acknowledged. */
  greet(): void {
    this.#sent = NOTHING;
    this.#wantsAnswer = true;
    this.speak(0);
  }

  heard(report: Report, news: News | null): void {
    const isFirst = this.page === undefined;
    this.isStalled = false;
    this.#stall.clear();
    this.page = report.page;
    this.device = report.device;
    const { near, linked, relays, failing, away } = report;
    this.said = { near, linked, relays, failing, away };
    if (report.hello) this.#sent = NOTHING;
    if (isFirst || report.hello || news?.needsAnswer || (this.#isInParts && news?.hasMoved)) this.speak(0);
    if (this.#isSettled || news?.hasMoved) {
      this.#repairs = 0;
      this.#repair.clear();
    }
    this.#watch();
  }

  get #isSettled(): boolean {
    const { roster, reporter } = this.#owner;
    const phone = roster.get(this.device);
    if (!phone) return this.page !== undefined;
    if (roster.isKeyOld) return true;
    const { held } = reporter;
    return isSure(phone) && covers(phone.vector, held) && countNews(phone, held) === 0;
  }

  #send(): void {
    const { roster, reporter } = this.#owner;
    if (!reporter.isReady) return;
    const phone = roster.get(this.device);
    const mayTake = phone && isSure(phone) && !roster.isKeyOld;
    const base = mayTake && (!this.#isInParts || covers(phone.vector, this.#sent)) && union([phone.vector, this.#sent]);
    const slice = base ? reporter.slice(base, PART_BYTES) : undefined;
    const sealed = reporter.report({
      ...this.#owner.routeInfo(),
      slice,
      isWhole: phone?.isAsking,
      hello: this.#wantsAnswer,
    });
    if (base && slice) {
      this.#sent = extend(base, [slice.span]);
      this.#isInParts = slice.isCut;
    }
    this.#wantsAnswer = false;
    this.pipe.send(sealed);
    this.#watch();
  }

  #watch(): void {
    if (!this.#isOpen || this.#isSettled) return;
    if (!this.isStalled) this.#stall.within(STALL_MS);
    if (!this.#repair.isSet) this.#repair.within(backOff(this.#repairs, FIRST_REPAIR_MS, LONGEST_REPAIR_MS));
  }
}
