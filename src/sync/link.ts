import { covers, NOTHING, union, type Vector } from '../replica/vector.ts';
import type { Id } from '../table/ids.ts';
import type { Neighbour, Report } from './message.ts';
import type { Reporter } from './reporter.ts';
import { countNews, isSure, type News, type Roster } from './roster.ts';
import { backOff, Timer } from './timer.ts';
import type { World } from './world.ts';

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
  world: World;
  reporter: Reporter;
  roster: Roster;
  near(): Neighbour[];
  received(sealed: Uint8Array, link: Link): void;
  closed(link: Link): void;
}

const FIRST_REPAIR_MS = 2000;
const LONGEST_REPAIR_MS = 30_000;

/** The protocol over one pipe: say hello, send what the other lacks, and repeat until it says that it is stored. */
export class Link implements Port {
  readonly pipe: Pipe;
  page: Id | undefined;
  device: Id | undefined;
  /** The pages that the other phone can pass a signal to. */
  near: readonly Neighbour[] = [];
  readonly #owner: LinkOwner;
  readonly #next: Timer;
  readonly #repair: Timer;
  #sent: Vector = NOTHING;
  #wantsAnswer = true;
  #repairs = 0;
  #isOpen = true;

  constructor(pipe: Pipe, owner: LinkOwner) {
    this.pipe = pipe;
    this.#owner = owner;
    this.#next = new Timer(owner.world, () => this.#send());
    this.#repair = new Timer(owner.world, () => {
      if (this.#isSettled) return;
      this.#repairs++;
      this.greet();
    });
    this.speak(0);
  }

  receive(sealed: Uint8Array): void {
    if (this.#isOpen) this.#owner.received(sealed, this);
  }

  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#next.clear();
    this.#repair.clear();
    this.#owner.closed(this);
  }

  /** The other phone hears that device for itself. */
  isNear(device: Id): boolean {
    return this.near.some(([, other]) => other === device);
  }

  speak(withinMs: number): void {
    if (this.#isOpen) this.#next.within(withinMs);
  }

  /** Starts afresh from what the other phone has acknowledged. */
  greet(): void {
    this.#sent = NOTHING;
    this.#wantsAnswer = true;
    this.speak(0);
  }

  heard(report: Report, news: News | null): void {
    const isFirst = this.page === undefined;
    this.page = report.page;
    this.device = report.device;
    this.near = report.near ?? [];
    if (report.hello) this.#sent = NOTHING;
    if (isFirst || report.hello || news?.needsAnswer) this.speak(0);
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
    const { held } = reporter;
    return isSure(phone) && covers(phone.vector, held) && countNews(phone, held) === 0;
  }

  #send(): void {
    const { roster, reporter } = this.#owner;
    if (!reporter.isReady) return;
    const phone = roster.get(this.device);
    const base = phone && isSure(phone) ? union([phone.vector, this.#sent]) : undefined;
    const sealed = reporter.report({
      base,
      isWhole: phone?.isAsking,
      hello: this.#wantsAnswer,
      near: this.#owner.near(),
    });
    if (base) this.#sent = reporter.held;
    this.#wantsAnswer = false;
    this.pipe.send(sealed);
    this.#watch();
  }

  #watch(): void {
    if (!this.#isOpen || this.#repair.isSet || this.#isSettled) return;
    this.#repair.within(backOff(this.#repairs, FIRST_REPAIR_MS, LONGEST_REPAIR_MS));
  }
}
