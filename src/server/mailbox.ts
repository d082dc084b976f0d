import { expiryOf, type Heading, type NostrEvent, newestFirst, slotOf } from './event.ts';
import { type Filter, matches } from './filter.ts';
import type { Limits } from './limits.ts';

/** What a letter's heading and bookkeeping take in memory, so that many small letters are bounded too. */
const LETTER_BYTES = 2048;

interface Letter extends Heading {
  /** Outside V8's heap, which would grow to three times whatever it holds. */
  json: Uint8Array;
  bytes: number;
  expires: number;
}

/** The stored events, in memory: phones hold the tables, so a restart loses nothing that matters. */
export class Mailbox {
  readonly #limits: Limits;
  /** In order of arrival, which is the order of eviction. */
  readonly #letters = new Map<string, Letter>();
  #bytes = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** `now` is in seconds. */
  put(event: NostrEvent, text: string, now: number): 'kept' | 'repeated' | 'outdated' {
    const slot = slotOf(event);
    const held = this.#letters.get(slot);
    if (held && held.expires > now) {
      if (held.id === event.id) return 'repeated';
      if (newestFirst(held, event) < 0) return 'outdated';
    }
    this.#drop(slot);
    const { content: _content, sig: _sig, ...heading } = event;
    const json = new TextEncoder().encode(text);
    const bytes = json.length + 2 * JSON.stringify(event.tags).length + LETTER_BYTES;
    const expires = Math.min(expiryOf(event), now + this.#limits.mailboxSeconds);
    this.#letters.set(slot, { ...heading, json, bytes, expires });
    this.#bytes += bytes;
    for (const oldest of this.#letters.keys()) {
      if (this.#bytes <= this.#limits.mailboxBytes) break;
      this.#drop(oldest);
    }
    return 'kept';
  }

  /** The JSON of each match, newest first. */
  find(filters: readonly Filter[], now: number): Uint8Array[] {
    const letters = [...this.#letters.values()];
    const found = filters.flatMap((filter) =>
      letters
        .filter((letter) => letter.expires > now && matches(filter, letter))
        .sort(newestFirst)
        .slice(0, filter.limit),
    );
    return [...new Set(found)].sort(newestFirst).map(({ json }) => json);
  }

  sweep(now: number): void {
    for (const [slot, { expires }] of this.#letters) if (expires <= now) this.#drop(slot);
  }

  #drop(slot: string): void {
    this.#bytes -= this.#letters.get(slot)?.bytes ?? 0;
    this.#letters.delete(slot);
  }
}
