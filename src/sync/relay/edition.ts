import { extend, type Span } from '../../replica/span.ts';
import { NOTHING, type Vector } from '../../replica/vector.ts';
import { Assembler } from './chunks.ts';
import { type RelayEvent, tagOf } from './nostr.ts';

/** As many as the built-in relay lets one filter name. */
const PAGE = 32;
const MAX_EMPTY_PAGES = 64;
const MAX_LOOSE = 32;

export interface ChunkPosition {
  edition: number;
  number: number;
}

export const slotNameOf = ({ edition, number }: ChunkPosition): string => `backlog.${edition}.${number}`;

export function positionOf(event: RelayEvent): ChunkPosition | null {
  const match = /^backlog\.(\d{1,6})\.(\d{1,6})$/.exec(tagOf(event, 'd') ?? '');
  return match && { edition: Number(match[1]), number: Number(match[2]) };
}

/** One copy of the table on one relay: numbered chunks that are only ever added to, and how far they have been read. */
export class Edition {
  /** What a phone with nothing gets from the parts read so far. */
  vector: Vector = NOTHING;
  /** The chunk that completed the latest part. Reading goes on from it, which also shows that it is still there. */
  last: { number: number; id: string } | undefined;
  /** When its first chunk goes, in the relay's seconds. */
  expires: number | undefined;
  /** The highest number seen. */
  top = -1;
  isRead = false;
  readonly number: number;
  readonly #open: (sealed: Uint8Array) => Span;
  readonly #assembler = new Assembler();
  /** Parts that start past `vector`. */
  #loose: Span[] = [];
  #cursor = 0;
  #emptyPages = 0;

  constructor(number: number, open: (sealed: Uint8Array) => Span) {
    this.number = number;
    this.#open = open;
  }

  /** The slots to ask for next. */
  get page(): string[] {
    return Array.from({ length: PAGE }, (_, at) => slotNameOf({ edition: this.number, number: this.#cursor + at }));
  }

  /** Prepares to read what has been added, given the id of the relay's newest chunk. */
  resume(newest: string): void {
    this.isRead = false;
    this.#emptyPages = 0;
    this.#cursor = this.last ? this.last.number + Number(this.last.id === newest) : 0;
  }

  /** False when these are not the chunks that were read before: the relay has lost those. */
  takePage(events: readonly RelayEvent[]): boolean {
    const { last, page } = this;
    if (last?.number === this.#cursor && !events.some(({ id }) => id === last.id)) return false;
    const found = page.map((name) => events.filter((event) => tagOf(event, 'd') === name));
    for (const event of found.flat()) this.take(event);
    const length = found.findLastIndex((chunks) => chunks.length > 0) + 1;
    this.#cursor += length || PAGE;
    this.isRead = length < PAGE && (this.top < this.#cursor || ++this.#emptyPages > MAX_EMPTY_PAGES);
    return true;
  }

  take(event: RelayEvent): void {
    const number = positionOf(event)?.number ?? 0;
    this.top = Math.max(this.top, number);
    if (number === 0) this.expires = Number(tagOf(event, 'expiration')) || undefined;
    const sealed = this.#assembler.add(event.pubkey, event.content);
    if (!sealed) return;
    const spans = [...this.#loose, this.#open(sealed)];
    this.vector = extend(this.vector, spans);
    this.#loose = spans.filter((span) => span.some(([writer, , to]) => to > this.vector.get(writer))).slice(-MAX_LOOSE);
    if (number >= (this.last?.number ?? 0)) this.last = { number, id: event.id };
  }
}
