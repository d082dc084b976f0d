import type { Id } from '../../log/ids.ts';
import { covers, type Vector } from '../../replica/vector.ts';
import type { Report } from '../message.ts';
import type { Cancel } from '../platform.ts';
import { backOff, Timer } from '../timer.ts';
import type { RelayContext } from './context.ts';
import { inBacklogs } from './letter-planner.ts';
import type { Mailbox } from './mailbox.ts';

/** How long a phone gets to read and store what it lacks, before the relays are taken to have dropped it. */
const FIRST_DOUBT_MS = 15_000;
const LONGEST_DOUBT_MS = 600_000;

/** A relay may drop what it took and never say so. Mostly only a phone that goes on lacking it shows that. */
export class LossDetector {
  readonly #context: RelayContext;
  readonly #writeAgain: () => void;
  /** Phones that lacked something when they spoke, and how much they had. */
  readonly #lacking = new Map<Id, { count: number; cancel: Cancel }>();
  readonly #poll: Timer;
  #polls = 0;
  #rounds = 0;
  #hasInvited = false;
  #rereading: Mailbox[] = [];

  constructor(context: RelayContext, writeAgain: () => void) {
    this.#context = context;
    this.#writeAgain = writeAgain;
    this.#poll = new Timer(context.platform, () => {
      this.#polls++;
      for (const { backlog } of context.audience.open) if (!backlog.isPaging) backlog.subscribe();
    });
  }

  /** A relay may keep a chunk and fail to pass it on, so a phone that stays behind asks what has been added. */
  review(isBehind: boolean): void {
    if (this.#rereading.every(({ relay }) => !relay.isCatchingUp)) this.#rereading = [];
    if (!isBehind) {
      this.#poll.clear();
      this.#polls = 0;
    } else if (!this.#poll.isSet) this.#poll.within(backOff(this.#polls, FIRST_DOUBT_MS, LONGEST_DOUBT_MS));
  }

  expectToCatchUp({ device, hello }: Report): void {
    const { roster, reporter, audience, platform } = this.#context;
    const { held } = reporter;
    const phone = roster.get(device);
    if (!phone || roster.isKeyOld || !audience.isElected || covers(phone.vector, held)) return;
    // A look at the newest chunk shows a relay that has dropped them all.
    for (const { backlog } of hello ? audience.open : [])
      if (!covers(phone.vector, backlog.holds) && !backlog.isPaging) backlog.subscribe();
    if (this.#lacking.get(device)?.count === phone.count) return;
    this.#lacking.get(device)?.cancel();
    const floor = inBacklogs(audience.open);
    const wait = backOff(this.#rounds, FIRST_DOUBT_MS, LONGEST_DOUBT_MS);
    const cancel = platform.after(wait, () => this.#recheck(device, held, floor));
    this.#lacking.set(device, { count: phone.count, cancel });
  }

  /** Whoever takes an invite may do so with every other phone off. An upload under way is not interrupted twice. */
  expectNewcomer(seemsWhole: boolean): void {
    if (this.isRereading || (this.#hasInvited && !seemsWhole)) return;
    this.#hasInvited = true;
    this.#rereading = this.#context.audience.open.filter(
      ({ backlog, letters }) => backlog.edition.last || letters.size > 0,
    );
    for (const { backlog } of this.#rereading) backlog.doubt();
  }

  get isRereading(): boolean {
    return this.#rereading.length > 0;
  }

  stop(): void {
    this.#poll.clear();
    for (const { cancel } of this.#lacking.values()) cancel();
  }

  #recheck(device: Id, held: Vector, floor: Vector): void {
    const phone = this.#context.roster.get(device);
    const isStuck = phone && phone.count === this.#lacking.get(device)?.count && !covers(phone.vector, held);
    this.#lacking.delete(device);
    this.#rounds = isStuck ? this.#rounds + 1 : 0;
    if (isStuck) this.#writeAgain();
    if (isStuck && !covers(phone.vector, floor)) this.#readAgain();
  }

  #readAgain(): void {
    for (const { backlog } of this.#context.audience.open) if (backlog.edition.last) backlog.doubt();
  }
}
