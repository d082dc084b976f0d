import { readItems, tableUnder } from './book.ts';
import { headsSentences, roleOf } from './columns.ts';
import { countOf, type Found, isBlank, type Line, type Reader, startsLower } from './found.ts';
import { rowLeads } from './leads.ts';
import { diceIn } from './ranges.ts';
import { unwrap } from './wrapped.ts';

// Word's bullets paste as letters from the private use area.
const BULLET = /^\s*(?:[•◦▪▫‣⁃●○■□◆◇♦❖►▸▶➢➤✦★☐·\uf0a7\uf0b7\uf0d8]\s*|(?:[-–—*+>]|\*\*|o(?=\t))\s+(?:\[[ xX]\]\s+)?)/;
const TIGHT_BULLET = /^\s*[-*](?=[\p{L}"“[])/u;
const LETTER = /^\s*\(?(?:[a-z]|[ivx]{1,5})[.)]\s+/i;
const RULE = /^\s*[-=_*─━]{3}[-=_*─━\s]*$/;

/** Whether a line announces a table, as "d20 Omen" does and "2d6 goblins" does not. */
export function isDiceHeader(text: string): boolean {
  const rest = diceIn(text)?.rest;
  return (
    rest !== undefined &&
    !/^\p{Ll}/u.test(rest) &&
    /^\s*(roll\b|\(?\d{0,2}[dwt][\d%])|[dwt][\d%]+[)\]]?:?\s*$/i.test(text)
  );
}

/** How many lines at the top of a plain list are its title and header. */
function headLength(lines: Line[], isSheet: boolean): number {
  const header = lines.slice(0, 3).findIndex(({ text }) => isDiceHeader(text));
  const text = lines[header]?.text ?? '';
  const dice = diceIn(text)?.dice;
  const countsTheRest = dice && dice.ways([dice.min, dice.max]) === lines.length - header - 1;
  const onlyOne =
    header === 0 && /^\s*(roll\b|d[\d%])|\)\s*$/i.test(text) && countOf(lines, (line) => diceIn(line.text)) === 1;
  if (countsTheRest || onlyOne || diceIn(text)?.rest === '') return header + 1;
  const named = lines.slice(0, 3).findIndex((line) => /^\s*(results?|entry|entries|text)\s*$/i.test(line.text));
  const [first, ...below] = lines.map((line) => line.text.trim());
  const gaps = lines.flatMap(({ at }, index) => (at > (lines[index - 1]?.at ?? at) + 1 ? [index] : []));
  const setApart = isSheet || gaps.join() === '1';
  return named + 1 || (first?.endsWith(':') || (setApart && headsSentences(first ?? '', below)) ? 1 : 0);
}

export const eachLine = (lines: Line[]): Found => ({
  format: 'one entry a line',
  tables: [{ at: 1, rows: lines.filter(({ text }) => !isBlank(text)) }],
});

function readPlain(lines: Line[], reader: Reader, isSheet: boolean): Found {
  const head = lines.length > 1 ? Math.min(headLength(lines, isSheet), lines.length - 1) : 0;
  const above = lines.slice(0, head);
  if (above[0]) reader.notes.push({ at: above[0].at, text: 'This line was read as a heading, not as a row.' });
  const table = tableUnder(
    above.filter(({ text }) => roleOf(text) !== 'text'),
    lines[0]?.at ?? 1,
    reader,
  );
  const rows = lines.slice(head).map((line) => ({ at: line.at, text: unwrap([line], reader) }));
  return { ...eachLine([]), tables: [{ ...table, rows }] };
}

function bulletOf(filled: Line[]): RegExp | undefined {
  const count = (pattern: RegExp): number => countOf(filled, ({ text }) => pattern.test(text));
  const first = filled.findIndex(({ text }) => BULLET.test(text));
  if (count(BULLET) * 2 >= filled.length || (count(BULLET) >= 2 && count(BULLET) * 4 >= filled.length && first < 3))
    return BULLET;
  if (count(TIGHT_BULLET) >= Math.max(2, filled.length - 1)) return TIGHT_BULLET;
  // "A. Smith" is a name, unless the letters run a, b or i, ii.
  const letters = filled.flatMap(({ text }) => LETTER.exec(text)?.[0].replace(/\W/g, '') ?? []);
  return /^(a b|i ii) /i.test(`${letters.slice(0, 2).join(' ')} `) && letters.length * 2 >= filled.length
    ? LETTER
    : undefined;
}

export const isList = ({ format }: Found): boolean => format !== eachLine([]).format;

/** Reads lines that are not a grid: numbered, bulleted or plain. */
export function readList(all: Line[], reader: Reader, isSheet = false): Found {
  const lines = all.map((line) => (RULE.test(line.text) ? { ...line, text: '' } : line));
  const filled = lines.filter(({ text }) => !isBlank(text));
  const bullet = bulletOf(filled);
  const withoutBullet = ({ at, text }: Line): Line => ({ at, text: bullet ? text.replace(bullet, '') : text });
  const bare = lines.map(withoutBullet);
  const header = filled.slice(0, 5).find(({ text }) => isDiceHeader(text) && !/^\s*[1-9]\d*\W/.test(text));
  const leads = rowLeads(bare, diceIn(header?.text ?? '')?.dice);
  // After a bullet, the "2" of "2 towers" is a count.
  const counts = bullet && leads.every(({ mark, range, text }) => !mark && range[0] === range[1] && startsLower(text));
  if (leads.length > 0 && !counts) return { format: 'numbered rows', tables: readItems(bare, leads, reader) };
  if (!bullet) return readPlain(filled, reader, isSheet);
  const items = filled.filter(({ text }) => bullet.test(text)).map(withoutBullet);
  return { format: 'a bulleted list', tables: readItems(lines, items, reader) };
}
