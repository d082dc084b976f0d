import { deflateSync } from 'fflate';
import type { Id } from '../../log/ids.ts';
import { extend, type Slice, type Span } from '../../replica/span.ts';
import { countAhead, covers, intersection, NOTHING, union, type Vector } from '../../replica/vector.ts';
import type { Reporter } from '../reporter.ts';
import type { Roster } from '../roster.ts';
import { type Letter, type Mailbox, RECENT } from './mailbox.ts';

/** What a letter may carry once deflated. It then fits one event, so it is never half written. */
const LETTER_BYTES = 8000;
const MOST_SHRINKAGE = 8;
/** When a letter cannot carry all that follows the backlog, it serves the phones that lack no more than this. */
const CLOSE_EVENTS = 100;
/** A device's second slot, for when its first holds something that the new letter cannot. */
const ASIDE = 'aside';

/** All that follows `base`, if it deflates to `bytes`. */
export function sliceWithin(reporter: Reporter, base: Vector, bytes: number): Slice | null {
  const slice = reporter.slice(base, bytes * MOST_SHRINKAGE);
  return !slice.isCut && (slice.update.length <= bytes || deflateSync(slice.update).length <= bytes) ? slice : null;
}

export interface LetterPlan {
  slice: Slice | undefined;
  /** The slot to put it in. With none it is only passed on, since either would lose something. */
  name: string | undefined;
  /** Some phone would get everything that does not now. */
  helps: boolean;
}

/** Works out what some mailboxes give to whom, and what this device's next letter must add. */
export class LetterPlanner {
  readonly #device: Id;
  readonly #reporter: Reporter;
  readonly #roster: Roster;

  constructor(device: Id, reporter: Reporter, roster: Roster) {
    this.#device = device;
    this.#reporter = reporter;
    this.#roster = roster;
  }

  /** A phone that holds `vector` would get all that this one has. */
  serves(view: readonly Mailbox[], vector: Vector): boolean {
    return covers(reach(view, vector, lettersIn(view)), this.#reporter.held);
  }

  /** The letters show a reader that it is behind, where they cannot bring it up to date by themselves. */
  announces(view: readonly Mailbox[]): boolean {
    const { count } = this.#reporter.stored.vector;
    const least = this.serves(view, NOTHING) ? Math.min(count, inBacklogs(view).count) : count;
    return least === 0 || lettersIn(view).some((letter) => letter.count >= least);
  }

  /** `awake`: what the phones hold that will hear it live, and may have missed what lies there. */
  plan(mailbox: Mailbox, view: readonly Mailbox[], awake: readonly Vector[]): LetterPlan {
    if (this.#roster.isKeyOld) return { slice: undefined, name: RECENT, helps: false };
    const { held } = this.#reporter;
    const letters = lettersIn(view);
    const slice = this.#slice(view, letters, awake);
    const own = [...mailbox.letters.values()].filter(({ device }) => device === this.#device);
    for (const name of [RECENT, ASIDE]) {
      const old = own.find((letter) => letter.name === name);
      const next = [...letters.filter((letter) => letter !== old), { span: slice?.span ?? [] }];
      const isWhole = covers(reach(view, NOTHING, next), held);
      const readers = isWhole ? [NOTHING] : this.#readers;
      // Until the backlog has been read, anyone may need the old letter.
      if (old && !view.every(({ backlog }) => backlog.edition.isRead))
        readers.push(NOTHING.with(old.span.map(([writer, from]) => [writer, from])));
      const gets = readers.map((vector) => [reach(view, vector, letters), reach(view, vector, next)] as const);
      if (gets.every(([before, after]) => covers(after, before)))
        return { slice, name, helps: gets.some(([before, after]) => covers(after, held) && !covers(before, held)) };
    }
    return { slice, name: undefined, helps: false };
  }

  /** Whoever takes the invite, and every known phone. */
  get #readers(): Vector[] {
    const vectors = [...this.#roster.all.map(({ vector }) => vector), NOTHING];
    return [...new Map(vectors.map((vector) => [vector.sum, vector])).values()];
  }

  #slice(view: readonly Mailbox[], letters: readonly Letter[], awake: readonly Vector[]): Slice | undefined {
    const { held } = this.#reporter;
    const floor = inBacklogs(view);
    const isClose = (vector: Vector): boolean => countAhead(held, vector) <= CLOSE_EVENTS;
    const raised = (vectors: readonly Vector[]): Vector[] => vectors.map((vector) => union([floor, vector]));
    // Of two letters that each hold it all, neither may lean on the other.
    const whole = letters.filter(({ span }) => covers(extend(floor, [span]), held));
    const isLeft = whole.length > 0 && whole.every(({ device }) => device !== this.#device);
    const asleep = isLeft ? [] : raised(this.#readers);
    const tiers = [
      [...asleep, ...raised(awake), ...awake.filter(isClose)],
      [...asleep, ...raised(awake)],
      [...asleep, ...raised(awake)].filter(isClose),
      raised(awake).filter(isClose),
    ];
    const tried = new Set<number>();
    for (const tier of tiers) {
      const base = intersection([held, ...tier]);
      const slice = !tried.has(base.sum) && sliceWithin(this.#reporter, base, LETTER_BYTES);
      if (slice) return slice;
      tried.add(base.sum);
    }
    return undefined;
  }
}

export const inBacklogs = (view: readonly Mailbox[]): Vector => union(view.map(({ backlog }) => backlog.holds));

const lettersIn = (view: readonly Mailbox[]): Letter[] => view.flatMap(({ letters }) => [...letters.values()]);

const reach = (view: readonly Mailbox[], vector: Vector, letters: readonly { span: Span }[]): Vector =>
  extend(
    union([inBacklogs(view), vector]),
    letters.map(({ span }) => span),
  );
