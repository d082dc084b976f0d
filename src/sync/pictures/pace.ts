import type { Platform } from '../platform.ts';
import { jitter } from '../relay/context.ts';
import { Timer } from '../timer.ts';

const SHORTEST_REST_MS = 20;
const LONGEST_REST_MS = 10_000;
/** A network on which a piece queues this long gets twice the rest. */
const NOTICED_MS = 100;
/** One change is soon followed by its acknowledgements, and often by the next. */
const AFTER_CHANGE_MS = 100;

/**
 * One piece at a time, and then a rest. The rest grows with the time that the piece spent in queues, and with the
 * phones that share the network, so that between them they leave it idle at least half of the time.
 */
export class Pace {
  readonly #platform: Platform;
  readonly #timers: Record<'answer' | 'rest' | 'change', Timer>;
  #startedAt = 0;
  #quickest = Number.POSITIVE_INFINITY;

  constructor(platform: Platform, freed: () => void, unanswered: () => void = freed) {
    this.#platform = platform;
    this.#timers = {
      answer: new Timer(platform, unanswered),
      rest: new Timer(platform, freed),
      change: new Timer(platform, freed),
    };
  }

  get isFree(): boolean {
    return !Object.values(this.#timers).some(({ isSet }) => isSet);
  }

  get isWaiting(): boolean {
    return this.#timers.answer.isSet;
  }

  start(patienceMs: number): void {
    this.#startedAt = this.#platform.now();
    this.#timers.answer.postpone(patienceMs);
  }

  /** Notes a round trip that began then. The quickest is taken to be one that met no queue. */
  measure(startedAt: number): number {
    const took = Math.max(0, this.#platform.now() - startedAt);
    this.#quickest = Math.min(this.#quickest, took);
    return took;
  }

  finish(phones: number, atLeastMs: number = SHORTEST_REST_MS): void {
    const took = this.measure(this.#startedAt);
    const queued = took - this.#quickest;
    const rest = Math.max(took, 2 * phones * queued * (1 + queued / NOTICED_MS));
    this.#timers.answer.clear();
    this.#timers.rest.postpone(this.#spread(Math.max(atLeastMs, Math.min(rest, LONGEST_REST_MS))));
  }

  giveWay(): void {
    this.#timers.change.postpone(this.#spread(AFTER_CHANGE_MS));
  }

  stop(): void {
    for (const timer of Object.values(this.#timers)) timer.clear();
  }

  /** Phones that kept in step would queue their pieces one behind another. */
  #spread(ms: number): number {
    return ms + jitter(this.#platform, ms);
  }
}
