import type { Cancel, Platform } from '../platform.ts';
import { Timer } from '../timer.ts';

/** What the strictest common guard allows one address in a minute. */
export const ALLOWANCE = 8;
const WINDOW_MS = 60_000;
/** A relay that takes this many in a minute does not ration, whatever else it may refuse. */
const PLENTY = 20;
const KNOWN_MS = 2 * 60_000;
const WARY_MS = 30 * 60_000;

/**
 * What the table has spent at one relay. Relays ration by address, and a venue is one address, so this counts every
 * phone's events: each sees them all, and no phone needs telling.
 */
export class Ration {
  readonly #platform: Platform;
  readonly #freed: () => void;
  /** Set while the relay is known to ration, while it is still suspected, and while this phone is a witness. */
  readonly #timers: Record<'known' | 'wary' | 'told', Timer>;
  readonly #spent = new Set<Cancel>();
  /** Each phone sees room a little later than the last, so they do not all take it at once. */
  readonly #lag: number;
  #isPresumed: boolean;
  #hasDenied = false;

  constructor(isPresumed: boolean, platform: Platform, freed: () => void) {
    this.#isPresumed = isPresumed;
    this.#platform = platform;
    this.#freed = freed;
    this.#lag = 100 + 12 * (platform.random(1)[0] ?? 0);
    this.#timers = {
      known: new Timer(platform, freed),
      wary: new Timer(platform, freed),
      told: new Timer(platform, freed),
    };
  }

  /** It has lately told this phone or another to slow down, so nothing past the allowance is even tried. */
  get isKnown(): boolean {
    return this.#timers.known.isSet;
  }

  get wasTold(): boolean {
    return this.#timers.told.isSet;
  }

  /** What can wait should. */
  get mayRation(): boolean {
    return this.#timers.wary.isSet || this.#isPresumed;
  }

  /** It has said that it does not ration, and has not been seen to. */
  get isUnrationed(): boolean {
    return this.#hasDenied && !this.#timers.wary.isSet;
  }

  /** Events in the last minute, up to plenty. */
  get spent(): number {
    return this.#spent.size;
  }

  /** Whether one more would leave `reserve` of the allowance. */
  leaves(reserve: number): boolean {
    return !this.mayRation || this.spent + reserve < ALLOWANCE;
  }

  /** `reserve` is null for what cannot wait, which is tried unless it is sure to be refused. */
  allows(reserve: number | null): boolean {
    return reserve === null ? !this.isKnown || this.leaves(0) : this.leaves(reserve);
  }

  /** For what must never be the event that finds the limit: as `leaves`, but it takes any relay to ration. */
  isSpare(reserve: number): boolean {
    return !this.isKnown && this.spent + reserve < ALLOWANCE;
  }

  /** The relay says that it does not ration. */
  deny(): void {
    this.#hasDenied = true;
  }

  spend(): void {
    if (this.spent >= PLENTY) {
      this.#isPresumed = false;
      for (const timer of Object.values(this.#timers)) timer.clear();
      return;
    }
    const cancel = this.#platform.after(WINDOW_MS + this.#lag, () => {
      this.#spent.delete(cancel);
      if (this.mayRation) this.#freed();
    });
    this.#spent.add(cancel);
  }

  tighten(wasTold: boolean): void {
    if (this.spent >= PLENTY) return;
    this.#timers.known.postpone(KNOWN_MS);
    this.#timers.wary.postpone(WARY_MS);
    if (wasTold) this.#timers.told.postpone(KNOWN_MS);
  }

  stop(): void {
    for (const timer of Object.values(this.#timers)) timer.clear();
    for (const cancel of this.#spent) cancel();
  }
}
