// Any other JSON: each list is a table, however deep it lies.
import { plainWords } from '../../table/markdown.ts';
import { blocksOf } from './blocks.ts';
import { isNumber, roleOf } from './columns.ts';
import type { FoundTable, Reader } from './found.ts';
import { readBlock } from './grid.ts';
import { type Fields, fieldsOf, isFields, MAX_DEPTH, textOf } from './json-values.ts';

/** Keys that say only "the rows are here", and keys of what is said about a table. */
const ROWS = /^(entries|rows|tables?|items|results|options|values|list|data|outcomes|choices|oracles?)$/i;
const ABOUT =
  /^(tags|keywords|labels|aliases|authors?|sources?|credits|licen[cs]es?|meta(data)?|columns|headers|range|dice|flags)$/i;

const isPlain = (value: unknown): boolean => typeof value !== 'object' || value === null;

/** A range may be `[1, 3]` or `{"min": 1, "max": 3}`. */
function cellOf(value: unknown): string {
  const parts = isPlain(value) ? [value] : Object.values(value as object);
  const between = parts.every((part) => isNumber(textOf(part))) ? '-' : '; ';
  return plainWords(parts.map(textOf).filter(Boolean).join(between));
}

const isKey = ([key, value]: [string, unknown]): boolean =>
  roleOf(key) === 'text' ? isPlain(value) : /^(roll|range|weight)$/.test(key) && isNumber(cellOf(value));

/** An item that is little but a list is a table of its own, unless it has a roll, a weight or a result. */
function isRow(item: unknown): boolean {
  if (Array.isArray(item)) return item.length <= 4 && item.some((cell) => isNumber(cellOf(cell)));
  const fields = Object.entries(fieldsOf(item));
  const lists = fields.filter(([key, value]) => !isPlain(value) && !ABOUT.test(key) && roleOf(key) !== 'characters');
  const isTable = lists.some(([key]) => ROWS.test(key)) || (lists.length > 0 && fields.length - lists.length <= 1);
  return !isTable || fields.some(isKey);
}

/** A header, if the rows have keys, and then the rows. Undefined for what only holds other lists. */
function gridOf(json: object): string[][] | undefined {
  if (!Array.isArray(json)) {
    // `{"1-3": "Fog"}` or `{"Fog": 3}`. Keys that are whole numbers have lost their place among the others.
    const pairs = Object.entries(json).map(
      ([key, value]) => [key, isPlain(value) ? cellOf(value) : ''] as [string, string],
    );
    const low = ([key]: [string, string]): number => Number.parseInt(key, 10) || 100;
    if (pairs.every(([key, value]) => isNumber(key) && value))
      return [['roll', 'text'], ...pairs.sort((a, b) => low(a) - low(b))];
    const byWeight = pairs.length > 1 && pairs.every(([key, value]) => isNumber(value) && roleOf(key) === 'other');
    return byWeight ? [['text', 'weight'], ...pairs] : undefined;
  }
  if (!json.every(isRow)) return undefined;
  if (json.every(Array.isArray)) return [[], ...json.map((row) => row.map(cellOf))];
  const items = json.map((item): Fields => (isFields(item) ? item : { text: item }));
  const keys = [...new Set(items.flatMap(Object.keys))].slice(0, 20);
  return [keys, ...items.map((item) => keys.map((key) => cellOf(item[key])))];
}

/** How surely a key holds the main table. */
const rankOf = ([key, value]: [string, unknown]): number =>
  ROWS.test(key)
    ? 3
    : Array.isArray(value) && Object.entries(fieldsOf(value[0])).some(isKey)
      ? 2
      : Number(Object.values(value as object).some((own) => typeof own !== 'number'));

export function readLists(json: unknown, name: string, reader: Reader, depth = 0): FoundTable[] {
  if (isPlain(json) || depth > MAX_DEPTH) return [];
  const grid = gridOf(json as object)?.map((cells, at) => ({ at: at || 1, cells, titled: at === 0 }));
  if (grid)
    return blocksOf(grid)
      .flatMap((block) => readBlock(block, reader))
      .map((table, index) => ({ ...table, name: (index === 0 && name) || table.name }));
  const { name: own, displayName, title } = fieldsOf(json);
  const called = textOf(own ?? displayName ?? title) || name;
  const inside = Object.entries(json as object).filter(([, value]) => !isPlain(value));
  const lists = inside.some(([key]) => !ABOUT.test(key)) ? inside.filter(([key]) => !ABOUT.test(key)) : inside;
  return lists
    .toSorted((a, b) => rankOf(b) - rankOf(a))
    .flatMap(([key, value]) => {
      const isOwn = Array.isArray(json) || ROWS.test(key) || (lists.length === 1 && called !== name);
      return readLists(value, isOwn ? called : key, reader, depth + 1);
    });
}
