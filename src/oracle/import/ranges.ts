import { DIE, type Dice, parseDice } from '../dice.ts';
import { dieReaching } from '../numbering.ts';
import type { Range } from '../random-table.ts';

export const DASH = String.raw`[\p{Pd}−~]`;
const NUMBER = String.raw`\d{1,7}`;

/** Two neighbours, as in "3,4" or "5 or 6". */
export const PAIR = Array.from({ length: 19 }, (_, at) => `${at + 1}(?:[,/]| or | oder | tai )${at + 2}(?!\\d)`).join(
  '|',
);

const LESS = 'less|lower|fewer|under|below|weniger|mindre|lägre|alle|vähemmän|pienempi|alempi';
const MORE = 'more|higher|greater|over|above|up|better|mehr|höher|mer|högre|yli|enemmän|suurempi|isompi|korkeampi';
/** These count the number itself, and "alle 5" or "over 8" does not. */
const [AT_MOST, AT_LEAST] = ['up to|at most|enintään|korkeintaan', 'at least|vähintään'];
const UPWARDS = new RegExp(`[≥>+]|${AT_LEAST}|(?:${MORE})(?! to)`, 'i');
const STRICTLY = new RegExp(`^(?:[<>](?!=)|(?:${LESS}|${MORE}) (?!to))`, 'i');

/** "7", "1–3", "4 to 6", "19+", "2 or less", "yli 8". Source for a regular expression with the `u` flag. */
export const RANGE = [
  String.raw`(?:[≤≥]|[<>]=?|(?:${AT_MOST}|${AT_LEAST}|(?:less|more) than|under|over|alle|yli) )\s?${NUMBER}`,
  String.raw`${NUMBER}\s{0,2}(?:${DASH}{1,3}|\.{2,3}|…|to|bis|till|à)\s{0,2}${NUMBER}`,
  String.raw`${NUMBER}(?:\+| (?:or|and|oder|eller|tai|ja)(?: sen| sitä)? (?:${LESS}|${MORE})(?!\p{L}))`,
  PAIR,
  NUMBER,
].join('|');

const WHOLE_RANGE = new RegExp(`^(?:${RANGE})$`, 'iu');

/** Reads what matched `RANGE`. A lone "00" gives 0 here, since only its neighbours can tell whether it is 100. */
export function rangeOf(written: string): Range {
  const [first = '', second] = written.match(/\d+/g) ?? [];
  const low = Number(first);
  if (second === undefined) {
    const strict = STRICTLY.test(written) ? 1 : 0;
    if (UPWARDS.test(written)) return [low + strict, Infinity];
    return /[≤<a-z]/i.test(written) ? [-Infinity, Math.max(0, low - strict)] : [low, low];
  }
  const high = Number(second) || (low && 10 ** Math.max(second.length, String(low).length));
  return [Math.min(low, high), Math.max(low, high)];
}

/** A cell that holds a range and nothing else, however a spreadsheet dressed it. */
export function rangeInCell(cell: string): Range | null {
  if (!cell || cell.length > 40) return null;
  const text = cell
    .normalize('NFKC')
    .trim()
    .replace(/^(?:="|['([#])|(?:[.,]0{1,2}|[.):\]"%])$/g, '');
  if (WHOLE_RANGE.test(text)) return rangeOf(text);
  if (/^\d(\.\d+)?e\+?0?[0-6]$/i.test(text) && Number.isInteger(Number(text))) return [Number(text), Number(text)];
  if (/^\d{1,3}-$/.test(text)) return [-Infinity, Number.parseInt(text, 10)];
  const listed = text
    .split(/\s?(?:[,/&]|or|oder|tai)\s?/)
    .map((part) => (/^\d{1,7}$/.test(part) ? Number(part) : Number.NaN));
  const [low = Number.NaN] = listed;
  return listed.every((number, index) => number === low + index) ? [low, low + listed.length - 1] : null;
}

/** "3", "0,5", "12.5 %", "x2", "1/6", "1,000". */
export function weightInCell(cell: string): number | null {
  if (!cell || cell.length > 40) return null;
  const text = cell
    .normalize('NFKC')
    .replace(/\s/g, '')
    .replace(/^['x×]|[x×%]$/gi, '')
    .replace(/^([1-9]\d{0,2}),(\d{3})$/, '$1$2')
    .replace(',', '.');
  const fraction = /^(\d+)(?:[/⁄]|in)([1-9]\d*)$/.exec(text);
  if (fraction) return Number(fraction[1]) / Number(fraction[2]);
  return /^\+?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?$/i.test(text) ? Number(text) : null;
}

/** Whether `next` starts where `range` ends: 4 after 1–3, 00 after 99, or 21 after 16 on a d66. */
export function followsOn([, high]: Range, [low]: Range): boolean {
  if (low === high + 1) return true;
  if (low === 0) return /^9+$/.test(String(high));
  const rollover = /^(\d*[1-7])(4+|6+|8+)$/.exec(String(high));
  return !!rollover && String(low) === `${Number(rollover[1]) + 1}${'1'.repeat(rollover[2]?.length ?? 0)}`;
}

/** Whether single numbers such as 10, 35, 90 and 100 each end a row's range. They are no weights, nor a count with gaps. */
export function areUpperBounds(ranges: (Range | null | undefined)[], dice?: Dice): boolean {
  const tops = ranges.map((range) => (range && range[0] === range[1] ? range[0] || 100 : Number.NaN));
  const last = tops.at(-1) ?? 0;
  if (tops.length < 2 || !tops.every((top, index) => top > (tops[index - 1] ?? 0))) return false;
  const start = (dice?.min ?? 1) - 1;
  const gaps = tops.filter((top, index) => !followsOn([0, tops[index - 1] ?? start], [top, top])).length;
  const isSparse = gaps > 1 ? gaps * 20 >= tops.length : gaps > 0 && tops[0] === 1 && last > tops.length * 2;
  if (dice || dieReaching(last) === last || last === 99) return isSparse && last === (dice?.max ?? last);
  return gaps > 3 && gaps * 2 > tops.length && tops[0] !== 1 && tops.reduce((sum, top) => sum + top) !== 100;
}

const DICE_IN_TEXT = new RegExp(
  String.raw`(?<![\p{L}\d])\d{0,2}${DIE}(?:\d{1,7}|%)(?:\s?\+\s?\d{0,2}${DIE}\d{1,3})*(?:[+-]\d{1,3})?(?![\p{L}\d])`,
  'iu',
);
const DICE_AT_AN_END = new RegExp(String.raw`^\s*(roll\b|\(?\d{0,2}${DIE}[\d%])|${DIE}[\d%]+[)\]]?:?\s*$`, 'i');

/** The dice named in a title or a header, and the words around them. */
export function diceIn(text: string): { dice: Dice; rest: string } | null {
  const match = text.length <= 200 ? DICE_IN_TEXT.exec(text) : null;
  const dice = match && parseDice(match[0]);
  if (!dice) return null;
  const rest = text
    .replace(DICE_IN_TEXT, '')
    .replace(/[([]\s*(?:roll)?\s*[)\]]/gi, '')
    .replace(/^\s*(?:roll(?: an?)?|dice|wurf|würfel|heitto|heitä|noppa)(?![\p{L}\d])/iu, '')
    .replace(/^[\s:|,\p{Pd}]+|[\s:|,\p{Pd}]+$/gu, '');
  return { dice, rest };
}

/** Whether a line announces a table, as "d20 Omen" does and "2d6 goblins" does not. */
export function isDiceHeader(text: string): boolean {
  const rest = diceIn(text)?.rest;
  return rest !== undefined && !/^\p{Ll}/u.test(rest) && DICE_AT_AN_END.test(text);
}
