// The List as people keep it: typed, pasted from a document, or copied out of a spreadsheet.
import { plainWords } from '../../../table/markdown.ts';
import { type Line, pastedLines } from '../../../table/pasted.ts';
import {
  type Chosen,
  columnLabel,
  type Part,
  type Roles,
  roleHeaded,
  rolesWith,
  settingsIn,
} from '../../../table/roles.ts';
import { cellsOf, entriesIn, inOrder, namesIn, separatorIn } from './paper-cells.ts';
import { NO, SAYS_OFF, unmarked, withNumbersMarked } from './paper-marks.ts';

export interface PaperLine {
  line: number;
  character: string;
  /** Empty where the line does not say. */
  player: string;
  crossed: boolean;
}

const COLUMN_ROLES = ['character', 'player', 'crossed', 'ignore'] as const;
const LINE_ROLES = ['entry', 'ignore'] as const;

export type PaperRole = (typeof COLUMN_ROLES | typeof LINE_ROLES)[number];

/** Room for two names that are too long, so that such an entry is still refused. */
const LONGEST_ENTRY = 500;
/** A line this long has more entries than are allowed. */
const LONGEST_LINE = 30_000;
const MOST_COLUMNS = 30;

const STRIKE = /~+([^~]+)~+|<(?:s|del)>(.+?)<\/(?:s|del)>|[\u0335\u0336]/g;
/** A spreadsheet quotes a cell that has a second line. */
const BROKEN_CELL = /((?:^|[\t,;])"[^"\r\n\t,;]{1,200})\r?\n([^"\r\n]{0,200})"(?=[\t,;]|$)/gm;
const TITLE = /^(?:#+ \D.*|(?:the )?(?:we owe )?lista?:?|sep=.|.*:)$/i;

const LEADING_TITLE = /^(?:the )?(?:we owe )?lista?: (?=.*[(,])/i;

const HEADINGS = {
  player: /^(?:players?(?:\W?s)?(?: name)?|played by|owner|pelaaja|spieler)$/,
  character: /^(?:(?:player )?characters?(?:\W?s)?(?: name)?|(?:pc|char|hero)(?: name)?|hahmo|charakter)$/,
  name: /^(?:name|nimi)$/,
  crossed: /^(?:(?:cross|struck|used|spent|done|yliviiv|käytet|gestrichen).{0,12}|x|off)$/,
  status: /^(?:status|state|tila)$/,
};

/** Rows with the same columns: those under one header, or all that have none. */
interface Block {
  header?: string[];
  rows: { line: number; cells: string[]; crossed: boolean }[];
}

/** The role of each column, if the cells are a header. "Name" is whichever of the two names has no other column. */
function rolesUnder(cells: string[]): PaperRole[] | undefined {
  const headed = cells.map((cell) => roleHeaded(HEADINGS, cell));
  const name = headed.includes('character') ? 'player' : 'character';
  const roles = headed.map(
    (role): PaperRole =>
      role === 'name' ? (headed.includes(name) ? 'ignore' : name) : role === 'status' ? 'crossed' : (role ?? 'ignore'),
  );
  // One such word may be somebody's name, as in "Hero, Pia".
  const isHeader = headed.filter(Boolean).length > 1 || cells.some((cell) => /^(?:characters?|hahmo)$/i.test(cell));
  return cells.length > 1 && isHeader && (roles.includes('character') || roles.includes('player')) ? roles : undefined;
}

function entriesOf({ header, rows }: Block, roles: Roles<PaperRole>, parts: Part<PaperRole>[]): PaperLine[] {
  const width = Math.min(
    rows.reduce((most, { cells }) => Math.max(most, cells.length), 0),
    MOST_COLUMNS,
  );
  const guesses: PaperRole[] = (header && rolesUnder(header)) ?? ['character', 'player'];
  const cellsAt = (index: number): string[] => rows.map(({ cells }) => cells[index] ?? '').filter(Boolean);
  const filled = [...Array(width).keys()].filter((index) => cellsAt(index).length > 0);
  const columns = roles.columns(
    // By the first cell alone, so that a choice outlasts typing more lines.
    filled.map((index) => ({
      label: columnLabel(header?.[index], cellsAt(index).slice(0, 1)),
      role: guesses[index] ?? 'ignore',
    })),
    COLUMN_ROLES,
    (role) => (role === 'character' || role === 'player' ? [role] : []),
  );
  parts.push(...columns);
  return rows.flatMap(({ line, cells, crossed }) => {
    const under = (role: PaperRole): number[] => filled.filter((_, place) => columns[place]?.role === role);
    const [own, player] = (['character', 'player'] as const).map((role) => cells[under(role)[0] ?? -1] ?? '') as [
      string,
      string,
    ];
    const marked = header ? unmarked(own) : { text: own, crossed: false };
    const [character = '', named = ''] = player || !header ? [marked.text, player] : namesIn(marked.text);
    // Under "Used", a date or a session's number says yes as well. A status has to say so itself.
    const isOff = under('crossed').some((index) =>
      roleHeaded(HEADINGS, header?.[index] ?? '') === 'status'
        ? SAYS_OFF.test(cells[index] ?? '')
        : !NO.test(cells[index] ?? ''),
    );
    const hasWords = /[\p{L}\p{N}\p{So}]/u.test(character + named);
    return hasWords ? { line, character, player: named, crossed: crossed || marked.crossed || isOff } : [];
  });
}

function unstruck(written: string): { text: string; crossed: boolean } {
  const line = written.slice(0, LONGEST_ENTRY);
  const text = line.replace(STRIKE, '$1$2');
  return { text, crossed: text !== line };
}

/** Reads "Kisfal (Aino)" a line, however it is numbered, punctuated or crossed off, and says what it took each part for. */
export function readPaper(text: string, chosen?: Chosen<PaperRole>): { lines: PaperLine[]; parts: Part<PaperRole>[] } {
  const roles = rolesWith(chosen);
  const written = pastedLines(text.replace(BROKEN_CELL, '$1 $2"'));
  const settings = settingsIn(written);
  const doubted: Part<PaperRole>[] = [];
  const isEntry = (words: string, guess: PaperRole): boolean =>
    doubted[doubted.push(roles.line(words, guess, LINE_ROLES)) - 1]?.role === 'entry';
  const blocks: Block[] = [];
  let loose: Line[] = [];
  let separator = '\n';
  for (const [index, raw] of written.entries()) {
    // The tildes are kept from the lexer, which would drop them.
    const words = plainWords(raw.slice(0, LONGEST_LINE).replaceAll('~', '\\~')).replaceAll('\\~', '~');
    if (!/[\p{L}\p{N}\p{So}]/u.test(words) || (settings.has(index) && !isEntry(raw, 'ignore'))) continue;
    const { text: line, crossed } = unstruck(words);
    const own = line.includes(separator) ? separator : separatorIn(line);
    const cells = cellsOf(line, own);
    if (rolesUnder(cells)) {
      // What stands over the first header is the sheet's title.
      if (blocks.length === 0) loose = loose.filter((above) => isEntry(above.text, 'ignore'));
      blocks.push({ header: cells, rows: [] });
      separator = own;
    } else if (blocks.length > 0 && cells.length > 1) blocks.at(-1)?.rows.push({ line: index + 1, cells, crossed });
    else {
      const isTitle =
        TITLE.test(cells.join('')) || rolesUnder(namesIn(line)) || (separator === '|' && !inOrder(line).cells[1]);
      if (!isTitle || isEntry(line, 'ignore')) loose.push({ at: index + 1, text: words.replace(LEADING_TITLE, '') });
    }
  }
  const entries = loose.flatMap(({ at, text: line }) =>
    entriesIn(line, loose.length === 1).map((entry) => ({ at, ...unstruck(entry) })),
  );
  const rows = withNumbersMarked(entries.map((entry) => entry.text)).map((entry, index) => {
    const { cells, crossed } = inOrder(entry);
    return { line: entries[index]?.at ?? 0, cells, crossed: crossed || !!entries[index]?.crossed };
  });
  const parts: Part<PaperRole>[] = [];
  const lines = [{ rows }, ...blocks].flatMap((block) => entriesOf(block, roles, parts));
  return { lines: lines.sort((a, b) => a.line - b.line), parts: [...parts, ...doubted] };
}

export const readPaperList = (text: string, chosen?: Chosen<PaperRole>): PaperLine[] => readPaper(text, chosen).lines;
