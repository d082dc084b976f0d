import type { Id } from '../../log/ids.ts';
import type { Neighbour, Report } from '../message.ts';
import type { Platform } from '../platform.ts';
import { Timer } from '../timer.ts';

const OVERDUE_MS = 8000;
/** A phone whose wifi has died says no goodbye. */
const SILENCE_MS = 120_000;
/** How often a phone is excused because the relays have no room for its answer. */
const MAX_EXCUSES = 22;

export interface AwakePhone {
  device: Id;
  page: Id;
  hasWebRtc: boolean;
  seemsApart: boolean;
  near: readonly Neighbour[];
}

/**
 * Who is awake on the relays. There is no heartbeat, which volunteers' relays would pay for: a phone counts from when
 * it speaks until it says goodbye, or leaves something unanswered.
 */
export class Presence {
  readonly #platform: Platform;
  readonly #isCrowded: () => boolean;
  readonly #changed: () => void;
  readonly #awake = new Map<Id, AwakePhone & { overdue: Timer; recent: Timer }>();

  constructor(platform: Platform, isCrowded: () => boolean, changed: () => void) {
    this.#platform = platform;
    this.#isCrowded = isCrowded;
    this.#changed = changed;
  }

  get all(): AwakePhone[] {
    return [...this.#awake.values()];
  }

  /** Those that have spoken lately. The rest are still written to, but nobody is told that they are in reach. */
  get recent(): AwakePhone[] {
    return [...this.#awake.values()].filter(({ recent }) => recent.isSet);
  }

  has(device: Id): boolean {
    return this.#awake.has(device);
  }

  spoke({ device, page, direct, apart, near, away }: Report): void {
    this.forget(device);
    if (away) return;
    let excuses = 0;
    const overdue: Timer = new Timer(this.#platform, () => {
      if (this.#isCrowded() && excuses++ < MAX_EXCUSES) return overdue.within(OVERDUE_MS);
      this.forget(device);
      this.#changed();
    });
    const recent = new Timer(this.#platform, this.#changed);
    recent.within(SILENCE_MS);
    this.#awake.set(device, {
      device,
      page,
      hasWebRtc: !!direct,
      seemsApart: !!apart,
      near: near ?? [],
      overdue,
      recent,
    });
  }

  expectAnswer(device: Id): void {
    this.#awake.get(device)?.overdue.within(OVERDUE_MS);
  }

  answered(device: Id): void {
    this.#awake.get(device)?.overdue.clear();
  }

  forget(device: Id): void {
    this.answered(device);
    this.#awake.get(device)?.recent.clear();
    this.#awake.delete(device);
  }

  clear(): void {
    for (const device of this.#awake.keys()) this.forget(device);
  }
}
