// The shape of an indented list, as people type and paste them.
import { pastedLines } from '../../table/pasted.ts';
import { settingsIn } from '../../table/roles.ts';

/** Where indentation does not tell, a line with a later sort of bullet is under one with an earlier sort. */
const BULLETS = [
  /^\(?\d{1,3}[.)]\s*(?=\D)|^(\(?\d{1,3}|[A-Z]|[IVX]{2,4})[.)]\s+/,
  /^[-*+•●·‣⁃–—―−■□◆◇►▶▸➢➤→>✓✔☐☑★☆\uf0b7]+\s*(\[[ xX]?\]\s*)?|^\[[ xX]?\]\s*/,
  /^[◦○∘▪▫§\uf0a7]\s*|^o\s+|^\(?([a-z]|[ivx]{2,4})\)\s+|^([a-z]|[ivx]{2,4})\.\s+/,
];

const TAB = 4;
export const LOOK_AHEAD = 50;

export interface Line {
  indent: number;
  /** 0 for none, then by the order of `BULLETS`. */
  bullet: number;
  /** Written as a Markdown heading. */
  titled: boolean;
  /** It is about the file, as front matter is. */
  setting: boolean;
  /** A blank line or a rule follows it. */
  apart: boolean;
  text: string;
}

function readLine(raw: string): Omit<Line, 'apart' | 'setting'> {
  const line = raw.trimEnd();
  const body = line.trimStart();
  const indent = line.slice(0, line.length - body.length).replaceAll('\t', ' '.repeat(TAB)).length;
  const titled = /^#+\s/.test(body);
  const bare = body.replace(/^#+\s+/, '');
  const bullet = BULLETS.findIndex((pattern) => pattern.test(bare));
  const text = bare.replace(BULLETS[bullet] ?? '', '').replace(/\s+/g, ' ');
  // "--" is how some write a second level.
  const doubled = /^([-*+>])\1+/.exec(bare)?.[0].length ?? 1;
  return { indent: indent + 2 * (doubled - 1), bullet: bullet + 1, titled, text };
}

const hasWords = ({ text }: Pick<Line, 'text'>): boolean => /[^\s=_~`-]/.test(text);

/** Blank lines and rules are left out. */
export function readLines(text: string): Line[] {
  const written = pastedLines(text);
  const settings = settingsIn(written);
  return written
    .map(readLine)
    .map((line, at, all) => ({ ...line, setting: settings.has(at), apart: !hasWords(all[at + 1] ?? line) }))
    .filter(hasWords);
}

export const isLabel = ({ bullet, text }: Line): boolean => bullet === 0 && text.endsWith(':');

export const isLower = ({ text }: Line): boolean => /^\p{Ll}/u.test(text);

/** Whether the line heads a list that has a second level of its own: "Body:", then traits, then attributes. */
export function headsTwoLevels(lines: readonly Line[], at: number): boolean {
  const [first, ...rest] = lines.slice(at + 1, at + LOOK_AHEAD);
  const end = rest.findIndex(isLabel);
  const below = end < 0 ? rest : rest.slice(0, end);
  return !!first && !isLower(first) && below.some((line) => line.indent - first.indent > 1 && isLower(line));
}

/** Whether a line belongs under `parent`, the last line that did not. */
export function isUnder(parent: Line, lines: readonly Line[], at: number): boolean {
  const { [at - 1]: previous = parent, [at]: line = parent, [at + 1]: next } = lines;
  const depth = line.indent - parent.indent;
  const looksLesser = line.bullet > parent.bullet || (isLower(line) && !isLower(parent));
  if (depth <= 0) return depth === 0 && line.bullet > parent.bullet && !(line.bullet === 1 && !isLower(line));
  if (looksLesser) return true;
  // One space is a slip, unless it is all that a list with no bullets has to go by.
  if (depth === 1) return line.bullet === 0 && lines.every(({ indent }) => indent - parent.indent <= 1);
  const stepBack = previous.indent - line.indent;
  const hasOwn = next !== undefined && next.indent - line.indent > 1;
  const standsOut = (isLower(previous) && !isLower(line)) || (previous.bullet > line.bullet && previous !== parent);
  return !(stepBack > 0 && (standsOut || (hasOwn && stepBack >= depth)));
}

export const isLesser = (line: Line, than: Line): boolean =>
  line.indent - than.indent > 1 || (line.indent >= than.indent && line.bullet > than.bullet);

/** Whether a first line is the title of all the lines below, and not the first of their kind. */
export function standsOver(first: Line, below: readonly Line[]): boolean {
  const [second] = below;
  if (!second) return false;
  if (!below.every((line) => isLesser(line, first)))
    return first.apart && first.bullet === 0 && below.length > 1 && !isLesser(second, first) && !second.apart;
  const hasThirdLevel = below.some((line) => line.indent - second.indent > 1 || line.bullet > second.bullet);
  return hasThirdLevel || (first.bullet === 0 && (first.apart || !isLower(second)));
}
