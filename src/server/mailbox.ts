import { expiryOf, type NostrEvent, newestFirst, slotOf } from './event.ts';
import { type Filter, keysOf, matches } from './filter.ts';
import { isDamage, type Letter, type LetterStore } from './letter-store.ts';
import type { Limits } from './limits.ts';

/** What a letter's heading and index entries take, so that many small letters are bounded too. */
const LETTER_BYTES = 2048;

/** A commit costs more than a letter, so the letters of a busy moment share one. */
const COMMIT_EVERY_MS = 20;

type Outcome = 'kept' | 'repeated' | 'outdated' | 'failed';

/** What one socket has in the mailbox: the size of each slot, oldest first. */
export interface Share {
  bytes: number;
  slots: Map<string, number>;
}

const byHeading = (a: Letter, b: Letter): number => newestFirst(a.heading, b.heading);

/** Which events the relay keeps, and for how long. Times are in seconds. A failing disk never stops the relay. */
export class Mailbox {
  readonly #letters: LetterStore;
  readonly #limits: Limits;
  readonly #warn: (why: string, isDamaged: boolean) => void;
  readonly #shares = new Map<string, Share>();
  #bytes: number;
  #lastWarning = '';
  #committedBytes: number;
  #committedAt = -COMMIT_EVERY_MS;
  #commitTimer: NodeJS.Timeout | undefined;
  #waiting: ((isStored: boolean) => void)[] = [];

  constructor(letters: LetterStore, limits: Limits, warn: (why: string, isDamaged: boolean) => void) {
    this.#letters = letters;
    this.#limits = limits;
    this.#warn = warn;
    this.#bytes = letters.totalBytes();
    this.#committedBytes = this.#bytes;
  }

  /** Can be found at once. Only a commit makes it safe to acknowledge: see `afterCommit`. */
  put(event: NostrEvent, json: string, now: number, share: Share): Outcome {
    const outcome = this.#attempt((): Outcome => {
      const slot = slotOf(event);
      const held = this.#letters.inSlot(slot);
      if (held && held.expires > now) {
        if (held.heading.id === event.id) return 'repeated';
        if (newestFirst(held.heading, event) < 0) return 'outdated';
      }
      const { content: _content, sig: _sig, ...heading } = event;
      const bytes = Buffer.byteLength(json) + 3 * JSON.stringify(event.tags).length + LETTER_BYTES;
      const expires = Math.min(expiryOf(event), now + this.#limits.mailboxSeconds);
      this.#letters.begin();
      this.#letters.put(slot, { heading, expires, bytes }, json, held);
      this.#bytes += bytes - (held?.bytes ?? 0);
      this.#release(slot);
      this.#shares.set(slot, share);
      share.slots.set(slot, bytes);
      share.bytes += bytes;
      for (const own of share.slots.keys()) {
        if (share.bytes <= this.#limits.mailboxBytesPerSocket) break;
        const letter = this.#letters.inSlot(own);
        if (letter) this.#drop(letter);
        else this.#release(own);
      }
      while (this.#bytes > this.#limits.mailboxBytes) this.#drop(this.#letters.oldest() as Letter);
      return 'kept';
    });
    return outcome ?? 'failed';
  }

  /** Calls back once all that has been put would survive a kill, or has been lost to a failing disk. */
  afterCommit(then: (isStored: boolean) => void): void {
    this.#waiting.push(then);
    const wait = this.#committedAt + COMMIT_EVERY_MS - performance.now();
    if (wait <= 0) this.#commit();
    else this.#commitTimer ??= setTimeout(() => this.#commit(), wait);
  }

  /** The JSON of each match, newest first. Each is read when it is wanted, and skipped if it has been replaced by then. */
  *find(filters: readonly Filter[], now: number): Generator<string> {
    const once = (letters: Letter[]): Letter[] => [...new Map(letters.map((one) => [one.number, one])).values()];
    const found = filters.flatMap((filter) =>
      once(keysOf(filter).flatMap((key) => this.#attempt(() => this.#letters.withKey(key)) ?? []))
        .filter(({ expires, heading }) => expires > now && matches(filter, heading))
        .sort(byHeading)
        .slice(0, filter.limit),
    );
    for (const letter of once(found).sort(byHeading)) {
      const json = this.#attempt(() => this.#letters.jsonOf(letter));
      if (json) yield json;
    }
  }

  sweep(now: number): void {
    this.#attempt(() => {
      this.#letters.begin();
      for (const letter of this.#letters.expiredBy(now)) this.#drop(letter);
    });
    this.#commit();
  }

  close(): void {
    this.#commit();
    this.#letters.close();
  }

  #drop(letter: Letter): void {
    this.#letters.remove(letter);
    this.#bytes -= letter.bytes;
    this.#release(slotOf(letter.heading));
  }

  #release(slot: string): void {
    const share = this.#shares.get(slot);
    if (!share) return;
    share.bytes -= share.slots.get(slot) ?? 0;
    share.slots.delete(slot);
    this.#shares.delete(slot);
  }

  #commit(): void {
    clearTimeout(this.#commitTimer);
    this.#commitTimer = undefined;
    this.#attempt(() => this.#letters.commit());
    this.#committedBytes = this.#bytes;
    this.#committedAt = performance.now();
    for (const then of this.#waiting.splice(0)) then(true);
  }

  /** A failure takes back everything since the last commit. */
  #attempt<T>(work: () => T): T | null {
    try {
      return work();
    } catch (error) {
      this.#letters.rollBack();
      this.#bytes = this.#committedBytes;
      for (const then of this.#waiting.splice(0)) then(false);
      const { message } = error as Error;
      if (message !== this.#lastWarning) this.#warn(message, isDamage(error));
      this.#lastWarning = message;
      return null;
    }
  }
}
