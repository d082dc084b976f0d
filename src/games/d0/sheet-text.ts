// A sheet as an indented list: columns, their traits, and each trait's attributes.
import { plain } from '../../table/words.ts';
import { headsTwoLevels, isLabel, isUnder, type Line, readLines } from './list-lines.ts';
import { inColumn, traitsOf } from './sheet.ts';
import type { Attribute, Character, Column, D0State, TraitText } from './state.ts';

export interface SheetText {
  /** Empty unless the text gave one. */
  name: string;
  traits: TraitText[];
}

const SAYS = /^\(?(how|why)\s*[:)–—-]\s*(.*)$/i;
/** Some write a trait's worth beside it, and it is no attribute. */
const WORTH = / (?:[×x=] ?\d+|[([][×x]?\d+[)\]])(?=$|:| \()/;
const UNNAMED = '+';

function readAttribute(written: string): Attribute {
  const [, says, text = written] = SAYS.exec(written) ?? [];
  return { says: (says?.toLowerCase() as Attribute['says']) ?? null, text: text === '?' ? '' : text };
}

/** "Acrobat (parallel bars; since age 5)", "Acrobat: parallel bars", or "Brawler ++" for two unnamed attributes. */
function readTrait(line: string, column: string): TraitText {
  const written = line.replace(WORTH, '');
  const [, named = written, pluses = ''] = /^(.+?) (\++)$/.exec(written) ?? [];
  const [, name = named, inside = ''] = /^(.+?) ?\((.*)\)[.,;]?$/.exec(named) ?? /^(.+?):(?: (.*))?$/.exec(named) ?? [];
  const parts = inside.split(inside.includes(';') ? ';' : /,(?!\d)/).map((part) => part.trim());
  const attributes = [...parts.filter(Boolean), ...Array.from(pluses, () => '')].map(readAttribute);
  return { name, column, attributes, removed: false };
}

/** Splits at commas and semicolons outside brackets. */
const readRun = (run: string, column: string): TraitText[] =>
  (run.match(/(?:\([^()]*\)|[^,;])+/g) ?? []).flatMap((part) => (part.trim() ? readTrait(part.trim(), column) : []));

const FILLER = /\b(traits?|columns?|pools?|refresh(es)?|rate|every|frames?|r\d*|\d+)\b|[^\p{L}\p{N}]/gu;

/** The column that words such as "Primary traits (refresh 2)" or "Column 2" name. */
function columnNamed(columns: readonly Column[], words: string): Column | undefined {
  const said = plain(words);
  const [, number] = /^(?:column|pool) (\d+)\b/.exec(said) ?? [];
  const core = (text: string): string => text.replace(FILLER, '');
  return (
    columns.find(({ name }) => plain(name) === said.replace(/ ?\(.*\)$/, '')) ??
    (number ? columns[Number(number) - 1] : undefined) ??
    columns.find(({ id, name }) => core(said) !== '' && [core(plain(name)), id].includes(core(said)))
  );
}

interface Heading {
  /** Undefined for one that this table does not have. */
  column: Column | undefined;
  /** Traits on the heading's own line. */
  run: string;
}

function readHeading(columns: readonly Column[], { text, titled }: Line): Heading | undefined {
  const whole = columnNamed(columns, text.replace(/:$/, ''));
  const [, before = '', run = ''] = /^([^:]+):(.*)$/.exec(text) ?? [];
  const column = whole ?? columnNamed(columns, before);
  if (column) return { column, run: whole ? '' : run };
  const hasRate = /\((refresh|rate|every)\b[^)]*\d[^)]*\):?$|\(\d+ frames?\):?$/i.test(text);
  return titled || hasRate ? { column: undefined, run: '' } : undefined;
}

function readTraits(lines: readonly Line[], column: string): TraitText[] {
  const traits: TraitText[] = [];
  let parent: Line | undefined;
  for (const [at, line] of lines.entries()) {
    if (parent && (SAYS.test(line.text) || isUnder(parent, lines, at))) {
      traits.at(-1)?.attributes.push(readAttribute(line.text));
    } else {
      parent = line;
      traits.push(readTrait(line.text, column));
    }
  }
  return traits;
}

/** A first line is the name if it says so, or stands over the columns, or is the one title. */
function readName(columns: readonly Column[], [first, second, ...rest]: readonly Line[]): string {
  if (!first || readHeading(columns, first)?.column) return '';
  const [, stated] = /^(?:name|character) ?: ?(.+)$/i.exec(first.text) ?? [];
  const below = second && readHeading(columns, second);
  const isOver = below !== undefined && first.bullet === 0 && (below.column ?? columns[0]) === columns[0];
  const isOnlyTitle = first.titled && !isLabel(first) && !rest.some(({ titled }) => titled);
  return stated ?? (isOver || isOnlyTitle ? first.text.replace(/:$/, '') : '');
}

/** Traits before any heading go in the first column, and a heading that this table lacks means the next one. */
export function readSheet(text: string, columns: readonly Column[]): SheetText {
  const written = readLines(text).filter((line) => !/^traits:?$/i.test(line.text));
  const labelsHead = written.some((line, at) => isLabel(line) && headsTwoLevels(written, at));
  const all = written.map((line) => (labelsHead && isLabel(line) ? { ...line, titled: true } : line));
  const name = readName(columns, all);
  const lines = all.slice(name ? 1 : 0);
  const sections = [{ at: 0, run: '', lines: [] as Line[] }];
  for (const line of lines) {
    const heading = readHeading(columns, line);
    const last = sections.at(-1) as (typeof sections)[number];
    const next = line === lines[0] ? 0 : Math.min(last.at + 1, columns.length - 1);
    if (!heading) last.lines.push(line);
    else sections.push({ at: heading.column ? columns.indexOf(heading.column) : next, run: heading.run, lines: [] });
  }
  // A single line is a quick opponent: "Brawler (dirty), Tough".
  const [only] = lines.length === 1 && sections.length === 1 ? lines : [];
  const traits = sections.flatMap((section) => {
    const { id } = columns[section.at] as Column;
    if (only && !/^[^(]*:/.test(only.text)) return readRun(only.text, id);
    return [...readRun(section.run, id), ...readTraits(section.lines, id)];
  });
  return { name, traits };
}

function writeTrait({ name, attributes }: TraitText): string[] {
  if (attributes.length > 0 && attributes.every(({ says, text }) => !says && !text)) {
    return [`- ${name} ${UNNAMED.repeat(attributes.length)}`];
  }
  return [`- ${name}`, ...attributes.map(({ says, text }) => `    - ${says ? `${says}: ` : ''}${text || '?'}`)];
}

/** As `readSheet` reads it. */
export const writeSheet = (state: D0State, character: Character): string =>
  state.columns
    .flatMap((column) => {
      const traits = inColumn(state, traitsOf(character), column).filter(({ lost }) => !lost);
      return traits.length > 0 ? [column.name, ...traits.flatMap(({ value }) => writeTrait(value))] : [];
    })
    .join('\n');
