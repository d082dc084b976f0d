import type { Platform } from '../platform.ts';
import { Timer } from '../timer.ts';
import { jitter } from './context.ts';
import { MAILBOX_KIND, type RelayEvent, slotOf, tagOf } from './nostr.ts';
import type { Relay } from './relay.ts';

const BATCH_MS = 300;
/** A relay may be slow to index, or answer from a cache. */
const SECOND_LOOK_MS = 1500;
/** Some relays take no more than ten values in a filter. */
const MOST_AT_ONCE = 8;

/** A relay's OK is no proof that it keeps an event, so each is asked for again. */
export class ReadBack {
  /** Twice running, something that it took was not there. */
  isForgetful = false;
  readonly #relay: Relay;
  readonly #platform: Platform;
  readonly #doubt: () => void;
  readonly #next: Timer;
  /** By slot. */
  readonly #unseen = new Map<string, RelayEvent>();
  #misses = 0;
  #refusals = 0;
  #hasKept = false;

  /** `doubt`: the relay holds something other than was thought. */
  constructor(relay: Relay, platform: Platform, doubt: () => void) {
    this.#relay = relay;
    this.#platform = platform;
    this.#doubt = doubt;
    this.#next = new Timer(platform, () => this.#ask());
  }

  get isConfirmed(): boolean {
    return this.#unseen.size === 0 && !this.isForgetful;
  }

  posted(event: RelayEvent): void {
    const slot = slotOf(event);
    if (!slot) return;
    this.#unseen.set(slot, event);
    if (!this.#next.isSet) this.#next.within(BATCH_MS);
  }

  /** Another phone checks its own events, so they are asked for only until the relay has shown that it keeps any. */
  heard(event: RelayEvent, isLive: boolean): void {
    if (!isLive) this.#hasKept = true;
    else if (!this.#hasKept) this.posted(event);
  }

  /** The socket had no room for the question. False the third time: one table moving to another makes room for the rest. */
  retry(): boolean {
    this.#next.postpone(SECOND_LOOK_MS + jitter(this.#platform, 2 * SECOND_LOOK_MS));
    return ++this.#refusals < 3;
  }

  /** Everything is read afresh on a new socket. */
  reset(): void {
    this.#unseen.clear();
    this.#misses = 0;
    this.#refusals = 0;
    this.#hasKept = false;
    this.isForgetful = false;
  }

  stop(): void {
    this.#next.clear();
  }

  #ask(): void {
    const asked = [...this.#unseen].slice(0, MOST_AT_ONCE);
    if (asked.length === 0 || this.#relay.isReading('check')) return;
    const found = new Map<string | undefined, number>();
    const filter = {
      kinds: [MAILBOX_KIND],
      authors: [...new Set(asked.map(([, { pubkey }]) => pubkey))],
      '#d': [...new Set(asked.map(([, event]) => tagOf(event, 'd')))],
    };
    this.#relay.read('check', filter, {
      isCheck: true,
      event: (event) => found.set(slotOf(event), Math.max(found.get(slotOf(event)) ?? 0, event.created_at)),
      ended: () => {
        this.#relay.unread('check');
        this.#refusals = 0;
        const kept = asked.filter(([slot, event]) => (found.get(slot) ?? -1) >= event.created_at);
        for (const [slot, event] of kept) if (this.#unseen.get(slot) === event) this.#unseen.delete(slot);
        this.#misses = kept.length < asked.length ? this.#misses + 1 : 0;
        if (this.#misses !== 1) this.#conclude(this.#misses > 1);
        if (this.#unseen.size > 0) this.#next.postpone(this.#misses > 0 ? SECOND_LOOK_MS : BATCH_MS);
      },
    });
  }

  #conclude(isForgetful: boolean): void {
    const isNews = isForgetful !== this.isForgetful;
    this.isForgetful = isForgetful;
    this.#hasKept = !isForgetful;
    if (isForgetful) this.#unseen.clear();
    if (isNews) this.#doubt();
  }
}
