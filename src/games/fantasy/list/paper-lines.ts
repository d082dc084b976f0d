// The List as people keep it: typed, pasted from a document, or copied out of a spreadsheet.
import { pastedLines } from '../../../table/pasted.ts';
import { unmarked } from './paper-marks.ts';

export interface PaperLine {
  line: number;
  character: string;
  /** Empty where the line does not say. */
  player: string;
  crossed: boolean;
}

/** Room for two names that are too long, so that such a line is still refused. */
const LONGEST_LINE = 500;

const STRIKE = /~+([^~]+)~+|<(?:s|del)>(.+?)<\/(?:s|del)>|[\u0335\u0336]/g;
const BRACKETED = /^(.+?)\s*[([（]([^()[\]]*)[)\]）][.,;]?$/;
const SEPARATED = /^(.+?)(?:\s*[:/]\s*|\s+[-–—]\s+)([^:/]*)$/;
/** "Mori (Ben) lost the duel". */
const REMARKED = /^(.+?)\s*\(([^()]*)\)\s/;
/** A spreadsheet quotes a cell that has a second line. */
const BROKEN_CELL = /((?:^|[\t,;])"[^"\r\n\t,;]{1,200})\r?\n([^"\r\n]{0,200})"(?=[\t,;]|$)/gm;
const TITLE = /^(?:#+ \D.*|(?:the )?(?:we owe )?lista?:?|sep=.|.*:)$/i;

const YES = /^(?:[xy1×✗✘❌☒☑✓✔✅]\ufe0f?|\[x\]|yes|true|done|used|crossed(?: o(?:ff|ut))?|kyllä|tosi|ja|wahr)$/iu;
const NO = /^(?:[-–—n0☐]|\[ ?\]|no|false|open|ei|epätosi|nein|falsch)?$/iu;
const HEADINGS = {
  player: /^(?:players?(?:\W?s)?(?: name)?|played by|owner|pelaaja|spieler)$/i,
  character: /^(?:characters?(?:\W?s)?(?: name)?|name|pc|hahmo|charakter)$/i,
  crossed: /^(?:(?:cross|struck|used|spent|done|status|yliviiv|gestrichen).{0,12}|x|off)\??$/i,
};

type Columns = Record<keyof typeof HEADINGS, number>;

const maskQuoted = (line: string): string => line.replace(/"[^"]*"|\([^()]*\)/g, (part) => '_'.repeat(part.length));

/** The surest separator that stands outside quotes and brackets. */
const separatorIn = (line: string): string => [...'\t|;,'].find((mark) => maskQuoted(line).includes(mark)) ?? '\n';

function cellsOf(line: string, separator: string): string[] {
  let end = -1;
  return maskQuoted(line)
    .split(separator)
    .map(({ length }) => {
      const start = end + 1;
      end = start + length;
      const cell = line.slice(start, end).replace(/\s+/g, ' ').trim();
      return /^"(.*)"$/.exec(cell)?.[1]?.replaceAll('""', '"').trim() ?? cell;
    });
}

function columnsIn(cells: string[]): Columns | undefined {
  const find = (heading: RegExp): number => cells.findIndex((cell) => heading.test(cell.replace(/[*:]/g, '').trim()));
  const [character, player, crossed] = [find(HEADINGS.character), find(HEADINGS.player), find(HEADINGS.crossed)];
  return character >= 0 && (player >= 0 || crossed >= 0) ? { character, player, crossed } : undefined;
}

function namesIn(text: string): string[] {
  return (
    (BRACKETED.exec(text) ?? SEPARATED.exec(text) ?? REMARKED.exec(text))?.slice(1).map((name) => name.trim()) ?? [text]
  );
}

function byColumns(cells: string[], columns: Columns): Omit<PaperLine, 'line'> {
  const cell = cells[columns.character] ?? '';
  // In a column of names, the 7 of "7 Sisters" numbers nothing.
  const { text, crossed } = /^\d+ /.test(cell) ? { text: cell, crossed: false } : unmarked(cell);
  const player = cells[columns.player];
  const [character = '', named = ''] = player ? [text, player] : namesIn(text);
  // Under that heading, a date or a session's number says yes as well.
  return { character, player: named, crossed: crossed || !NO.test(cells[columns.crossed] ?? '') };
}

/** With no header: any numbers and marks, the character, the player, and then perhaps a mark. */
function byOrder(cells: string[]): Omit<PaperLine, 'line'> {
  const start = cells.findIndex((cell) => !/^(?:true|false)$/i.test(cell) && unmarked(`${cell}\t.`).text !== '.');
  const [first = '', ...after] = cells.slice(Math.max(0, start));
  const { text, crossed } = unmarked(first);
  const isNamed = after[0] && !BRACKETED.test(text) && !/^(?:[x✓✔✗✘]|true|false)$/i.test(after[0]);
  // A comma in "Orla, the Bold (Pia)" belongs to the name.
  const whole = BRACKETED.test(after[0] ?? '') ? `${text}, ${after.shift()}` : isNamed ? undefined : text;
  const player = unmarked(whole === undefined ? (after.shift() ?? '') : '');
  const [character = '', named = ''] = whole === undefined ? [text, player.text] : namesIn(whole);
  const marks = [...cells.slice(0, Math.max(0, start)).filter((cell) => !/^\d+$/.test(cell)), ...after.slice(0, 1)];
  return { character, player: named, crossed: crossed || player.crossed || marks.some((mark) => YES.test(mark)) };
}

/** Reads "Kisfal (Aino)" a line, however it is numbered, punctuated or crossed off. */
export function readPaperList(text: string): PaperLine[] {
  let lines: PaperLine[] = [];
  let columns: Columns | undefined;
  let headerSeparator: string | undefined;
  for (const [at, written] of pastedLines(text.replace(BROKEN_CELL, '$1 $2"')).entries()) {
    const line = written.slice(0, LONGEST_LINE);
    const unstruck = line.replace(STRIKE, '$1$2');
    const separator = headerSeparator && line.includes(headerSeparator) ? headerSeparator : separatorIn(unstruck);
    const cells = cellsOf(unstruck, separator);
    const header = columnsIn(cells.length > 1 ? cells : namesIn(cells[0] ?? ''));
    if (header) {
      // What stands over the first header is the sheet's title.
      if (!columns) lines = lines.filter(({ player }) => player && cells.length === 1);
      [columns, headerSeparator] = cells.length > 1 ? [header, separator] : [];
      continue;
    }
    const entry = columns && cells.length > 1 ? byColumns(cells, columns) : byOrder(cells);
    const isTitle = !entry.player && TITLE.test(cells.join('').replaceAll('*', ''));
    if (!isTitle && /[\p{L}\p{N}\p{So}]/u.test(columns ? entry.character + entry.player : entry.character))
      lines.push({ line: at + 1, ...entry, crossed: entry.crossed || unstruck !== line });
  }
  return lines;
}
