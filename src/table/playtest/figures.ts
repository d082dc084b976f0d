import { sessionTitle } from '../chronicle.ts';
import type { Id } from '../ids.ts';
import type { TableState } from '../state.ts';
import { count } from '../words.ts';
import type { Bar, Placed } from './report.ts';
import type { Veil } from './veil.ts';

/** Below this, a share could easily be out by a quarter. */
export const ENOUGH = 20;

export const tooFew = (n: number, one: string, many?: string, enough: number = ENOUGH): string | false =>
  n > 0 && n < enough && `Too few to tell: ${count(n, one, many)}, and it takes about ${enough}.`;

export const OTHERWISE = 'Under another rule, people would have chosen differently.';

export const sum = <T>(things: readonly T[], amount: (thing: T) => number): number =>
  things.reduce((total, thing) => total + amount(thing), 0);

export const howMany = <T>(things: readonly T[], passes: (thing: T) => unknown): number => things.filter(passes).length;

export const mean = (total: number, over: number): string => (over > 0 ? total / over : 0).toFixed(1);

export function groupBy<T, Key>(things: readonly T[], keyOf: (thing: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const thing of things) {
    const key = keyOf(thing);
    if (!groups.get(key)?.push(thing)) groups.set(key, [thing]);
  }
  return groups;
}

/** "13 of 24". */
export const part = (label: string, n: number, of: number): Bar => ({
  label,
  size: of > 0 ? n / of : 0,
  text: `${n} of ${of}`,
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

export function sessionName(state: TableState, id: Id | null, veil: Veil): string {
  const session = state.sessions[id ?? ''];
  return session ? sessionTitle({ ...session, from: veil.text(session.from ?? '') }) : 'Outside any session';
}

/** The latest first. */
export const bySession = <T extends Placed>(state: TableState, things: readonly T[], veil: Veil): [string, T[]][] =>
  [...groupBy(things, ({ session }) => session)].reverse().map(([id, some]) => [sessionName(state, id, veil), some]);
