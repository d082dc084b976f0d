// What a playtest report is made of.

import type { VNode } from 'preact';
import type { Placed, Scope } from '../../table/playtest/report.ts';
import { t } from '../../words/t.ts';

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
  /** A sentence with its main figure in bold, or a plain one that says why there is no figure. */
  answer: VNode | string;
  /** Why not to trust it yet. */
  doubt?: string | false;
  charts: Chart[];
  /** What was counted, and what was not. */
  note?: string;
}

export type Cell = string | number;

/** A game's reading of a log. */
export interface Reading {
  /** How each set of rules differs from the game as written. */
  ruleSets: string[][];
  /** The conflicts or auctions, and how a number of them reads. */
  clashes: readonly Placed[];
  clashCount(n: number): string;
  /** One at a time, so that a screen can pause between them. */
  findings(scope: Scope, namesPlayers: boolean): Iterable<Finding>;
  /** For a spreadsheet, with the headings first. Players are numbered. */
  rows(scope: Scope): Cell[][];
}

export const isAnswered = ({ answer }: Finding): boolean => typeof answer !== 'string';

export const rulesName = (rules: number): string => t('Rules {n}', { n: rules + 1 });

/** What people wrote stays as they wrote it. */
export const wordSets = <Rule extends object>(sets: (Rule | string)[][], text: (rule: Rule) => string): string[][] =>
  sets.map((set) => set.map((rule) => (typeof rule === 'string' ? rule : text(rule))).sort());
