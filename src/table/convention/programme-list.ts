// A programme as people type it: a line for each table, under a line for each slot.
import { hasDay, isTime, isWhen, type Timed } from './programme-times.ts';

export interface ListLine extends Timed {
  /** Its number, from 1. */
  at: number;
  name?: string;
  place?: string;
  seats?: string;
  pitch?: string;
}

const SEAT_WORD = 'seats?|players?|places|spots|paikkaa|pelaajaa|hlöä?';
const COUNT = String.raw`(?:\d+ ?(?:\p{Pd}|to) ?)?(\d+)(?:[.,]0+)?`;
const SEATS = new RegExp(
  String.raw`^(?:(?:max|up to|enintään|${SEAT_WORD})[.:]? ?)?${COUNT} ?(?:${SEAT_WORD}|p)?\.?$`,
  'iu',
);

/** The most that "5", "3–5 players" or "max 6" allows. */
export const seatsIn = (text: string): number | undefined => {
  const count = SEATS.exec(text.trim())?.[1];
  return count === undefined ? undefined : Number(count);
};

const BULLET = /^(?:[-*•–—]|\d{1,3}[.)])\s+/;
const PARTING = /\s*(?:[,;|\t·()]|\s[-–—@]\s|:\s)\s*/;
const LONGEST_PLACE = 40;

/** Takes the parts off the front for as long as they say when. */
function timeIn(line: string): [when: string, rest: string] {
  const words = line.split(' ');
  for (let count = Math.min(words.length, 10); count > 0; count--) {
    const when = words.slice(0, count).join(' ');
    const isClear = count === words.length || (isTime(when) && /\d/.test(when) && !/^\d+$/.test(when));
    if (isClear && isWhen(when) && !/^\d+$/.test(when))
      return [when.replace(/[\s,;:|·\p{Pd}]+$/u, ''), words.slice(count).join(' ')];
  }
  return ['', line];
}

function readTable(text: string): Omit<ListLine, 'at'> {
  const table: Omit<ListLine, 'at'> = {};
  for (let rest = text; rest; ) {
    const parting = PARTING.exec(rest);
    const part = rest.slice(0, parting?.index);
    const next = parting ? rest.slice(parting.index + parting[0].length) : '';
    if (!part) {
      rest = next;
      continue;
    }
    // "Salt: the return" is one name, and after a later colon comes the pitch.
    const isColon = parting?.[0].includes(':');
    if (!table.name && isColon && next.split(PARTING, 1)[0]?.match(/^.{1,40}(?<![.!?])$/) && !isDetail(next)) {
      const [subtitle = ''] = next.split(PARTING, 1);
      table.name = `${part}: ${subtitle}`;
      rest = next.slice(subtitle.length);
      continue;
    }
    if (!table.name) table.name = part;
    else if (seatsIn(part) !== undefined && !table.seats) table.seats = part;
    else if (isWhen(part)) table.time = [table.time, part].filter(Boolean).join(' ');
    else if (!table.seats && part.length <= LONGEST_PLACE && !/[.!?]$/.test(part) && (!table.place || /\d/.test(part)))
      table.place = [table.place, part].filter(Boolean).join(', ');
    else if (!table.place && isDetail(part)) table.place = part;
    else return { ...table, pitch: rest };
    if (isColon && (table.place || table.seats)) return { ...table, pitch: next };
    rest = next;
  }
  return table;
}

const isDetail = (text: string): boolean => /^(room|hall|table|sali|huone|halli|pöytä)\b|^\d/iu.test(text);

export function readList(lines: readonly string[]): ListLine[] {
  const tables: ListLine[] = [];
  const filled = lines.filter((line) => line.trim());
  const isBulleted = filled.some((line) => BULLET.test(line.trim()));
  const firstHeading = lines.findIndex((line) => line.trim() && !timeIn(bare(line))[1]);
  let above: Timed = {};
  let depth = 0;
  for (const [index, line] of lines.entries()) {
    const text = bare(line);
    if (!/[\p{L}\d]/u.test(text)) continue;
    const [when, rest] = timeIn(text);
    const indent = line.search(/\S/);
    const last = tables.at(-1);
    const hasBullet = BULLET.test(line.trim());
    if (!rest) above = isTime(when) ? { day: hasDay(when) ? '' : above.day, time: when } : { day: when };
    // A title over the whole programme, or over a part of it.
    else if (/^\s*#/.test(line) || (!last && !when && !hasBullet && (index < firstHeading || isBulleted))) continue;
    else if (
      last &&
      !when &&
      (indent > depth || (isBulleted && !hasBullet)) &&
      lines[index - 1]?.trim() &&
      timeIn(bare(lines[index - 1] ?? ''))[1]
    )
      last.pitch = [last.pitch, text].filter(Boolean).join(' ');
    else {
      depth = indent;
      const table = readTable(rest);
      const time = when || table.time;
      tables.push({ ...above, ...table, ...(time && { time, day: hasDay(time) ? '' : above.day }), at: index + 1 });
    }
  }
  return tables;
}

const bare = (line: string): string =>
  line
    .slice(0, 5000)
    .trim()
    .replace(BULLET, '')
    .replace(/^#+\s*|\*\*|__/g, '')
    .replace(/ +/g, ' ');
