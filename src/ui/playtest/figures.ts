import type { Id } from '../../log/ids.ts';
import { groupBy, howMany } from '../../table/playtest/figures.ts';
import type { Placed } from '../../table/playtest/report.ts';
import type { TableState } from '../../table/state.ts';
import { locale, t } from '../../words/t.ts';
import { sessionTitle } from '../context/names.ts';
import type { Bar } from './report.ts';

/** Below this, a share could easily be out by a quarter. */
export const ENOUGH = 20;

/** `counted` is the label of the `n` things, such as "3 answers". */
export const tooFew = (n: number, counted: string, enough: number = ENOUGH): string | false =>
  n > 0 && n < enough && t('Too few to tell: {counted}, and it takes about {enough}.', { counted, enough });

export const otherwise = (): string => t('Under another rule, people would have chosen differently.');

export const conflictCount = (n: number): string => t('{n, plural, one {# conflict} other {# conflicts}}', { n });

export const mean = (total: number, over: number): string =>
  Number((over > 0 ? total / over : 0).toFixed(1)).toLocaleString(locale(), { minimumFractionDigits: 1 });

export const outOf = (n: number | string, all: number | string): string =>
  t('{n} of {all}', { n, all, context: 'share' });

/** "13 of 24". */
export const part = (label: string, n: number, of: number): Bar => ({
  label,
  size: of > 0 ? n / of : 0,
  text: outOf(n, of),
});

export const partOf = <T>(label: string, things: readonly T[], passes: (thing: T) => unknown): Bar =>
  part(label, howMany(things, passes), things.length);

/** For amounts that are no share of anything: the largest fills its bar. */
export function scaled(bars: readonly Bar[]): Bar[] {
  const most = Math.max(0, ...bars.map(({ size }) => size));
  return bars.map((bar) => ({ ...bar, size: most > 0 ? bar.size / most : 0 }));
}

/** Ranges of whole numbers: each has its label, and the most that falls in it. */
export type Ranges = readonly (readonly [label: string, most: number])[];

export const inRanges = <T>(ranges: Ranges, things: readonly T[], amount: (thing: T) => number): [string, T[]][] =>
  ranges.map(([label], at) => [
    label,
    things.filter((thing) => ranges.findIndex(([, most]) => amount(thing) <= most) === at),
  ]);

/** How many of the amounts fall in each range. Nothing, if there are none. */
export const spread = (ranges: Ranges, amounts: readonly number[]): Bar[] =>
  amounts.length > 0
    ? inRanges(ranges, amounts, Number).map(([label, some]) => part(label, some.length, amounts.length))
    : [];

export function sessionName(state: TableState, id: Id | null): string {
  const session = state.sessions[id ?? ''];
  return session ? sessionTitle(session) : t('Outside any session');
}

/** The latest first. */
export const bySession = <T extends Placed>(state: TableState, things: readonly T[]): [string, T[]][] =>
  [...groupBy(things, ({ session }) => session)].reverse().map(([id, some]) => [sessionName(state, id), some]);
