import { say } from '../../log/message.ts';
import { DIE } from '../dice.ts';
import { tableUnder } from './book.ts';
import { suitHeaded } from './card-labels.ts';
import { headsSentences, roleOf } from './columns.ts';
import { countOf, type FoundTable, type Line, type Reader } from './found.ts';
import { diceIn, isDiceHeader } from './ranges.ts';
import { unwrap } from './wrapped.ts';

const rowsAnnounced = (text = ''): number | undefined => {
  const dice = diceIn(text)?.dice;
  return dice?.ways([dice.min, dice.max]);
};

const opensParagraph = (lines: Line[], index: number): boolean =>
  (lines[index]?.at ?? Infinity) > (lines[index - 1]?.at ?? -1) + 1;

/** How many lines at the top of a plain list are its title and header. */
function headLength(lines: Line[]): number {
  const header = lines.slice(0, 3).findIndex(({ text }) => isDiceHeader(text));
  const text = lines[header]?.text ?? '';
  const countsTheRest = rowsAnnounced(text) === lines.length - header - 1;
  const onlyOne =
    header === 0 && /^\s*(roll\b|d[\d%])|\)\s*$/i.test(text) && countOf(lines, (line) => diceIn(line.text)) === 1;
  if (countsTheRest || onlyOne || diceIn(text)?.rest === '') return header + 1;
  const named = lines.slice(0, 3).findIndex((line) => /^\s*(results?|entry|entries|text)\s*$/i.test(line.text));
  const [first, ...below] = lines.map((line) => line.text.trim());
  const gaps = [...lines.keys()].filter((index) => index > 0 && opensParagraph(lines, index));
  const setApart = below.length > 2 || gaps.join() === '1';
  return named + 1 || (first?.endsWith(':') || (setApart && headsSentences(first ?? '', below)) ? 1 : 0);
}

type Styled = Line & { bold?: boolean };

const isLabel = (line?: Line): boolean => !!line && line.text.length <= 100 && line.text.trimEnd().endsWith(':');
const isBold = (line?: Styled): boolean => !!line?.bold;
const DICE_FIRST_OR_LAST = new RegExp(String.raw`^\s*(roll\b|1?${DIE}[\d%])|${DIE}[\d%]+[)\]]\s*$`, 'i');
const namesDice = (text = ''): boolean => DICE_FIRST_OR_LAST.test(text) && !!diceIn(text);
const isSuit = (line?: Line): boolean => !!line && line.text.length < 12 && suitHeaded(line.text) !== undefined;

/** "d6 goblins" is an entry, unless it is written as a title over a list, or counts the lines of one. */
function diceHeadings(lines: Line[]): number[] {
  const places = [...lines.keys()].filter((index) => namesDice(lines[index]?.text));
  const [first = 0] = places;
  if (rowsAnnounced(lines[first]?.text) === lines.length - first - 1) return [first];
  const isSpaced = countOf(lines, (_, index) => opensParagraph(lines, index)) * 2 > lines.length + 1;
  const found: number[] = [];
  for (const [place, index] of places.entries()) {
    const text = lines[index]?.text ?? '';
    const room = (places[place + 1] ?? lines.length) - index - 1;
    const isTitle = isDiceHeader(text) && !/^\s*1/.test(text);
    const isPlaced = index < 2 || (isSpaced ? isTitle && /(\.\.\.|…|\?)\s*$/.test(text) : opensParagraph(lines, index));
    const counts = room === rowsAnnounced(text);
    if (room > 1 && (isPlaced || found.length > 0) && (counts || isTitle)) found.push(index);
  }
  return found;
}

/** The places of lines that head a list: dice, "People:", a suit or a bold line. */
function headingsIn(lines: Line[]): number[] {
  const byDice = new Set(diceHeadings(lines));
  const marks = [isLabel, isBold, ...(countOf(lines, isSuit) > 1 ? [isSuit] : [])];
  return [...lines.keys()]
    .slice(0, -1)
    .filter((index) => byDice.has(index) || marks.some((is) => is(lines[index]) && !is(lines[index + 1])));
}

function tableOf(lines: Line[], head: number, reader: Reader): FoundTable {
  const above = lines.slice(0, head);
  const named = above.filter(({ text }) => roleOf(text) !== 'text');
  const table = tableUnder(named, lines[0]?.at ?? 1, reader);
  for (const line of above.slice(0, 1)) reader.note(line.at, say('import.heading'), line.text);
  // Once the die's rows are all there, a new paragraph is talk about the table.
  const full = head + (rowsAnnounced(table.dice?.label) ?? Infinity);
  const isEven = lines.slice(head + 1, full).every((_, index) => !opensParagraph(lines, head + 1 + index));
  const end = isEven && opensParagraph(lines, full) ? full : lines.length;
  for (const line of lines.slice(end)) reader.leaveOut(line);
  const name = table.name || named.at(-1)?.text.trim().replace(/:$/, '');
  return {
    ...table,
    name: table.dice ? table.name : name,
    rows: lines.slice(head, end).map((line) => ({ at: line.at, text: unwrap([line], reader) })),
  };
}

/** One entry a line, as one table or as several under headings. The lines are not blank. */
export function readPlain(lines: Line[], reader: Reader): FoundTable[] {
  const headings = headingsIn(lines);
  const [first = Infinity] = headings;
  const isSure = headings.length > 1 || first === 0 || (headings.length > 0 && opensParagraph(lines, first));
  if (!isSure) return [tableOf(lines, lines.length > 1 ? Math.min(headLength(lines), lines.length - 1) : 0, reader)];
  if (first === 1 && headings.length === 1) return [tableOf(lines, 2, reader)];
  // A line or two over the first heading introduce the tables, and more are a list of their own.
  const above = lines.slice(0, first);
  const isList = first > 2 && !(headings.length > 1 && namesDice(lines[first]?.text));
  for (const line of isList ? [] : above) reader.leaveOut(line);
  return [
    ...(isList ? [tableOf(above, 0, reader)] : []),
    ...headings.map((start, place) => tableOf(lines.slice(start, headings[place + 1]), 1, reader)),
  ];
}
