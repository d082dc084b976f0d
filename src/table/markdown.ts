// Markdown, as marked's lexer reads it. Only what is fetched after the game may import this: marked is large.
import { Lexer, type Token, Tokenizer, type Tokens } from 'marked';
import { type Line, pastedLines } from './pasted.ts';

/** A row of a table. `titled` is set where it is written as a header, or all in bold. */
export interface Cells {
  at: number;
  cells: string[];
  titled?: boolean;
}

/** What stands under one heading: its tables, and its other lines as they were written. */
interface Section {
  heading?: Line;
  grids: Cells[][];
  lines: Line[];
}

/** The lexer's time and stack grow with a line's length and its marks. */
const LONGEST_LINE = 4000;
export const MOST_MARKS = 200;
const MOST_COLUMNS = 60;

/** `[[Page|words]]` shows its words. Categories and pictures show nothing. */
export const withoutWikiLinks = (text: string): string =>
  text.replace(/(!?)\[\[([^[\]]*)\]\]/g, (_link, before: string, inside: string) =>
    /^(category|file|image):|\.(png|jpe?g|gif|webp|svg)\b/i.test(inside)
      ? ''
      : before + inside.slice(inside.lastIndexOf('|') + 1).replace(/(?<=.)#\S.*/, ''),
  );

/** The stars of "2d6*10 or 1d4*100" multiply, and "[beast](s)" is no link. */
export const isLiteral = ({ type, raw }: Token, before?: Token): boolean =>
  type === 'html' || (type === 'em' ? /\d$/.test(before?.raw ?? '') : /\]\(e?s\)$/.test(raw));

const wordsOf = (tokens: Token[]): string =>
  tokens
    .map((token, index) => {
      if (isLiteral(token, tokens[index - 1])) return token.raw;
      const { tokens: inner, text = ' ' } = token as Tokens.Generic;
      return inner ? wordsOf(inner) : text;
    })
    .join('');

/** One line's words, without emphasis, links and escapes. HTML stays as it was written. */
export function plainWords(markdown: string): string {
  const marks = markdown.length > LONGEST_LINE ? null : markdown.match(/[*_~`\\[]/g);
  if (!marks || marks.length > MOST_MARKS) return markdown;
  // People end bold where Markdown does not let them, as in "**1.**Fog".
  return wordsOf(Lexer.lexInline(withoutWikiLinks(markdown))).replace(/\*\*([^\s*][^*]*)\*\*/g, '$1');
}

/** The same for a whole paste, whose indents and bullets stay. */
export const withoutMarkup = (text: string): string => pastedLines(text).map(plainWords).join('\n');

export const isBold = (markdown: string): boolean => /^\s*(\*\*|__)[^*_]+\1:?\s*$/.test(markdown);

export const isDivider = (text = ''): boolean => /^[\s>|:+-]+$/.test(text) && text.includes('|') && text.includes('-');

/**
 * The lexer wants a table set apart and a divider as wide as its header, and drops the cells that stick out.
 * People draw tables more freely, so each is redrawn.
 */
function withTablesSquared(lines: Line[]): Line[] {
  const squared: Line[] = [];
  for (let index = 0; index < lines.length; index++) {
    const first = lines[index] as Line;
    if (!first.text.includes('|') || !isDivider(lines[index + 1]?.text)) {
      squared.push(first);
      continue;
    }
    const rows: Line[] = [];
    for (; /\||^\+-/.test(lines[index]?.text ?? ''); index++) {
      const { at, text } = lines[index] as Line;
      const row = withoutWikiLinks(text.trim()).replace(/^[\s>]*\||(?<!\\)\|$/g, '');
      if (rows.length === 0 || !(isDivider(text) || text.startsWith('+-'))) rows.push({ at, text: `|${row} |` });
    }
    index--;
    const widthOf = ({ text }: Line): number => Math.min(text.split('|').length - 2, MOST_COLUMNS);
    const width = rows.reduce((most, row) => Math.max(most, widthOf(row)), 1);
    const [{ at, text }, ...body] = rows as [Line, ...Line[]];
    const header = text.split(/(?<!\\)\|/).concat(Array(width).fill(' '));
    const top = ['', `${header.slice(0, width + 1).join('|')}|`, `|${'-|'.repeat(width)}`];
    for (const line of [...top.map((own) => ({ at, text: own })), ...body, { at, text: '' }]) squared.push(line);
  }
  return squared;
}

/** In place of one of the tokenizer's rules, it leaves that markup as text. */
export const skip = (): undefined => undefined;

/** Lists, quotes and the like stay lines, since their readers forgive more than Markdown does. */
const flat = (): Tokenizer =>
  Object.assign(new Tokenizer(), { list: skip, blockquote: skip, def: skip, html: skip, fences: skip });

const cellsOf = (cells: Tokens.TableCell[], at: number, isHeader: boolean): Cells => ({
  at,
  cells: cells.map(({ text }) => plainWords(text)),
  titled: isHeader || cells.every(({ text }) => !text || isBold(text)),
});

export function sectionsOf(written: Line[]): Section[] {
  const lines = withTablesSquared(written);
  const source = lines.map(({ text }) => text).join('\n');
  let section: Section = { grids: [], lines: [] };
  const sections = [section];
  let [offset, index] = [0, 0];
  const takeUntil = (end: number): Line[] => {
    const from = index;
    while (index < lines.length && offset < end) offset += (lines[index++] as Line).text.length + 1;
    return lines.slice(from, index);
  };
  for (const token of new Lexer({ gfm: true, tokenizer: flat() }).blockTokens(source, [])) {
    // A rule under a run of lines ends a list, and makes no heading of it.
    if (token.type !== 'table' && (token.type !== 'heading' || token.text.includes('\n'))) continue;
    const raw = token.raw.trimEnd();
    const start = source.indexOf(raw, offset);
    for (const line of takeUntil(start)) section.lines.push(line);
    const own = takeUntil(start + raw.length).map(({ at }) => at);
    const [at = 1] = own;
    if (token.type === 'heading') {
      section = { heading: { at, text: plainWords(token.text) }, grids: [], lines: [] };
      sections.push(section);
    } else {
      const { header, rows } = token as Tokens.Table;
      section.grids.push([cellsOf(header, at, true), ...rows.map((row, n) => cellsOf(row, own[n + 2] ?? at, false))]);
    }
  }
  for (const line of takeUntil(Infinity)) section.lines.push(line);
  return sections;
}
