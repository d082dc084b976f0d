import type { Id } from '../../log/ids.ts';
import type { SyncStatus } from '../../sync/status.ts';
import { isInReach } from './people.ts';

/** How long a relay gets to hand over what it has kept. */
const BACKLOG_MS = 5_000;
/** An awake phone that was out of touch for less than this has missed nothing old. */
const GAP_MS = 60_000;
/** A pause that nobody resumed is over by now. */
const LAPSE_MS = 15 * 60_000;

/**
 * Tells a pause that is happening from one that is only arriving. It compares no two phones' clocks: a pause is
 * happening if it reaches this phone while it is awake and up to date.
 */
export class PauseTracker {
  /** When this phone first held each standing pause, or last showed it, by its own clock. */
  heard: Record<Id, number>;
  readonly #happening = new Set<Id>();
  #upToDate = -Infinity;
  #relayedSince = Infinity;
  #looked = -Infinity;

  constructor(heard: Record<Id, number>) {
    this.heard = heard;
  }

  /** Call it on every change of status, and every few seconds while awake. */
  look(status: SyncStatus | null, now: number): void {
    // A laptop can sleep without saying so.
    if (Math.abs(now - this.#looked) > GAP_MS) this.#relayedSince = Infinity;
    this.#looked = now;
    const isRelayed = status?.relays.some(({ state }) => state === 'ready' || state === 'rationed');
    this.#relayedSince = isRelayed ? Math.min(this.#relayedSince, now) : Infinity;
    const near = status?.phones.filter(isInReach) ?? [];
    if (status?.isBehind || near.some(({ hasNews }) => hasNews > 0)) return;
    if (near.some(({ isSure }) => isSure) || now - this.#relayedSince >= BACKLOG_MS) this.#upToDate = now;
  }

  sleep(): void {
    this.#upToDate = -Infinity;
    this.#relayedSince = Infinity;
  }

  /** The screen goes off, or the page closes. A pause that was on it lapses only counting from now. */
  hide(now: number): void {
    for (const id of this.#happening) if (id in this.heard) this.heard[id] = now;
  }

  /** For this phone's own, and one that it was showing before a reload. */
  ask(pause: Id): void {
    this.#happening.add(pause);
  }

  /** Takes the standing pauses after a change, and gives those to show. */
  sift(pauses: readonly Id[], now: number): Id[] {
    const isAwake = Math.abs(now - this.#upToDate) < GAP_MS;
    for (const id of pauses) if (isAwake && this.heard[id] === undefined) this.#happening.add(id);
    this.heard = Object.fromEntries(pauses.map((id) => [id, this.heard[id] ?? now]));
    return pauses.filter((id) => this.#happening.has(id));
  }

  /** To resume on waking. Phones that are awake would take them for new, if this one is the first to bring them. */
  lapsed(now: number): Id[] {
    return Object.entries(this.heard).flatMap(([id, at]) => (Math.abs(now - at) > LAPSE_MS ? id : []));
  }
}
