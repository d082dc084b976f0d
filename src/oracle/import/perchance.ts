import { say } from '../../log/message.ts';
import { countOf, type Found, type FoundTable, isBlank, type Line, mainFirst, type Reader } from './found.ts';
import { htmlToText } from './markup.ts';
import { weightInCell } from './ranges.ts';

const NAME = /^[\p{L}_$][\p{L}\d_$-]{0,89}$/u;
const PROPERTY = /^([\p{L}_$][\p{L}\d_$]{0,89}) ?=(?!>) ?(.*)$/u;
const FUNCTION = /^(?:async )?[\w$]{1,90}\([^()]*\) ?=>/;
const WEIGHT = /\^\s?([\d./]{1,20}|\[[^[\]]*\])$/;
/** `[beast]`, `[beast.titleCase]` or `[b = beast.selectOne]`. */
const DRAW = /^(?:(\w+) ?= ?)?([\p{L}_$][\p{L}\d_$-]*)((?:\.\w+(?:\([^()]*\))?)*)$/u;

interface Item extends Line {
  depth: number;
}

const itemsOf = (lines: Line[]): Item[] =>
  lines
    .map(({ at, text }) => ({
      at,
      depth: text.replaceAll('\t', '  ').search(/\S/),
      text: text.replace(/(?:^|\s)\/\/.*/, '').trim(),
    }))
    .filter(({ text }) => !isBlank(text));

/** Every line at the margin is a one-word name over an indented list, or sets a value. */
export function isPerchance(lines: Line[]): boolean {
  if (!lines.some(({ text }) => /^\s/.test(text))) return false;
  const items = itemsOf(lines);
  const inner = items.filter(({ depth }) => depth > 0);
  const isMarked = ({ text }: Line): boolean => /^([-*•]\s|\d[\d\p{Pd}]*[.):]?\s|["'].*["'],?$)|\t/u.test(text);
  const isSound = ({ depth, text }: Item, index: number): boolean =>
    depth > 0 || PROPERTY.test(text) || FUNCTION.test(text) || (NAME.test(text) && !!items[index + 1]?.depth);
  if (items[0]?.depth !== 0 || inner.length === 0 || /= ?[[({]$/.test(items[0].text)) return false;
  if (inner.some(({ text }) => WEIGHT.test(text))) return countOf(items, isSound) >= items.length * 0.9;
  // A plain list whose every line wraps looks the same.
  const isListed = inner.length * 2 > items.length || inner.some(({ text }) => text.includes('['));
  return items.every(isSound) && isListed && countOf(inner, isMarked) * 2 <= inner.length;
}

function plainText(written: string, at: number, names: Set<string>, reader: Reader): string {
  const text = htmlToText(written).replace(/(?<!\\)\[([^[\]]{1,200})\]/g, (block, inside: string) => {
    if (names.has(inside)) return block;
    const [, kept, name, methods = ''] = DRAW.exec(inside.trim()) ?? [];
    if (!name) reader.notRun(at, block);
    else if (kept || methods.replace('.selectOne', '')) reader.notApplied(at, block);
    return name ? `[${name}]` : block;
  });
  for (const [choice] of text.matchAll(/(?<!\\)\{[^{}]*\}/g)) reader.notRun(at, choice);
  return text.replace(/\\[snt]/g, ' ').replace(/\\([[\]{}=^\\])/g, '$1');
}

/** Perchance's lists. One that is nested goes by its path, such as `beast.bird`. */
export function readPerchance(lines: Line[], reader: Reader): Found {
  const items = itemsOf(lines);
  const tables: FoundTable[] = [];
  let open: { depth: number; table?: FoundTable }[] = [];
  for (const [index, { at, depth, text }] of items.entries()) {
    open = open.filter((list) => list.depth < depth);
    const parent = open.at(-1);
    if (parent && !parent.table) continue;
    const [, key, value = ''] = PROPERTY.exec(text) ?? [];
    if (FUNCTION.test(text) || (key && (parent || value.startsWith('{import:')))) {
      reader.notApplied(at, text);
      open.push({ depth });
      continue;
    }
    const odds = WEIGHT.exec(text)?.[1];
    const words = text.replace(WEIGHT, '').trim();
    const weight = weightInCell(odds ?? '1');
    if (weight === null) reader.notApplied(at, `^${odds}`);
    if (weight === 0) reader.note(at, say('import.noWeight'));
    else parent?.table?.rows.push({ at, text: words, weight: weight ?? 1 });
    if (parent && (items[index + 1]?.depth ?? 0) <= depth) continue;
    const name = parent ? `${parent.table?.name}.${words}`.slice(0, 200) : (key ?? words);
    const table = { at, name, rows: key ? [{ at, text: value }] : [] };
    tables.push(table);
    open.push({ depth, table });
  }
  const lists = tables.filter(({ rows }) => rows.length > 0);
  const names = new Set(lists.map(({ name = '' }) => name));
  for (const row of lists.flatMap(({ rows }) => rows)) row.text = plainText(row.text, Number(row.at), names, reader);
  const drawn = mainFirst(lists, /^(?!title$|description$|\$meta)/);
  return { format: say('import.format.perchance'), tables: mainFirst(drawn, /^\$?output$/) };
}
