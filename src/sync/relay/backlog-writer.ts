import { covers, type Vector } from '../../replica/vector.ts';
import { Timer } from '../timer.ts';
import { PART_LABEL } from './backlog.ts';
import { RESERVE } from './choice.ts';
import { toChunks } from './chunks.ts';
import { jitter, type RelayContext } from './context.ts';
import { type Edition, slotNameOf } from './edition.ts';
import { sliceWithin } from './letter-planner.ts';
import type { Mailbox } from './mailbox.ts';
import { Author, KEEP_SECONDS } from './nostr.ts';

/** What may follow the backlog, once deflated. A letter can carry a little more, so none waits for a part. */
const TAIL_BYTES = 6000;
/** Before deflating. It is all that a page which stops in mid-part has wasted. */
const PART_BYTES = 96_000;
/** The most that is sent unanswered by a page that is about to stop. */
const PARTING_CHUNKS = 24;
/** Under the built-in relay's limit for one socket. */
const GAP_MS = 40;
const SLOW_GAP_MS = 500;
const HOMELESS_MS = 20_000;

interface Part {
  mailbox: Mailbox;
  edition: Edition;
  chunks: { number: number; content: string; state: 'due' | 'out' | 'kept' }[];
}

/** Moves what letters have no room for into the table's one backlog, a part at a time. Any phone may add the next. */
export class BacklogWriter {
  readonly #context: RelayContext;
  /** By page, so that no chunk ever replaces another. */
  readonly #author: Author;
  readonly #timers: Record<'start' | 'gap' | 'yielding' | 'homeless', Timer>;
  readonly #renewed = new Set<Mailbox>();
  #part: Part | null = null;
  /** Once it has begun on much, it goes on to the end, so that letters start short again. */
  #unfinished: Edition | null = null;
  #fit = { held: 0, base: 0, fits: true };

  constructor(context: RelayContext) {
    const review = (): void => this.review();
    this.#context = context;
    this.#author = new Author(context.table, context.reporter.page);
    const start = new Timer(context.platform, () => this.#start());
    const waiting = (): Timer => new Timer(context.platform, review);
    this.#timers = { start, gap: waiting(), yielding: waiting(), homeless: waiting() };
  }

  /** A letter can carry all that follows it. */
  isEnough(base: Vector): boolean {
    const { reporter } = this.#context;
    const { sum } = reporter.held;
    if (this.#fit.held !== sum || this.#fit.base !== base.sum)
      this.#fit = { held: sum, base: base.sum, fits: sliceWithin(reporter, base, TAIL_BYTES) !== null };
    return this.#fit.fits;
  }

  /** Whoever made the change goes first, and the others see that it has. */
  review(isOwnChange = false): void {
    const { audience, platform } = this.#context;
    const isFirst = isOwnChange || audience.links.length + audience.outsiders.length === 0;
    if (this.#part) this.#pump();
    else if (isFirst) this.#timers.start.within(0);
    else if (!this.#timers.start.isSet) this.#timers.start.within(1000 + jitter(platform, 4000));
  }

  /** Leaves the backlog to another page for that long. */
  yield(milliseconds: number): void {
    this.#timers.yielding.postpone(milliseconds + jitter(this.#context.platform, milliseconds / 3));
  }

  /** The relay with most of the backlog is out of reach. It may be back sooner than another could be filled. */
  awaitHome(isAway: boolean): void {
    if (isAway) this.#timers.homeless.postpone(HOMELESS_MS);
    else this.#timers.homeless.clear();
  }

  /** The page is about to stop. */
  flush(): void {
    const part = this.#part ?? this.#next(true);
    this.#part = part;
    const due = part?.chunks.filter(({ state }) => state === 'due') ?? [];
    if (part && due.length <= PARTING_CHUNKS) for (const chunk of due) this.#post(part, chunk);
  }

  stop(): void {
    for (const timer of Object.values(this.#timers)) timer.clear();
  }

  #start(): void {
    if (this.#timers.yielding.isSet || this.#timers.homeless.isSet) return;
    this.#part ??= this.#next();
    this.#pump();
  }

  #next(isParting = false): Part | null {
    const { audience, reporter, roster, mailboxes } = this.#context;
    if (!reporter.isReady || roster.isKeyOld || mailboxes.some(({ relay }) => relay.isConnecting)) return null;
    for (const relaySet of audience.relaySets) {
      const mailbox = homeIn(relaySet);
      if (!mailbox || !(isParting || mailbox.relay.isFree) || !relaySet.every(({ backlog }) => !backlog.isPaging))
        continue;
      const { backlog, relay } = mailbox;
      const isAgeing =
        (backlog.edition.expires ?? Number.POSITIVE_INFINITY) - relay.publisher.clock.now < KEEP_SECONDS / 2;
      // Once a page, or two phones whose clocks differ would take turns for ever.
      if (isAgeing && backlog.edition.isRead && !this.#renewed.has(mailbox)) backlog.renew();
      if (isAgeing) this.#renewed.add(mailbox);
      const { edition } = backlog;
      const hasAllOfFormer = covers(edition.vector, backlog.holds) || covers(edition.vector, reporter.held);
      const hasBegun = this.#unfinished === edition && !covers(edition.vector, reporter.held);
      if (!hasBegun && hasAllOfFormer && this.isEnough(edition.vector)) continue;
      if (!relaySet.every(({ backlog }) => backlog.edition.isRead)) continue;
      const slice = reporter.slice(edition.vector, PART_BYTES);
      const contents = toChunks(reporter.part(slice));
      this.#unfinished = slice.isCut ? edition : null;
      const chunks = contents.map((content, at) => ({ number: edition.top + 1 + at, content, state: 'due' as const }));
      return { mailbox, edition, chunks };
    }
    return null;
  }

  #pump(): void {
    const part = this.#part;
    if (!part) return;
    const { relay, backlog } = part.mailbox;
    const isBegun = part.chunks.some(({ state }) => state !== 'due');
    const isStale = backlog.edition !== part.edition || (!isBegun && part.edition.top >= (part.chunks[0]?.number ?? 0));
    if (isStale || !this.#context.audience.open.includes(part.mailbox) || (!relay.isWorking && !relay.isFree)) {
      this.#part = null;
      return;
    }
    const chunk = part.chunks.find(({ state }) => state === 'due');
    // Only by trying is it learnt whether a relay rations.
    const hasRoom = !relay.ration.isKnown || relay.ration.leaves(RESERVE.overdue);
    if (chunk && hasRoom && relay.isFree && !this.#timers.gap.isSet) this.#post(part, chunk);
  }

  #post(part: Part, chunk: Part['chunks'][number]): void {
    const { relay, backlog } = part.mailbox;
    const { number, content } = chunk;
    if (this.#context.roster.isKeyOld) return;
    chunk.state = 'out';
    relay.post({
      author: this.#author,
      tags: [
        ['d', slotNameOf({ edition: part.edition.number, number })],
        ['t', this.#author.backlogTopic],
        ['l', PART_LABEL],
        ['page', this.#context.reporter.page],
      ],
      content,
      notBefore: backlog.newest + Number(number === 0),
      accepted: (event) => {
        chunk.state = 'kept';
        backlog.take(event);
        this.#timers.gap.within(relay.isPublic ? SLOW_GAP_MS : GAP_MS);
        if (part !== this.#part || part.chunks.some(({ state }) => state !== 'kept')) return;
        this.#part = null;
        this.#timers.start.within(0);
      },
      failed: () => {
        chunk.state = 'due';
      },
    });
  }
}

/** The one that has most already, and otherwise the first that works. */
function homeIn(relaySet: readonly Mailbox[]): Mailbox | undefined {
  const working = relaySet.filter(({ relay }) => relay.isWorking);
  const rank = ({ backlog, relay }: Mailbox): number => backlog.holds.count - Number(relay.ration.isKnown) / 2;
  return (working.length > 0 ? working : [...relaySet]).sort((a, b) => rank(b) - rank(a))[0];
}
