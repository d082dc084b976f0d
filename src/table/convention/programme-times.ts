// A programme's times stay as they were written. They are read only to group tables into slots, and to order those.

export interface Timed {
  slot?: string;
  day?: string;
  time?: string;
  end?: string;
}

const WEEKDAYS = [
  'mon(?:day)?|ma(?:anantai(?:na)?)?',
  'tue(?:s|sday)?|ti(?:istai(?:na)?)?',
  'wed(?:nesday)?|ke(?:skiviikko(?:na)?)?',
  'thu(?:rs?|rsday)?|to(?:rstai(?:na)?)?',
  'fri(?:day)?|pe(?:rjantai(?:na)?)?',
  'sat(?:urday)?|la(?:uantai(?:na)?)?',
  'sun(?:day)?|su(?:nnuntai(?:na)?)?',
];
const MONTH =
  '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?|\\p{L}+kuuta';
const DATE = String.raw`\d{4}[-/]\d\d?[-/]\d\d?|\d\d?\.\d\d?\.(?:\d{4}|\d\d(?![\d:.]))?|\d\d?/\d\d?(?:/\d{2,4})?|\d\d?(?:st|nd|rd|th|\.)?[ -](?:${MONTH})(?:[ -]\d{4})?|(?:${MONTH}) \d\d?(?:st|nd|rd|th)?(?![\d:.])(?:,? \d{4})?`;
const DAY = new RegExp(
  String.raw`(?<![\p{L}\d])(?:${DATE}|(?:${WEEKDAYS.join('|')})(?![\p{L}])\.?|(?:day|päivä) \d\d?)`,
  'giu',
);
const HOUR = String.raw`(\d\d?)(?:[:.](\d\d)(?::\d\d)?)?(?: ?([ap])\.?m\b\.?)?`;
const CLOCK = new RegExp(String.raw`(?<![\p{L}\d])(klo |kello |at )?${HOUR}(?: ?(?:\p{Pd}|to) ?${HOUR})?(?!\d)`, 'iu');
const SLOT =
  /(?<!\p{L})(?:slot|round|block|session|kierros|slotti) (?:\d\d?|[a-z])(?![\p{L}\d:.]\d?\d|[\p{L}\d])|(?<!\p{L})(?:morning|afternoon|evening|night|aamu|iltapäivä|ilta|yö)(?!\p{L})/iu;
const INSTANT = /^\d{4}-\d\d-\d\dT.*(Z|[+-]\d\d:?\d\d)$/;

interface Reading {
  day: string;
  slot: string;
  minutes?: number;
  /** What is left, that says nothing of when. */
  rest: string;
}

function readWhen(written: string): Reading {
  const text = written.replace(/(?<=\d)T(?=\d)/, ' ').replace(/(?<=[\dm]) to (?=\d)/i, '–');
  const slot = SLOT.exec(text)?.[0] ?? '';
  const days = text.replace(SLOT, ' ').match(DAY) ?? [];
  const undated = text.replace(SLOT, ' ').replace(DAY, ' ');
  const [clock = '', said, hour, minute, half, lastHour, lastMinute, lastHalf] = CLOCK.exec(undated) ?? [];
  // A bare number may be anything, and "3–5" may be players.
  const isClock = said || minute || half || lastMinute || lastHalf || (hour && days.length > 0) || Number(hour) > 8;
  const day = days.join(' ').toLowerCase();
  if (!isClock || Number(hour) > 24) return { day, slot, rest: undated };
  // In "2–5 pm" and "11–2 pm", the start is the one that comes before the end.
  const isAfternoon = half ? /p/i.test(half) : /p/i.test(lastHalf ?? '') && Number(hour) % 12 <= Number(lastHour) % 12;
  const hours = half || lastHalf ? (Number(hour) % 12) + (isAfternoon ? 12 : 0) : Number(hour);
  return { day, slot, minutes: hours * 60 + Number(minute ?? 0), rest: undated.replace(clock, ' ') };
}

/** Whether the text says when, and nothing else. */
export function isWhen(text: string): boolean {
  if (text.length > 80) return false;
  const { day, slot, minutes, rest } = readWhen(text);
  return INSTANT.test(text) || ((!!day || !!slot || minutes !== undefined) && !/[\p{L}\d]/u.test(rest));
}

export const hasDay = (text: string): boolean => readWhen(text).day !== '';

/** Whether it says more than the day. */
export function isTime(text: string): boolean {
  const { slot, minutes } = readWhen(text);
  return !!slot || minutes !== undefined;
}

/** Tables that start together are one slot. Days come in the order that they are first named, unless they are ISO dates. */
export function inSlots<Line extends Timed>(
  lines: readonly Line[],
  formatTime: (time: number, withDay: boolean) => string,
): { line: Line; slot: number; when: string }[] {
  const seen = new Map<string, number>();
  const turnOf = (name: string): number => seen.get(name) ?? seen.set(name, seen.size).size - 1;
  const read = lines.map((line) => {
    const { slot = '', day = '', time = '', end = '' } = line;
    const start = INSTANT.test(time) ? Date.parse(time) : Number.NaN;
    const isNumbered = /^\d+$/.test(slot);
    if (!Number.isNaN(start)) {
      const times = [start, Date.parse(end)].flatMap((one, at) => (Number.isNaN(one) ? [] : formatTime(one, at === 0)));
      return { line, when: times.join('–'), order: isNumbered ? [Number(slot), 0] : [0, start] };
    }
    const until = end.replace(/^.*\d{4}\S*[ T](?=\d\d?[:.]\d\d)/, '');
    const when = [isNumbered ? '' : slot, day, [time, until].filter(Boolean).join('–')]
      .filter(Boolean)
      .join(' ')
      .replace(/(\d\d?:\d\d):00/g, '$1');
    const reading = readWhen(
      [isNumbered ? '' : slot, day, /^\d\d?$/.test(time) ? `${time}:00` : time].join(' ').slice(0, 200),
    );
    const iso = /\d{4}-\d\d-\d\d/.exec(reading.day)?.[0];
    const dayOrder = iso ? Date.parse(iso) || 0 : turnOf(`day ${day.toLowerCase() || reading.day}`);
    // A slot that is named holds all its tables, whenever each starts.
    const name = (isNumbered ? '' : slot || reading.slot || (reading.minutes === undefined ? when : '')).toLowerCase();
    const order =
      isNumbered && !(day || reading.day)
        ? [0, Number(slot)]
        : [dayOrder, isNumbered ? Number(slot) : name ? turnOf(`${reading.day} ${name}`) : (reading.minutes ?? 0)];
    return { line, when, order };
  });
  const sorted = read.toSorted(({ order: [a = 0, b = 0] }, { order: [c = 0, d = 0] }) => a - c || b - d);
  const slots = new Map([...new Set(sorted.map(({ order }) => order.join()))].map((key, at) => [key, at + 1]));
  return sorted.map(({ line, when, order }) => ({ line, when, slot: slots.get(order.join()) ?? 1 }));
}
