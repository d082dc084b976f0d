import { Timer } from '../timer.ts';
import type { World } from '../world.ts';
import { toChunks } from './chunks.ts';

/** `recent` and `backlog` are a device's two places in the mailbox. A `signal` is not kept. */
export type Slot = 'signal' | 'recent' | 'backlog';

export interface Letter {
  sealed: Uint8Array;
  /** Called when the relay has taken every chunk. */
  posted?(): void;
}

export interface Posting extends Letter {
  slot: Slot;
  chunks: string[];
  next: number;
  createdAt?: number;
}

export interface Pace {
  burst: number;
  refillMs: number;
}

const MAX_SIGNALS = 16;

/** What waits for one relay, most urgent first. Letters are written at the last moment, so waiting makes a batch. */
export class Outbox {
  readonly #pace: Pace;
  readonly #write: (slot: 'recent' | 'backlog') => Letter | null;
  readonly #refill: Timer;
  #postings: Posting[] = [];
  #isRecentDue = false;
  #tokens: number;

  constructor(world: World, pace: Pace, write: (slot: 'recent' | 'backlog') => Letter | null, refilled: () => void) {
    this.#pace = pace;
    this.#write = write;
    this.#tokens = pace.burst;
    this.#refill = new Timer(world, () => {
      if (++this.#tokens < pace.burst) this.#refill.within(pace.refillMs);
      refilled();
    });
  }

  wantRecent(): void {
    this.#isRecentDue = true;
  }

  /** Puts a fresh recent letter first, even when the pace is used up. */
  hurry(): void {
    this.#postings = this.#postings.filter(({ slot }) => slot !== 'recent');
    for (const posting of this.#postings) posting.createdAt = undefined;
    this.#tokens = Math.max(this.#tokens, 1);
    this.#isRecentDue = true;
  }

  addSignal(sealed: Uint8Array): void {
    if (this.#postings.length < MAX_SIGNALS) this.#add('signal', { sealed });
  }

  /** The posting whose next chunk should go now. */
  next(): Posting | undefined {
    if (this.#isRecentDue && this.#tokens > 0 && !this.#find('recent')) {
      this.#isRecentDue = false;
      this.#tokens--;
      this.#refill.within(this.#pace.refillMs);
      this.#add('recent', this.#write('recent'));
      if (!this.#find('backlog')) this.#add('backlog', this.#write('backlog'));
    }
    return this.#find('recent') ?? this.#find('signal') ?? this.#find('backlog');
  }

  accepted(posting: Posting): void {
    if (++posting.next < posting.chunks.length) return;
    this.#postings = this.#postings.filter((other) => other !== posting);
    posting.posted?.();
  }

  /** By the next try a signal is stale and the recent letter can be fresher. A backlog goes on where it stopped. */
  refused(): void {
    this.#postings = this.#postings.filter(({ slot, next }) => slot === 'backlog' || (slot === 'recent' && next > 0));
    for (const posting of this.#postings) posting.createdAt = undefined;
    this.#isRecentDue = true;
  }

  clear(): void {
    this.#postings = [];
    this.#isRecentDue = false;
  }

  stop(): void {
    this.clear();
    this.#refill.clear();
  }

  #find(slot: Slot): Posting | undefined {
    return this.#postings.find((posting) => posting.slot === slot);
  }

  #add(slot: Slot, letter: Letter | null): void {
    if (letter) this.#postings.push({ ...letter, slot, chunks: toChunks(letter.sealed), next: 0 });
  }
}
