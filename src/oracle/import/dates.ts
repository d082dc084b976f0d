import type { Range } from '../random-table.ts';

const LOCALES = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl', 'sv', 'da', 'fi', 'pl', 'ru'];
const SERIAL_DAYS = { from: 36_526, to: 55_000, before1970: 25_569 };

let months: Map<string, number> | undefined;

/** Every way to cut a month's name short, in the languages above; English wins a clash. */
function monthNames(): Map<string, number> {
  const names = new Map([
    ['mrz', 3],
    ['mrt', 3],
  ]);
  for (const locale of LOCALES.toReversed()) {
    const format = new Intl.DateTimeFormat(locale, { month: 'long', timeZone: 'UTC' });
    for (let month = 1; month <= 12; month++) {
      const name = format.format(Date.UTC(2001, month - 1, 15)).toLowerCase();
      for (let length = 3; length <= name.length; length++) names.set(name.slice(0, length), month);
    }
  }
  return names;
}

/** Day first or month first makes no difference: a range runs from the smaller to the larger. */
function rangeOfDate(one: number, other: number, year?: number): Range | null {
  const [low, high] = [Math.min(one, other), Math.max(one, other)];
  if (low < 1 || low > 12) return null;
  // "1-50" has no day in it, and becomes the first of January 1950.
  return year && low === 1 && (year < 2000 || year > 2031) ? [high, year % 100 || 100] : [low, high];
}

/** The range that a spreadsheet took for a date: "3-Jan", "01.03.2025" and 45660 were all typed as "1-3". */
export function rangeInDate(cell: string): Range | null {
  if (cell.length > 40) return null;
  const text = cell.trim().replace(/[ T]\d\d?:00(:00)?( AM)?$/, '');
  if (/^\d{5}$/.test(text) && Number(text) >= SERIAL_DAYS.from && Number(text) <= SERIAL_DAYS.to) {
    const date = new Date((Number(text) - SERIAL_DAYS.before1970) * 86_400_000);
    return rangeOfDate(date.getUTCMonth() + 1, date.getUTCDate());
  }
  const parts = text
    .toLowerCase()
    .split(/[-/.,\s]+/)
    .filter(Boolean);
  const word = parts.find((part) => !/^\d{1,4}$/.test(part));
  if (parts.length > 3 || parts.length < (word ? 2 : 3)) return null;
  if (word) months ??= monthNames();
  const numbers = parts.map((part) => (part === word ? (months?.get(part) ?? Number.NaN) : Number(part)));
  if (numbers.some(Number.isNaN)) return null;
  const [first = 0, second = 0, third] = numbers;
  if (third === undefined) return rangeOfDate(first, second % 100 || 100);
  if (first > 1000) return rangeOfDate(second, third, first);
  return rangeOfDate(first, second, third > 1000 ? third : third + (third > 31 ? 1900 : 2000));
}
