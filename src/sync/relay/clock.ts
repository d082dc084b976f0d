import type { Platform } from '../platform.ts';

/** Some relays refuse a signal that is a minute old. */
const CLOSE_ENOUGH_SECONDS = 30;
/** Less than the quarter of an hour that relays commonly let an event be ahead. */
const FIRST_STEP_SECONDS = 12 * 60;
const MOST_STEPS = 16;

export const isAboutTime = (refusal: string): boolean =>
  !refusal.startsWith('rate-limited') &&
  /created.at|creation|expir|timestamp|future|too (old|late|early)/i.test(refusal);

/** The time as one relay sees it. Relays refuse events whose time is far off, and a phone's clock may be. */
export class RelayClock {
  readonly #platform: Pick<Platform, 'now'>;
  #offset = 0;
  #steps = 0;
  /** Offsets that were refused as behind, and as ahead. */
  #behind = Number.NEGATIVE_INFINITY;
  #ahead = Number.POSITIVE_INFINITY;
  #refused: number[] = [];

  constructor(platform: Pick<Platform, 'now'>) {
    this.#platform = platform;
  }

  /** In seconds. */
  get now(): number {
    return Math.max(0, this.#own + this.#offset);
  }

  offsetOf(time: number): number {
    return time - this.#own;
  }

  /** Moves to the first of some offsets that refusals have not ruled out. Returns whether there was one. */
  adopt(offsets: readonly number[]): boolean {
    const ruledOut = [...this.#refused, this.#offset];
    const fresh = offsets.find((offset) => ruledOut.every((other) => Math.abs(offset - other) > CLOSE_ENOUGH_SECONDS));
    this.#offset = fresh ?? this.#offset;
    return fresh !== undefined;
  }

  /** Takes a hint if one is any use. Otherwise the refusal's words may say which way to look, and then it is by halves. */
  correct(refusal: string, hints: readonly number[]): void {
    const isAhead = /future|too late/i.test(refusal);
    const isBehind = !isAhead && /expir|past|too (old|early)/i.test(refusal);
    if (this.#steps >= MOST_STEPS) this.#forget(0);
    if (isAhead) this.#ahead = Math.min(this.#ahead, this.#offset);
    if (isBehind) this.#behind = Math.max(this.#behind, this.#offset);
    this.#refused.push(this.#offset);
    if (this.adopt(hints)) return;
    const steps = this.#steps++;
    if (Number.isFinite(this.#behind + this.#ahead)) this.#offset = Math.round((this.#behind + this.#ahead) / 2);
    else if (isAhead || isBehind) this.#offset += (isAhead ? -1 : 1) * FIRST_STEP_SECONDS * 4 ** steps;
    else this.#offset = (steps % 2 ? 1 : -1) * FIRST_STEP_SECONDS * 5 ** (steps >> 1);
  }

  /** The relay has named its time, or taken a signal, which must be close to it. The search is over. */
  set(time: number): void {
    this.#forget(this.offsetOf(time));
  }

  get #own(): number {
    return Math.floor(this.#platform.now() / 1000);
  }

  #forget(offset: number): void {
    this.#offset = offset;
    this.#steps = 0;
    this.#behind = Number.NEGATIVE_INFINITY;
    this.#ahead = Number.POSITIVE_INFINITY;
    this.#refused = [];
  }
}
