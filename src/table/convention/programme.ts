// A convention's programme: a typed list, a spreadsheet, or the JSON that Konsti serves.
import Papa from 'papaparse';
import * as v from 'valibot';
import { LIMITS } from '../../log/fields.ts';
import { type Message, say } from '../../log/message.ts';
import { pastedLines } from '../pasted.ts';
import { type Chosen, columnLabel, type Part, roleHeaded, rolesWith } from '../roles.ts';
import { MOST_SEATS } from './events.ts';
import { type ListLine, readList, seatsIn } from './programme-list.ts';
import { inSlots, isTime, isWhen } from './programme-times.ts';
import type { Listing } from './state.ts';

const HEADINGS = {
  slot: /^(slot|round|block|time ?slot|session|kierros|slotti|blokki)( (no|number|#))?$/,
  day: /^(day|date|weekday|start date|päivä|pvm|päivämäärä|viikonpäivä)$/,
  end: /^(end|ends|to|until|finish|end ?time|end date ?(& )?time|loppu|loppuu|päättyy|lopetus|loppuaika|päättymisaika)$/,
  time: /^(time|times|when|from|start|starts|begins|start ?time|start date ?(& )?time|aika|klo|kello|kellonaika|alku|alkaa|aloitus|alkuaika|alkamisaika)$/,
  seats:
    /^((max|maximum|number of|no of|#) )?(seats|players|attendance|capacity|places|spots|spaces|size)( max)?$|^(max|paikat|paikkoja|paikkamäärä|pelaajia|pelaajat|pelaajamäärä)$/,
  name: /^((game|event|table|scenario|session) )?(name|title)$|^(game|event|scenario|adventure|nimi|otsikko|peli|pelin nimi|skenaario)$/,
  place: /^(place|location|room|where|venue|area|hall|table( (no|number|#))?|paikka|tila|huone|sali|sijainti|pöytä)$/,
  pitch:
    /^((short|long) )?(pitch|description|blurb|summary|about|synopsis|premise)$|^(kuvaus|lyhyt kuvaus|esittely|pelikuvaus)$/,
};

export type ProgrammeRole = keyof typeof HEADINGS | 'ignore';
const ROLES: readonly ProgrammeRole[] = ['name', 'slot', 'day', 'time', 'end', 'place', 'seats', 'pitch', 'ignore'];

export interface ProgrammeItem {
  name: string;
  /** From 1, among this programme's. */
  slot: number;
  listing: Listing;
  /** The game that it is for, where the file says. */
  system?: string;
}

export interface Programme {
  items: ProgrammeItem[];
  columns: Part<ProgrammeRole>[];
  /** Lines that made no table, or lost something on the way. */
  notes: Message[];
}

export interface ProgrammeOptions {
  roles?: Chosen<ProgrammeRole>;
  /** Words a moment for people: "Sat 14:00". */
  formatTime(time: number, withDay: boolean): string;
}

const MOST_LINES = 20_000;
const optional = v.fallback(v.string(), '');
const KonstiItem = v.object({
  title: v.string(),
  startTime: v.string(),
  ...{ endTime: optional, location: optional, shortDescription: optional, description: optional },
  ...{ programType: optional, gameSystem: optional, state: optional },
  maxAttendance: v.fallback(v.union([v.number(), v.string()]), 0),
});

/** The items may be the whole file, or under a key, and each may be wrapped with its sign-ups. */
function itemsIn(value: unknown, depth = 0): v.InferOutput<typeof KonstiItem>[] {
  const item = v.safeParse(KonstiItem, value);
  if (item.success) return [item.output];
  const inner = typeof value === 'object' && value !== null && depth < 4 ? Object.values(value) : [];
  return inner.flatMap((one) => itemsIn(one, depth + 1));
}

function readKonsti(json: unknown): (ListLine & { system: string })[] {
  const all = itemsIn(json).filter(({ state }) => state !== 'cancelled');
  const games = all.filter(({ programType }) => /rpg/i.test(programType));
  return (games.length > 0 ? games : all).map((item, at) => ({
    ...{ at: at + 1, name: item.title, time: item.startTime, end: item.endTime, place: item.location },
    ...{ seats: `${item.maxAttendance}`, pitch: item.shortDescription || item.description, system: item.gameSystem },
  }));
}

const rolesIn = (cells: readonly string[]): ProgrammeRole[] =>
  cells.map((cell) => roleHeaded(HEADINGS, cell) ?? 'ignore');

const isHeader = (cells: readonly string[]): boolean => new Set(rolesIn(cells).concat('ignore')).size > 2;

/** For a sheet with no headings, by what most of a column's cells look like. */
function guessRoles(columns: string[][]): ProgrammeRole[] {
  const words: ProgrammeRole[] = ['name', 'place', 'pitch'];
  const times: ProgrammeRole[] = ['time', 'end'];
  return columns.map((cells, at) => {
    const mostly = (test: (cell: string) => boolean): boolean => cells.filter(test).length * 2 > cells.length;
    if (cells.length === 0) return 'ignore';
    if (mostly((cell) => /^\d{1,2}$/.test(cell))) return at === 0 ? 'slot' : 'seats';
    if (mostly((cell) => isWhen(cell) && isTime(cell))) return times.shift() ?? 'ignore';
    if (mostly(isWhen)) return 'day';
    if (mostly((cell) => seatsIn(cell) !== undefined && cell.length < 16)) return 'seats';
    if (words[0] === 'place' && mostly((cell) => cell.length > 30)) return words.splice(1, 1)[0] ?? 'ignore';
    return words.shift() ?? 'ignore';
  });
}

/** Null for text that is not in columns. */
function readSheet(
  text: string,
  chosen?: Chosen<ProgrammeRole>,
): (Pick<Programme, 'columns'> & { lines: ListLine[] }) | null {
  const top = text.split('\n', 30);
  const marks = ['\t', ';', '|', ','];
  const headed = marks.find((mark) => top.some((line) => isHeader(line.replaceAll('"', '').split(mark))));
  const filled = top.filter((line) => line.trim());
  // A list has commas too, but with a space after them.
  const even = marks.find((mark) =>
    filled.every(
      (line) => line.includes(mark) && (mark === '\t' || !line.replace(/"[^"]*"/g, '').includes(`${mark} `)),
    ),
  );
  const delimiter = headed ?? even;
  if (!delimiter) return null;
  const source = delimiter === '\t' ? text : text.replace(/"[^"]*"|([,;|]) +(?=")/g, (match, mark) => mark ?? match);
  const parsed = Papa.parse(source, { delimiter, newline: '\n' });
  // A stray quote would swallow the rows below it.
  const cells = parsed.errors.length > 0 ? text.split('\n').map((line) => line.split(delimiter)) : parsed.data;
  const rows = cells
    .map((row, at) => ({ at: at + 1, cells: row.map((cell) => cell.replace(/\s+/g, ' ').trim()) }))
    .filter(({ cells }) => cells.some((cell) => /[^\s:-]/.test(cell)));
  const header = rows.find(({ cells }) => isHeader(cells));
  const body = rows
    .slice(header ? rows.indexOf(header) + 1 : 0)
    .filter(({ cells }) => cells.join() !== header?.cells.join());
  const width = Math.min(60, Math.max(header?.cells.length ?? 0, ...body.map(({ cells }) => cells.length)));
  const byColumn = Array.from({ length: width }, (_, at) => body.flatMap(({ cells }) => cells[at] || []));
  const guessed = header ? rolesIn(header.cells) : guessRoles(byColumn);
  // Where there is no title, a table goes by what the sheet calls it.
  if (!guessed.includes('name') && guessed.includes('place')) guessed[guessed.indexOf('place')] = 'name';
  const guesses = byColumn.map((column, at) => ({
    label: columnLabel(header?.cells[at], column),
    role: guessed[at] ?? 'ignore',
  }));
  const columns = rolesWith(chosen).columns(guesses, ROLES, (role) =>
    role === 'place' || role === 'ignore' ? [] : [role],
  );

  let above: Partial<ListLine> = {};
  const lines = body.flatMap(({ at, cells }): ListLine | [] => {
    const under = (role: ProgrammeRole): string[] =>
      columns.flatMap((part, index) => (part.role === role && cells[index]) || []);
    const [first = '', second] = cells.filter(Boolean);
    if (/^(totals?|yhteensä):?$/i.test(first)) return [];
    if (second === undefined && isWhen(first)) {
      above = isTime(first) ? { ...above, time: first, end: '' } : { day: first };
      return [];
    }
    const [[slot], [day], [time], [end]] = [under('slot'), under('day'), under('time'), under('end')];
    // A merged cell is written once, in its first row.
    above = {
      slot: slot ?? above.slot,
      day: day ?? above.day,
      time: time ?? above.time,
      end: time ? end : (end ?? above.end),
    };
    const [[name], [seats], [pitch]] = [under('name'), under('seats'), under('pitch')];
    return { ...above, at, name, place: under('place').join(', '), seats, pitch };
  });
  return { lines, columns: columns.filter((_, at) => byColumn[at]?.length) };
}

function cut(text = '', limit: number): string {
  const tidy = text.replace(/\s+/g, ' ').trim();
  return tidy.length > limit ? `${tidy.slice(0, limit - 1).replace(/\s\S*$|\p{Surrogate}$/u, '')}…` : tidy;
}

/** As much as a poster has room for. */
const PITCH_LENGTH = 400;

export function readProgramme(
  pasted: string,
  { roles, formatTime }: ProgrammeOptions,
): Programme | { refusal: Message } {
  const all = pastedLines(pasted.replace(/[\u00a0\u2009\u202f]/g, ' ').replace(/^```\w*\s*?$/gm, ''));
  const text = all.join('\n').replace(/^"?sep=."?\n/i, '\n');
  let read: { lines: (ListLine & { system?: string })[]; columns: Programme['columns'] };
  if (/^\s*(\{|\[\s*[{\]])|"startTime" ?:/.test(text)) {
    try {
      read = { lines: readKonsti(JSON.parse(text.trim())), columns: [] };
    } catch {
      return { refusal: say('programme.bad-json') };
    }
  } else if (all.length > MOST_LINES) return { refusal: say('programme.too-long', { most: MOST_LINES }) };
  else read = readSheet(text, roles) ?? { lines: readList(all), columns: [] };

  const notes: Message[] = [];
  const named = read.lines.filter(({ at, name }) => name?.trim() || !notes.push(say('programme.no-name', { at })));
  const items = inSlots(named, formatTime).map(({ line, slot, when }): ProgrammeItem => {
    const seats = seatsIn(line.seats ?? '') ?? 0;
    if (line.seats && (seatsIn(line.seats) === undefined || seats > MOST_SEATS))
      notes.push(say('programme.no-seats', { at: line.at, seats: cut(line.seats, 40) }));
    const listing = {
      when: cut(when, LIMITS.name),
      place: cut(line.place, LIMITS.name),
      pitch: cut(line.pitch, PITCH_LENGTH),
      seats: seats > MOST_SEATS ? 0 : seats,
    };
    return { name: cut(line.name, LIMITS.name), slot, listing, ...(line.system && { system: line.system }) };
  });
  return items.length > 0 || read.columns.length > 0
    ? { items, columns: read.columns, notes }
    : { refusal: say('programme.empty') };
}
