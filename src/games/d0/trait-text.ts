// Traits as they are written on one line.
import type { Attribute, TraitText } from './state.ts';

export const SAYS = /^\(?(how|why)\s*[:)–—-]\s*(.*)$/i;
/** Some write a trait's worth beside it, and it is no attribute. */
const WORTH = / (?:[×x=] ?\d+|[([][×x]?\d+[)\]])(?=$|:| \()/;
/** Each is an attribute with no name. Those of "C++" and "A+" belong to the letter. */
const PLUSES = /(?:(?<=[^\s+]{2})| )\+(?: ?\+){0,99}(?=$|:| ?\()/;
const QUOTED = /^"(.+?)"((?: ?[+:(].*)?)$/;

export function readAttribute(written: string): Attribute {
  const [, says, text = written] = SAYS.exec(written) ?? [];
  return { says: (says?.toLowerCase() as Attribute['says']) ?? null, text: text === '?' ? '' : text };
}

/** "Acrobat (parallel bars; since age 5)", "Acrobat: parallel bars", or "Brawler ++". Quotes keep a name whole. */
export function readTrait(line: string, column: string): TraitText {
  const [, quoted, after] = QUOTED.exec(line) ?? [];
  const written = (quoted ? `name${after}` : line).replace(WORTH, '');
  const pluses = PLUSES.exec(written)?.[0].replaceAll(' ', '') ?? '';
  const named = written.replace(PLUSES, '');
  const [, name = named, inside = ''] = /^(.+?) ?\((.*)\)[.,;]?$/.exec(named) ?? /^(.+?):(?: (.*))?$/.exec(named) ?? [];
  const parts = inside.split(inside.includes(';') ? ';' : /,(?!\d)/).map((part) => part.trim());
  const attributes = [...parts.filter(Boolean), ...Array.from(pluses, () => '')].map(readAttribute);
  return { name: quoted ?? name, column, attributes, removed: false };
}

/** Splits at commas and semicolons outside brackets, quotes and numbers. */
const partsOf = (run: string): string[] =>
  (run.match(/(?:\([^()]*\)|"[^"]*"|\d,\d{3}|[^,;])+/g) ?? []).map((part) => part.trim()).filter(Boolean);

export const readRun = (run: string, column: string): TraitText[] =>
  partsOf(run).map((part) => readTrait(part, column));

/** The commas after a colon part attributes. An item of a list may be one phrase: "Tall, dark and handsome". */
export function readTraitLine(text: string, column: string, isItem: boolean): TraitText[] {
  const [first = '', second = ''] = partsOf(text);
  const isPhrase = isItem && /^\p{Lu}[^)+]*$/u.test(first) && /^\p{Ll}/u.test(second);
  return isPhrase || /^[^("]*:/.test(first) ? [readTrait(text, column)] : readRun(text, column);
}

export function writeTrait({ name, attributes }: TraitText, words: Record<'how' | 'why', string>): string[] {
  const item = readTraitLine(name, '', true)[0]?.name === name ? `- ${name}` : `- "${name}"`;
  if (attributes.length > 0 && attributes.every(({ says, text }) => !says && !text)) {
    return [`${item} ${'+'.repeat(attributes.length)}`];
  }
  return [item, ...attributes.map(({ says, text }) => `    - ${says ? `${words[says]}: ` : ''}${text || '?'}`)];
}
