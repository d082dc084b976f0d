import type { World } from '../world.ts';

/** Some relays refuse a signal that is a minute old. */
const CLOSE_ENOUGH_SECONDS = 30;
/** Less than the quarter of an hour that relays commonly let an event be ahead. */
const FIRST_STEP_SECONDS = 12 * 60;
const MOST_STEPS = 11;

export const isAboutTime = (refusal: string): boolean =>
  !refusal.startsWith('rate-limited') &&
  /created.at|creation|expir|timestamp|future|too (old|late|early)/i.test(refusal);

/** The time as one relay sees it. Relays refuse events whose time is far off, and a phone's clock may be. */
export class RelayClock {
  readonly #world: Pick<World, 'now'>;
  #offset = 0;
  #steps = 0;
  /** Offsets that were refused as behind, and as ahead. */
  #behind: number | undefined;
  #ahead: number | undefined;
  #tried: number[] = [];

  constructor(world: Pick<World, 'now'>) {
    this.#world = world;
  }

  /** In seconds. */
  get now(): number {
    return Math.max(0, this.#own + this.#offset);
  }

  offsetOf(time: number): number {
    return time - this.#own;
  }

  /** Tries the first of some offsets that has not been refused. Returns whether there was one. */
  adopt(offsets: readonly number[]): boolean {
    const tried = [...this.#tried, this.#offset];
    const fresh = offsets.find((offset) => tried.every((other) => Math.abs(offset - other) > CLOSE_ENOUGH_SECONDS));
    if (fresh === undefined) return false;
    this.#tried = tried;
    this.#offset = fresh;
    return true;
  }

  /** With nothing to go by, the refusal's words may say which way to look: further each time, and then by halves. */
  guess(refusal: string): void {
    if (this.#steps >= MOST_STEPS) this.#startAgain();
    const isAhead = /future|too late/i.test(refusal);
    const isBehind = !isAhead && /expir|past|too (old|early)/i.test(refusal);
    if (isAhead) this.#ahead = this.#offset;
    if (isBehind) this.#behind = this.#offset;
    const steps = this.#steps++;
    if (this.#behind !== undefined && this.#ahead !== undefined) this.#offset = (this.#behind + this.#ahead) >> 1;
    else if (isAhead || isBehind) this.#offset += (isAhead ? -1 : 1) * FIRST_STEP_SECONDS * 4 ** steps;
    else this.#offset = (steps % 2 ? 1 : -1) * FIRST_STEP_SECONDS * 5 ** (steps >> 1);
  }

  /** The relay has taken an event. A later refusal means that this phone's clock has moved. */
  confirm(): void {
    this.#tried = [];
  }

  get #own(): number {
    return Math.floor(this.#world.now() / 1000);
  }

  #startAgain(): void {
    this.#offset = 0;
    this.#steps = 0;
    this.#behind = undefined;
    this.#ahead = undefined;
    this.#tried = [];
  }
}
