import type { World } from '../world.ts';
import type { Draft } from './nostr.ts';

const KEEP_SECONDS = 14 * 24 * 60 * 60;
const CLOSE_ENOUGH_SECONDS = 120;

export const isAboutTime = (refusal: string): boolean =>
  !refusal.startsWith('rate-limited') &&
  /created.at|creation|expir|timestamp|future|too (old|late|early)/i.test(refusal);

/** The time as one relay sees it. Relays refuse events whose time is far off, and a phone's clock may be. */
export class RelayClock {
  readonly #world: Pick<World, 'now'>;
  #offset = 0;
  #latest = 0;
  #mayExpire = true;

  constructor(world: Pick<World, 'now'>) {
    this.#world = world;
  }

  get #now(): number {
    return Math.max(0, Math.floor(this.#world.now() / 1000) + this.#offset);
  }

  /** A replacement must be later than what it replaces, in whole seconds. */
  stamp(isReplaceable: boolean): Pick<Draft, 'created_at' | 'tags'> {
    if (!isReplaceable) return { created_at: this.#now, tags: [] };
    const tags = this.#mayExpire ? [['expiration', String(this.#now + KEEP_SECONDS)]] : [];
    return { created_at: Math.max(this.#now, this.#latest + 1), tags };
  }

  /** The relay holds an event of this device's from that time. */
  holds(createdAt: number): void {
    this.#latest = Math.max(this.#latest, createdAt);
  }

  /** Takes the relay's time from the middle one of some samples. Returns whether trying again could now help. */
  correct(samples: readonly number[]): boolean {
    const middle = samples.toSorted((a, b) => a - b)[samples.length >> 1];
    if (middle !== undefined && Math.abs(middle - this.#now) > CLOSE_ENOUGH_SECONDS) {
      this.#offset = middle - Math.floor(this.#world.now() / 1000);
      return true;
    }
    // With nothing to go by, an event that never expires at least cannot be refused as expired.
    const couldHelp = this.#mayExpire;
    this.#mayExpire = false;
    return couldHelp;
  }
}
