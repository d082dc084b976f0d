// A sheet as an indented list: columns, their traits, and each trait's attributes.

import { plain } from '../../log/text.ts';
import { traitsOf } from '../../table/character/record.ts';
import { type Chosen, type Part, rolesWith } from '../../table/roles.ts';
import { headsTwoLevels, isLabel, isUnder, type Line, LOOK_AHEAD, readLines, standsOver } from './list-lines.ts';
import { inColumn } from './sheet.ts';
import { plainHeadings } from './sheet-headings.ts';
import type { Attribute, Character, Column, D0State, TraitText } from './state.ts';
import { emptyD0 } from './state.ts';
import { readAttribute, readRun, readTraitLine, SAYS, writeTrait } from './trait-text.ts';

export interface SheetText {
  /** Empty unless the text gave one. */
  name: string;
  traits: TraitText[];
}

const ROLES = ['name', 'column', 'trait', 'attribute', 'ignore'] as const;

export type SheetRole = (typeof ROLES)[number];

/** The words of a sheet as a phone shows them. The English ones are always read too. */
export interface SheetWords extends Record<(typeof LABELS)[number], string> {
  column(column: Column): string;
}

const LABELS = ['how', 'why', 'name', 'traits'] as const;
const ENGLISH: SheetWords = { how: 'how', why: 'why', name: 'name', traits: 'traits', column: ({ name }) => name };

type ShownColumn = Column & { shown: string };

/** Which label the text begins with, and what follows its colon. */
function labelled(text: string, words: SheetWords): [(typeof LABELS)[number] | undefined, string] {
  const [first = '', ...rest] = text.split(':');
  return [
    LABELS.find((label) => plain(words[label]) === plain(first) && plain(first) !== label),
    rest.join(':').trim(),
  ];
}

function inEnglish(line: Line, words: SheetWords): Line {
  const [label, rest] = labelled(line.text, words);
  const isLabelled = label === 'traits' ? rest === '' : label && rest !== '';
  return isLabelled ? { ...line, text: `${label}: ${rest}`.trim() } : line;
}

/** For one in brackets, which begins no line. */
function withSays(attribute: Attribute, words: SheetWords): Attribute {
  const [label, text] = labelled(attribute.text, words);
  return !attribute.says && text && (label === 'how' || label === 'why') ? { says: label, text } : attribute;
}

const TRAITS = /^traits:?$/i;
const FILLER = /\b(traits?|columns?|pools?|refresh(es)?|rate|every|frames?|r\d*|\d+)\b|[^\p{L}\p{N}]/gu;

/** The column that words such as "Primary traits (refresh 2)" or "Column 2" name. */
function columnNamed(columns: readonly ShownColumn[], words: string): ShownColumn | undefined {
  const said = plain(words);
  const [, number] = /^(?:column|pool) (\d+)\b/.exec(said) ?? [];
  const core = (text: string): string => text.replace(FILLER, '');
  return (
    columns.find(({ name, shown }) => [plain(name), plain(shown)].includes(said.replace(/ ?\(.*\)$/, ''))) ??
    (number ? columns[Number(number) - 1] : undefined) ??
    columns.find(
      ({ id, name, shown }) => core(said) !== '' && [core(plain(name)), core(plain(shown)), id].includes(core(said)),
    )
  );
}

interface Heading {
  /** Undefined for one that this table does not have. */
  column: ShownColumn | undefined;
  /** Traits on the heading's own line. */
  run: string;
}

function readHeading(columns: readonly ShownColumn[], { text, titled }: Line): Heading | undefined {
  const whole = columnNamed(columns, text.replace(/:$/, ''));
  const [, before = '', run = ''] = /^([^:]+):(.*)$/.exec(text) ?? [];
  const column = whole ?? columnNamed(columns, before);
  if (column) return { column, run: whole ? '' : run };
  const hasRate = /\((refresh|rate|every)\b[^)]*\d[^)]*\):?$|\(\d+ frames?\):?$/i.test(text);
  return titled || hasRate ? { column: undefined, run: '' } : undefined;
}

type PartOf = (line: Line) => Part<SheetRole>;

function readTraits(lines: readonly Line[], column: string, partOf: PartOf): TraitText[] {
  const traits: TraitText[] = [];
  let parent: Line | undefined;
  for (const [at, line] of lines.entries()) {
    const part = partOf(line);
    const isAttribute = part.isChosen
      ? part.role === 'attribute'
      : SAYS.test(line.text) || (parent && isUnder(parent, lines, at));
    part.role = parent && isAttribute ? 'attribute' : 'trait';
    if (part.role === 'attribute') traits.at(-1)?.attributes.push(readAttribute(line.text));
    else {
      parent = line;
      const isItem = line.bullet > 0 || (at + 1 < lines.length && isUnder(line, lines, at + 1));
      for (const trait of readTraitLine(line.text, column, isItem)) traits.push(trait);
    }
  }
  return traits;
}

/** "The gunman has these traits:" introduces a sheet, and is no part of it. */
const isIntroduction = (columns: readonly ShownColumn[], line: Line): boolean =>
  TRAITS.test(line.text) ||
  (isLabel(line) &&
    !readHeading(columns, line) &&
    (line.text.split(' ').length > 5 || /\b(traits|sheet|has|have|is|are|follow\w*|this|these)\b/.test(line.text)));

const STATED_NAME = /^(?:name|character|title) ?: ?"?(.+?)"?$/i;

/** A first line is the name if it says so, or stands over the columns or over every trait, or is the one title. */
function opensWithName(
  columns: readonly ShownColumn[],
  [first, second, ...rest]: readonly Line[],
  isIntroduced: boolean,
): boolean {
  if (!first || readHeading(columns, first)?.column) return false;
  const below = second && readHeading(columns, second);
  const isOver = below !== undefined && first.bullet === 0 && (below.column ?? columns[0]) === columns[0];
  const isOnlyTitle = first.titled && !isLabel(first) && !rest.some(({ titled }) => titled);
  const traits = [second ?? [], rest.slice(0, LOOK_AHEAD)].flat().filter((line) => !readHeading(columns, line));
  const isBare = !below && !readHeading(columns, first) && !/: |\+$/.test(first.text) && !SAYS.test(second?.text ?? '');
  return (
    STATED_NAME.test(first.text) || isOver || isOnlyTitle || (isBare && (isIntroduced || standsOver(first, traits)))
  );
}

/** What each line looks like. Attributes are told from traits later, within their column. */
function guessRoles(typed: Line[], columns: readonly ShownColumn[]): Map<Line, SheetRole> {
  const named = typed.find(({ setting, text }) => setting && STATED_NAME.test(text));
  const body = typed.filter(({ setting }) => !setting);
  const opening = body.slice(0, 2).findIndex((line) => isIntroduction(columns, line));
  const written = body.filter((line, at) => at !== opening && !TRAITS.test(line.text));
  // One label alone, at the top, is the name.
  const labelsHead =
    written.findLastIndex(isLabel) > 0 && written.some((line, at) => isLabel(line) && headsTwoLevels(written, at));
  const all = written.map((line) => (labelsHead && isLabel(line) ? { ...line, titled: true } : line));
  const plainOnes = plainHeadings(all, (line) => !!readHeading(columns, line)?.column);
  const [first] = all;
  const hasName =
    !!first &&
    !/^name/i.test(named?.text ?? '') &&
    !plainOnes.has(first) &&
    opensWithName(
      columns,
      all.map((line, at) => (at === 1 && plainOnes.has(line) ? { ...line, titled: true } : line)),
      opening === 1,
    );
  const roleOf = (line: Line): SheetRole =>
    hasName && line === first ? 'name' : plainOnes.has(line) || readHeading(columns, line) ? 'column' : 'trait';
  const roles = new Map(all.map((line, at) => [written[at] as Line, roleOf(line)]));
  return named && !hasName ? roles.set(named, 'name') : roles;
}

/** Traits before any heading go in the first column, and a heading that this table lacks means the next one. */
export function readSheetLines(
  text: string,
  held: readonly Column[],
  words: SheetWords = ENGLISH,
  chosen?: Chosen<SheetRole>,
): SheetText & { parts: Part<SheetRole>[] } {
  // A default column that was removed is still a heading.
  const removed = emptyD0().columns.filter(({ id }) => !held.some((column) => column.id === id));
  const columns = [...held, ...removed].map((column) => ({ ...column, shown: words.column(column) }));
  const typed = readLines(text).map((line) => inEnglish(line, words));
  const [guesses, roles] = [guessRoles(typed, columns), rolesWith(chosen)];
  const parts = new Map(
    typed.map((line, at) => {
      const guess = guesses.get(line) ?? 'ignore';
      return [
        line,
        roles.line(line.text, guess, at === 0 || guess === 'name' ? ROLES.toSpliced(3, 1) : ROLES.slice(1)),
      ];
    }),
  );
  const partOf: PartOf = (line) => parts.get(line) as Part<SheetRole>;
  let name = '';
  const sections = [{ at: -1, run: '', lines: [] as Line[] }];
  for (const line of typed) {
    const { role } = partOf(line);
    const last = sections.at(-1) as (typeof sections)[number];
    if (role === 'name') name = STATED_NAME.exec(line.text)?.[1] ?? line.text.replace(/:$/, '');
    else if (role === 'column') {
      const { column, run = '' } = readHeading(columns, line) ?? {};
      const own = held.findIndex(({ id }) => id === column?.id);
      const next = Math.min(Math.max(last.at, last.lines.length > 0 ? 0 : -1) + 1, held.length - 1);
      sections.push({ at: own < 0 ? next : own, run, lines: [] });
    } else if (role !== 'ignore') last.lines.push(line);
  }
  const traits = sections.flatMap((section) => {
    const { id } = held[Math.max(0, section.at)] as Column;
    return [...readRun(section.run, id), ...readTraits(section.lines, id, partOf)];
  });
  for (const trait of traits) trait.attributes = trait.attributes.map((attribute) => withSays(attribute, words));
  return { name, traits, parts: [...parts.values()] };
}

export function readSheet(text: string, held: readonly Column[], words?: SheetWords): SheetText {
  const { name, traits } = readSheetLines(text, held, words);
  return { name, traits };
}

/** As `readSheet` reads it. */
export const writeSheet = (state: D0State, character: Character, words: SheetWords = ENGLISH): string =>
  state.columns
    .flatMap((column) => {
      const traits = inColumn(state, traitsOf(character), column).filter(({ lost }) => !lost);
      return traits.length > 0
        ? [words.column(column), ...traits.flatMap(({ value }) => writeTrait(value, words))]
        : [];
    })
    .join('\n');
