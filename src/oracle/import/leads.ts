import type { Dice } from '../dice.ts';
import type { Range } from '../random-table.ts';
import { countOf, type Line, startsLower } from './found.ts';
import { areUpperBounds, DASH, followsOn, RANGE, rangeOf } from './ranges.ts';
import { dangles } from './wrapped.ts';

/** A line that starts with a number, and so may start a row. "40 thieves" is one too, until its neighbours say no. */
export interface Lead extends Line {
  range: Range;
  /** What parts the number from the words: ".", ")", "-", "" for a space, or "alone" where no words follow. */
  mark: string;
  /** The line above breaks off in the middle of a phrase. */
  dangled: boolean;
}

export const MARK = String.raw`[.):\]|=]{1,2}(?!\d)|\s{0,3}${DASH}{1,2}(?!\d)|\s{1,3}[:|=]`;
const LEAD = new RegExp(String.raw`^[(\[#]?(${RANGE})(?:(${MARK})|(?=\s|$))`, 'iu');
const DASH_LEAD = new RegExp(String.raw`^(\d{1,7})( ${DASH}) (?!\d+\s?${DASH})`, 'u');

function leadOf({ at, text }: Line, above: Line | undefined, pattern: RegExp): Lead | null {
  const line = text.trim();
  const match = pattern.exec(line.slice(0, 40).replace(/[０-９]/g, (digit) => digit.normalize('NFKC')));
  if (!match) return null;
  const rest = line.slice(match[0].length).trim();
  const mark = rest ? (match[2] ?? '').trim().replace(/\p{Pd}+/u, '-') : 'alone';
  return {
    at,
    text: rest,
    range: rangeOf(match[1] ?? ''),
    mark,
    dangled: dangles(above?.text),
  };
}

/** How most of the leads are written, and the lowest and highest numbers that the dice can roll. */
interface Habits {
  mark?: string;
  lower: boolean;
  bottom: number;
  top: number;
}

export function commonest(marks: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const mark of marks) counts.set(mark, (counts.get(mark) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

const isWide = ({ range }: Lead): boolean => range[0] < range[1];

const adjoin = (a: Lead, b: Lead): boolean => followsOn(a.range, b.range) || followsOn(b.range, a.range);

/** Whether the leads use each number once and skip none, in whatever order. */
function tile(leads: Lead[]): boolean {
  const ranges = leads.map(({ range }) => range).sort((a, b) => a[0] - b[0]);
  return ranges.every((range, index) => index === 0 || followsOn(ranges[index - 1] ?? range, range));
}

/** Weighs the signs that a lead starts a row, against its being a wrapped line or a page number. */
function startsRow(lead: Lead, last: Lead | undefined, ahead: Lead[], usual: Habits): boolean {
  const [next] = ahead;
  const [low] = lead.range;
  const follows = last ? adjoin(last, lead) : low <= usual.bottom;
  const expected = last ? last.range[1] + 1 : usual.bottom;
  const restarts = low === usual.bottom && low > 1;
  const signs: [boolean | undefined, number][] = [
    [follows, 3],
    [!follows && (Math.abs(low - expected) <= 3 || low === usual.bottom), 1],
    [lead.mark === usual.mark && lead.mark !== '', 3],
    [lead.mark !== usual.mark, -2],
    [isWide(lead), 2],
    [next && adjoin(lead, next), 2],
    [!follows && low !== usual.bottom && ahead.some(({ range }) => range[0] === expected), -3],
    [follows && next?.range[0] === low && !startsLower(next.text), -1],
    [startsLower(lead.text) && !usual.lower, (follows || restarts) && next?.range[0] !== low ? -2 : -4],
    [/^\p{Lu}/u.test(lead.text), 1],
    [!!last && !isWide(lead) && low > expected * 2 + 5, -1],
    [startsLower(lead.text) && !isWide(lead) && next?.range[0] === low && isWide(next), -4],
    [lead.dangled && !usual.lower, -2],
    [!usual.lower && !/^\p{Lu}/u.test(lead.text) && low > usual.top, -4],
  ];
  return signs.reduce((score, [seen, points]) => score + (seen ? points : 0), 0) > 0;
}

/** Every line that starts with a number. */
export function leadsIn(lines: Line[]): Lead[] {
  const all = lines.flatMap((line, index) => leadOf(line, lines[index - 1], LEAD) ?? []);
  // Where rows read "1 - Fog", "2 - 3 goblins" is row 2.
  if (countOf(all, (lead) => lead.mark === '-' && !isWide(lead)) * 2 < all.length) return all;
  return lines.flatMap(
    (line, index) => leadOf(line, lines[index - 1], DASH_LEAD) ?? leadOf(line, lines[index - 1], LEAD) ?? [],
  );
}

/** The leads that start numbered rows, among so many filled lines; none where the numbers are only part of the words. */
export function rowLeads(all: Lead[], filled: number, dice: Dice | undefined): Lead[] {
  const usual = {
    mark: commonest(all.map(({ mark }) => mark)),
    lower: countOf(all, ({ text }) => startsLower(text)) * 2 > all.length,
    bottom: dice?.min ?? (all.length > 3 && [11, 111].includes(all[0]?.range[0] ?? 0) ? (all[0]?.range[0] ?? 1) : 1),
    top: dice?.max ?? Infinity,
  };
  if (usual.mark === 'alone' && all.length === filled) return [];
  const mayBeBounds = all.length * 2 >= filled && (dice || usual.mark || !usual.lower);
  if (
    mayBeBounds &&
    areUpperBounds(
      all.map(({ range }) => range),
      dice,
    )
  )
    return all;
  const tiled = tile(all) && all.some(({ range }) => range[0] <= usual.bottom);
  const leads: Lead[] = [];
  for (const [index, lead] of all.entries()) {
    // A stray number in the middle would spoil a perfect run, but one in the title or the last line only lengthens it.
    const sure =
      tiled && (index > 0 || all[1]?.range[0] !== usual.bottom) && (index < all.length - 1 || !startsLower(lead.text));
    if (sure || startsRow(lead, leads.at(-1), all.slice(index + 1, index + 4), usual)) leads.push(lead);
  }

  const [first] = leads;
  if (!first) return [];
  const marked = usual.mark !== '' || leads.some(isWide);
  if (leads.length === 1) return first.range[0] === 1 && (dice || (marked && filled <= 2)) ? leads : [];
  const inOrder = countOf(leads, (lead, index) => {
    const last = leads[index - 1];
    const rises = last && lead.range[0] > last.range[0] && lead.range[0] >= last.range[1];
    return last && (adjoin(last, lead) || (rises && (marked || dice || !usual.lower)));
  });
  const punctuated = usual.mark !== '' && usual.mark !== 'alone';
  if (!tiled && !punctuated && inOrder * 2 < leads.length - 1) return [];
  if (dice || (marked && (first.range[0] <= 1 || leads.length * 2 >= filled))) return leads;
  // Bare numbers: "2 sisters" and "3 goats" in a plain list are counts.
  const share = leads.length / filled;
  if (tiled || first.range[0] <= 1) return share > (usual.lower ? 0.5 : 0.2) ? leads : [];
  return share > 0.5 && countOf(leads, (lead, index) => adjoin(leads[index - 1] ?? lead, lead)) >= 3 ? leads : [];
}
