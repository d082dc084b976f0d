import Papa from 'papaparse';
import { say } from '../../log/message.ts';
import { plainWords, withoutWikiLinks } from '../../table/markdown.ts';
import { CSV_EXPORT_HEADER } from '../export.ts';
import { type Block, blocksOf, hasNumber } from './blocks.ts';
import { type Cells, columnOf, filledCount, isHeader, isNumber, knownWords } from './columns.ts';
import { countOf, type Found, isBlank, type Line, linesOf, type Reader, startsLower } from './found.ts';
import { readBlock } from './grid.ts';
import { PAIR } from './ranges.ts';

// In order of trust: a comma is likely to be only punctuation, and a colon is unless a header says otherwise.
const SEPARATORS = ['\t', ';', '|', ',', ':'];
// "1,000 rats", or "3,4 Fog" for a roll of either.
const COMMA_IN_NUMBER = new RegExp(`^(\\d{1,3},\\d{3}|${PAIR}) `);
const SAMPLE_LINES = 80;
const NO_SEPARATOR = '\u001f';

function parse(text: string, separator: string): Cells[] {
  const config = { delimiter: separator, newline: '\n' } as const;
  // Papa Parse sees a quote only directly after the separator. Mend that where every separator has its space.
  const top = text.slice(0, 5000).split('\n');
  const first = top.find((line) => line.includes(separator))?.replace(/"[^"]*"/g, '') ?? '';
  const spaced = separator !== '\t' && !first.replaceAll(`${separator} `, '').includes(separator);
  const source = spaced ? text.replace(/"[^"]*"?|([,;|]) +(?=")/g, (match, mark) => mark ?? match) : text;
  const sound = (part: string): string[][] | undefined => {
    const { data, errors } = Papa.parse(part, config);
    return errors.length === 0 ? data : undefined;
  };
  const whole = hasStrayQuote(source, separator) ? undefined : sound(source);
  // A row such as `"Halt!" she cries` would swallow those below it, so then each line stands alone.
  if (!whole)
    return linesOf(source).map(({ at, text: line }) => ({
      at,
      cells: (!hasStrayQuote(line, separator) && sound(line)?.[0]) || line.split(separator),
    }));
  let at = 1;
  return whole.map((cells) => {
    const row = { at, cells };
    at += cells.join('').split('\n').length;
    return row;
  });
}

/** Papa Parse takes quadratic time over quotes that close no cell, so they are found before it sees them. */
function hasStrayQuote(text: string, separator: string): boolean {
  const ends = (index: number): boolean =>
    index < 0 || index >= text.length || text[index] === separator || text[index] === '\n';
  let inside = false;
  for (let index = text.indexOf('"'); index >= 0; index = text.indexOf('"', index + 1)) {
    if (!inside) inside = ends(index - 1);
    else if (text[index + 1] === '"') index++;
    else {
      while (text[index + 1] === ' ') index++;
      if (!ends(index + 1)) return true;
      inside = false;
    }
  }
  return inside;
}

const inWords = ({ at, cells }: Cells): Cells => ({ at, cells: cells.map(plainWords) });

/** How well a separator explains the first lines: 0 where it is only punctuation. */
function scoreOf(sample: string, separator: string): number {
  const rows = parse(sample, separator)
    .filter((row) => filledCount(row) > 0)
    .map(inWords);
  const split = rows.filter(({ cells }) => cells.length > 1);
  // Prose has a space after its commas and semicolons, and a spreadsheet does not.
  const tight = separator === '\t' || split.every(({ cells }) => cells.slice(1).every((cell) => !/^ \S/.test(cell)));
  const header = rows.slice(0, 15).find(isHeader);
  const inNumber = ({ cells }: Cells): boolean => separator === ',' && COMMA_IN_NUMBER.test(cells.join(','));
  const paired = split.filter((row) => filledCount(row) > 1 && (header || !inNumber(row)));
  const even = rows.every(({ cells }) => cells.length > 1 && cells.length === rows[0]?.cells.length);
  // In "Arrows, 20" the number is part of the entry, unless every line has one.
  const places =
    tight || header || separator === '|' || (even && rows.length > 2 && rows.every(hasNumber))
      ? [0, 1, 2, 3, 4, 5]
      : [0];
  const numbers = Math.max(...places.map((index) => countOf(columnOf(paired, index), isNumber)));

  if (header) {
    const below = rows.slice(rows.indexOf(header) + 1);
    const filled = countOf(below, ({ cells }) => cells.length > 1) * 3 >= below.length;
    const borneOut =
      below.length > 0 &&
      (tight || numbers * 2 >= below.length || (even && header === rows[0] && !header.cells.some(startsLower)));
    if (filled && ((borneOut && separator !== ':') || knownWords(header) > 1)) return 3 + split.length / rows.length;
  }
  if (separator === ':') return 0;
  // In "1-3 Rats,12", the comma is not what parts the number from the words.
  const isLed = ({ cells: [first = ''] }: Cells): boolean =>
    /^\d[\d\p{Pd}]{0,9}[.):]? \S/u.test(first) && !isNumber(first);
  if (separator !== '\t' && countOf(rows, isLed) * 2 > rows.length) return 0;
  if (numbers >= Math.min(2, rows.length) && numbers * (separator === '\t' ? 3 : 2) >= rows.length)
    return 2 + numbers / rows.length;

  const bulleted = rows.every(({ cells: [first = ''] }) => /^([^\p{L}\d]|o|\w[.)])$/u.test(first));
  return even && tight && countOf(rows, (row) => !inNumber(row)) > 1 && !bulleted ? 1 : 0;
}

/** "2,Salt, stolen from a tomb": a separator that nobody quoted belongs to the last column's words. */
function mendOverflow(block: Block, separator: string): Block {
  const rows = block.rows.filter((row) => filledCount(row) > 1);
  const loose =
    separator !== '\t' &&
    rows.every(({ cells }) => isNumber(cells[0] ?? '') && !isNumber(cells.at(-1) ?? '')) &&
    rows.some(({ cells }) => /^ \S/.test(cells[2] ?? '') && !isNumber(cells[1] ?? ''));
  const width = block.header?.cells.length ?? (loose ? 2 : Infinity);
  if (separator === '\t' || isBlank(block.header?.cells.at(-1) ?? 'none')) return block;
  const wordsFirst =
    block.header && rows.every(({ cells }) => isNumber(cells.at(-1) ?? '') && !isNumber(cells[0] ?? ''));
  const mend = ({ at, cells: all }: Cells): Cells => {
    const cells = all.slice(0, Math.max(width, all.findLastIndex((cell) => !isBlank(cell)) + 1));
    const extra = cells.length - width;
    const from = wordsFirst ? 0 : width - 1;
    return {
      at,
      cells: extra > 0 ? cells.toSpliced(from, extra + 1, cells.slice(from, from + extra + 1).join(separator)) : cells,
    };
  };
  return { ...block, rows: block.rows.map(mend) };
}

/** Reads CSV and its kin; null where no separator makes columns of the text. */
export function readDelimited(text: string, reader: Reader): Found | null {
  const hint = /^"?sep=(.)"?[^\S\n]*(?=\n)/i.exec(text);
  const body = text.slice(hint?.[0].length ?? 0);
  const sample = withoutWikiLinks(body.slice(0, 100_000))
    .split('\n')
    .filter((line) => /[^\s,;]/.test(line))
    .slice(0, SAMPLE_LINES)
    .join('\n');
  const scores = SEPARATORS.map((separator) => (sample.includes(separator) ? scoreOf(sample, separator) : 0));
  const best = Math.max(...scores);
  const own = CSV_EXPORT_HEADER.exec(text)?.[1];
  const separator = own ?? hint?.[1] ?? (best > 0 ? SEPARATORS[scores.indexOf(best)] : undefined);
  if (!separator) return null;
  // Our own export holds no markup.
  const grid = own ? parse(body, separator) : parse(withoutWikiLinks(body), separator).map(inWords);
  const blocks = blocksOf(grid).map((block) => mendOverflow(block, separator));
  return { format: say('import.format.sheet'), tables: blocks.flatMap((block) => readBlock(block, reader)) };
}

/** A sheet of one column quotes just the cells that hold a separator, a quote or a line break. Speech is quoted anyhow. */
export function oneColumn(text: string): Line[] {
  const quoted = text.match(/^"(?:[^"]|""){0,2000}"$/gm) ?? [];
  const isSheet = quoted.length > 0 && (quoted.every((cell) => /[,;\n]|.".+/.test(cell)) || !/^[^"\n]/m.test(text));
  if (!isSheet) return linesOf(text);
  return parse(text, NO_SEPARATOR).map(({ at, cells }) => ({ at, text: cells.join(' ').replaceAll('\n', ' ') }));
}
