import { tableUnder } from './book.ts';
import { suitHeaded } from './card-labels.ts';
import { headsSentences, roleOf } from './columns.ts';
import { countOf, type FoundTable, type Line, leaveOut, type Reader } from './found.ts';
import { diceIn, isDiceHeader } from './ranges.ts';
import { unwrap } from './wrapped.ts';

const rowsAnnounced = (text = ''): number | undefined => {
  const dice = diceIn(text)?.dice;
  return dice?.ways([dice.min, dice.max]);
};

const opensParagraph = (lines: Line[], index: number): boolean =>
  (lines[index]?.at ?? Infinity) > (lines[index - 1]?.at ?? -1) + 1;

/** How many lines at the top of a plain list are its title and header. */
function headLength(lines: Line[], isSheet: boolean): number {
  const header = lines.slice(0, 3).findIndex(({ text }) => isDiceHeader(text));
  const text = lines[header]?.text ?? '';
  const countsTheRest = rowsAnnounced(text) === lines.length - header - 1;
  const onlyOne =
    header === 0 && /^\s*(roll\b|d[\d%])|\)\s*$/i.test(text) && countOf(lines, (line) => diceIn(line.text)) === 1;
  if (countsTheRest || onlyOne || diceIn(text)?.rest === '') return header + 1;
  const named = lines.slice(0, 3).findIndex((line) => /^\s*(results?|entry|entries|text)\s*$/i.test(line.text));
  const [first, ...below] = lines.map((line) => line.text.trim());
  const gaps = [...lines.keys()].filter((index) => index > 0 && opensParagraph(lines, index));
  const setApart = isSheet || gaps.join() === '1';
  return named + 1 || (first?.endsWith(':') || (setApart && headsSentences(first ?? '', below)) ? 1 : 0);
}

const isLabel = (text = ''): boolean => text.length <= 100 && /:\**\s*$/.test(text);
const isBold = (text = ''): boolean => /^\s*\*\*[^*]+\*\*\s*$/.test(text);
const namesDice = (text = ''): boolean =>
  /^[\s*]*(roll\b|1?[dwt][\d%])|[dwt][\d%]+[)\]]\s*$/i.test(text) && !!diceIn(text);

/** The places of lines that head a list: "People:", a suit, a bold line, or dice that count the lines below. */
function headingsIn(lines: Line[]): number[] {
  const textAt = (index: number): string | undefined => lines[index]?.text;
  const isSpaced = countOf(lines, (_, index) => opensParagraph(lines, index)) * 2 > lines.length + 1;
  const bySuits = countOf(lines, ({ text }) => text.length < 12 && suitHeaded(text) !== undefined) > 1;
  const found: number[] = [];
  for (const [index, { text }] of lines.slice(0, -1).entries()) {
    const next = textAt(index + 1);
    const end = index + 1 + (namesDice(text) ? (rowsAnnounced(text) ?? 0) : 0);
    const counts =
      end > index + 2 &&
      (end === lines.length ||
        (end < lines.length && (namesDice(textAt(end)) || (!isSpaced && opensParagraph(lines, end)))));
    // "d6 goblins" is an entry, unless it stands where a list starts.
    const last = found.at(-1);
    const filled = last === undefined ? index < 2 : index - last - 1 === rowsAnnounced(textAt(last));
    const apart = !isSpaced && opensParagraph(lines, index);
    const byDice =
      namesDice(text) &&
      !namesDice(next) &&
      (counts ? filled || apart : isDiceHeader(text) && (apart || (filled && index > 1)));
    const bySuit = bySuits && text.length < 12 && suitHeaded(text) !== undefined && suitHeaded(next) === undefined;
    if (byDice || bySuit || (isLabel(text) && !isLabel(next)) || (isBold(text) && !isBold(next))) found.push(index);
  }
  return found;
}

function tableOf(lines: Line[], head: number, reader: Reader): FoundTable {
  const above = lines.slice(0, head).map(({ at, text }) => ({ at, text: text.replaceAll('**', '') }));
  const named = above.filter(({ text }) => roleOf(text) !== 'text');
  const table = tableUnder(named, lines[0]?.at ?? 1, reader);
  for (const line of above.slice(0, 1))
    reader.notes.push({ at: line.at, text: 'This line was read as a heading, not as a row.', line: line.text });
  // Once the die's rows are all there, a new paragraph is talk about the table.
  const full = head + (rowsAnnounced(table.dice?.label) ?? Infinity);
  const isEven = lines.slice(head + 1, full).every((_, index) => !opensParagraph(lines, head + 1 + index));
  const end = isEven && opensParagraph(lines, full) ? full : lines.length;
  for (const line of lines.slice(end)) leaveOut(reader, line);
  const name = table.name || named.at(-1)?.text.trim().replace(/:$/, '');
  return {
    ...table,
    name: table.dice ? table.name : name,
    rows: lines.slice(head, end).map((line) => ({ at: line.at, text: unwrap([line], reader) })),
  };
}

/** One entry a line, as one table or as several under headings. The lines are not blank. */
export function readPlain(lines: Line[], reader: Reader, isSheet: boolean): FoundTable[] {
  const headings = headingsIn(lines);
  const [first = Infinity] = headings;
  if (first > 1 && headings.length < 2)
    return [tableOf(lines, lines.length > 1 ? Math.min(headLength(lines, isSheet), lines.length - 1) : 0, reader)];
  // A line alone over the first heading is a title, and more are a list of their own.
  if (first === 1 && headings.length === 1) return [tableOf(lines, 2, reader)];
  if (first === 1) leaveOut(reader, lines[0] as Line);
  return [
    ...(first > 1 ? [tableOf(lines.slice(0, first), 0, reader)] : []),
    ...headings.map((start, place) => tableOf(lines.slice(start, headings[place + 1]), 1, reader)),
  ];
}
