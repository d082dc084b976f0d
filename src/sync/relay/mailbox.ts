import { countAhead, covers, intersection, NOTHING, toPairs, type Vector } from '../../replica/vector.ts';
import type { Memory } from '../memory.ts';
import { isSure, type Phone } from '../roster.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
/** How far behind a phone may be and still be served by the letter that is rewritten at every change. */
const RECENT_EVENTS = 100;
/** A phone further behind than this gets its backlog only when it is awake to ask. */
const UNASKED_EVENTS = 5000;
const FORGET_MS = 60 * DAY_MS;
const INVITE_MS = DAY_MS;
const REWRITE_MS = 7 * DAY_MS;

export interface Backlog {
  base: Vector;
  vector: Vector;
  madeAt: number;
  /** The relays that have taken it. */
  relays: Set<string>;
}

export interface Plan {
  recentBase: Vector;
  backlog: Backlog | null;
}

/**
 * Decides where this device's two letters start. Together they are cumulative from what every other phone is known to
 * have, while one phone that is far behind, or one that has yet to join, does not make every change cost the whole table.
 */
export class Mailbox {
  invitedAt: number | undefined;
  #backlog: Backlog | null;

  constructor({ invitedAt, backlog }: Memory) {
    this.invitedAt = invitedAt;
    this.#backlog = backlog
      ? { ...backlog, base: new Map(backlog.base), vector: new Map(backlog.vector), relays: new Set(backlog.relays) }
      : null;
  }

  plan(held: Vector, phones: readonly Phone[], isAwake: (phone: Phone) => boolean, now: number): Plan {
    const isWithin = (time: number | undefined, span: number): boolean =>
      time !== undefined && Math.abs(now - time) < span;
    const isAffordable = (vector: Vector): boolean => countAhead(held, vector) <= UNASKED_EVENTS;
    const known = phones.filter((phone) => isAwake(phone) || isWithin(phone.heardAt, FORGET_MS));
    // An awake phone whose summary is not worked out is about to say exactly what it has.
    const readers = known
      .filter((phone) => (isAwake(phone) ? isSure(phone) : isAffordable(phone.vector)))
      .map(({ vector }) => vector);
    const expectsNewcomer = known.length === 0 || isWithin(this.invitedAt, INVITE_MS);
    if (expectsNewcomer && isAffordable(NOTHING)) readers.push(NOTHING);

    const far = readers.filter((vector) => countAhead(held, vector) > RECENT_EVENTS);
    const close = readers.filter((vector) => !far.includes(vector));
    if (far.length === 0) return { recentBase: intersection([held, ...close]), backlog: null };
    const base = intersection(far);
    const old = this.#backlog;
    const stillServes =
      old &&
      covers(base, old.base) &&
      countAhead(held, old.vector) <= RECENT_EVENTS &&
      isWithin(old.madeAt, REWRITE_MS);
    const backlog = stillServes ? old : { base, vector: held, madeAt: now, relays: new Set<string>() };
    this.#backlog = backlog;
    return { recentBase: intersection([backlog.vector, ...close]), backlog };
  }

  isPastBacklog(vector: Vector): boolean {
    return this.#backlog === null || covers(vector, this.#backlog.vector);
  }

  forgottenBy(relay: string): void {
    this.#backlog?.relays.delete(relay);
  }

  remember(): Pick<Memory, 'invitedAt' | 'backlog'> {
    const { invitedAt } = this;
    if (!this.#backlog) return { invitedAt };
    const { base, vector, madeAt, relays } = this.#backlog;
    return { invitedAt, backlog: { base: toPairs(base), vector: toPairs(vector), madeAt, relays: [...relays] } };
  }
}
