// What a playtest report is made of. All of it is worked out from the log when it is shown.
import type { Id } from '../ids.ts';
import type { Log } from '../log.ts';
import type { TableState } from '../state.ts';
import type { Veil } from './veil.ts';

export interface Bar {
  label: string;
  detail?: string;
  /** From 0 to 1. */
  size: number;
  /** Its numbers. */
  text: string;
  /** For comparison only. */
  isDim?: boolean;
}

export interface Chart {
  title?: string;
  bars: Bar[];
}

/** One of the designer's questions, answered. */
export interface Finding {
  question: string;
  /** A plain sentence, with its main figure apart. */
  answer: readonly [before: string, figure?: string, after?: string];
  /** Why not to trust it yet. */
  doubt?: string | false;
  charts: Chart[];
  /** What was counted, and what was not. */
  note?: string;
}

/** When something happened: in which session, and under which of the sets of rules. */
export interface Placed {
  session: Id | null;
  rules: number;
}

/** What a report covers. Everything, if it is empty. */
export type Scope = Partial<Placed>;

export const within = <T extends Placed>(things: readonly T[], { session, rules }: Scope): T[] =>
  things.filter((thing) => (session ?? thing.session) === thing.session && (rules ?? thing.rules) === thing.rules);

export type Cell = string | number;

/** A game's reading of a log. */
export interface Reading {
  /** How each set of rules differs from the game as written. */
  ruleSets: string[][];
  /** The conflicts or auctions, and what one is called. */
  clashes: readonly Placed[];
  clash: string;
  /** One at a time, so that a screen can pause between them. */
  findings(scope: Scope, veil: Veil): Iterable<Finding>;
  /** For a spreadsheet, with the headings first. */
  rows(scope: Scope, veil: Veil): Cell[][];
}

/** A generator, so that a screen can pause it. */
export type Reader<State extends TableState, Read = Reading> = (log: Log<State>) => Generator<void, Read>;

export const rulesName = (rules: number): string => `Rules ${rules + 1}`;
