import { say } from '../../log/message.ts';
import { isBold, plainWords } from '../../table/markdown.ts';
import { columnLabel } from '../../table/roles.ts';
import { rangeLabel } from '../numbering.ts';
import { readItems } from './book.ts';
import { readCardList } from './card-list.ts';
import { COLUMN_ROLES, countOf, type Found, isBlank, type Line, type Reader, startsLower } from './found.ts';
import { leadsIn, rowLeads } from './leads.ts';
import { withNamesApart } from './name-runs.ts';
import { readPlain } from './plain-lists.ts';
import { diceIn, isDiceHeader } from './ranges.ts';

// Word's bullets paste as letters from the private use area.
const BULLET = /^\s*(?:[•◦▪▫‣⁃●○■□◆◇♦❖►▸▶➢➤✦★☐·\uf0a7\uf0b7\uf0d8]\s*|(?:[-–—*+>]|\*\*|o(?=\t))\s+(?:\[[ xX]\]\s+)?)/;
const TIGHT_BULLET = /^\s*[-*](?=[\p{L}"“[])/u;
const LETTER = /^\s*\(?(?:[a-z]|[ivx]{1,5})[.)]\s+/i;
const RULE = /^\s*[-=_*─━]{3}[-=_*─━\s]*$/;

export const eachLine = (lines: Line[]): Found => ({
  format: say('import.format.lines'),
  tables: [{ at: 1, rows: lines.filter(({ text }) => !isBlank(text)) }],
});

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

export const isList = ({ format, tables }: Found): boolean =>
  tables.some(({ rows, dice }) => rows.length > 0 && (dice || format.code !== eachLine([]).format.code));

/** Reads lines that are not a grid: numbered, bulleted or plain. */
export function readList(all: Line[], reader: Reader): Found {
  const lines = all.map(({ at, text }) => ({ at, text: RULE.test(text) ? '' : plainWords(text), bold: isBold(text) }));
  const filled = lines.filter(({ text }) => !isBlank(text));
  const bullet = bulletOf(filled);
  const withoutBullet = ({ at, text }: Line): Line => ({ at, text: bullet ? text.replace(bullet, '') : text });
  const bare = lines.map(withoutBullet);
  const cards = readCardList(bare, reader);
  if (cards) return { format: say('import.format.cards'), tables: cards };

  const header = filled.slice(0, 5).find(({ text }) => isDiceHeader(text) && !/^\s*[1-9]\d*\W/.test(text));
  const numbers = leadsIn(bare);
  const leads = rowLeads(numbers, filled.length, diceIn(header?.text ?? '')?.dice);
  // After a bullet, the "2" of "2 towers" is a count.
  const counts = bullet && leads.every(({ mark, range, text }) => !mark && range[0] === range[1] && startsLower(text));
  const guess = leads.length > 0 && !counts ? 'roll' : 'text';
  const firsts = numbers.slice(0, 4).map(({ range }) => rangeLabel(range).replace(/-?Infinity/, ''));
  const isColumn = guess === 'roll' || numbers.length * 2 > filled.length;
  const columns = isColumn ? [reader.roles.line(columnLabel('', firsts), guess, COLUMN_ROLES)] : [];
  const { role = 'text' } = columns[0] ?? {};
  const found = (format: Found['format'], tables: Found['tables']): Found => ({
    format,
    tables: tables.map((table) => ({ ...table, columns })),
  });
  if (role !== 'text') {
    const starts = role === guess ? leads : numbers.map((lead) => ({ ...lead, opens: false }));
    const tables = readItems(bare, starts, reader);
    for (const row of role === 'roll' ? [] : tables.flatMap(({ rows }) => rows))
      [row.weight, row.range] = [(role === 'weight' && Math.max(0, row.range?.[0] ?? 0)) || 1, undefined];
    return found(say('import.format.numbered'), tables);
  }
  if (bullet) {
    const items = filled.filter(({ text }) => bullet.test(text)).map(withoutBullet);
    return found(say('import.format.bullets'), readItems(lines, items, reader));
  }
  const names = withNamesApart(filled);
  return found(names ? say('import.format.names') : say('import.format.lines'), readPlain(names ?? filled, reader));
}
