import { type Message, say } from '../../log/message.ts';
import { cardsAsRolls } from './card-columns.ts';
import { readDatasworn } from './datasworn.ts';
import { type Found, type FoundTable, noWords, type Reader } from './found.ts';
import { readFoundry } from './foundry.ts';
import { readBlock } from './grid.ts';
import { fieldsOf, isFields, listOf, textOf } from './json-values.ts';
import { isTracery, readTracery } from './tracery.ts';

const COMMENT_LINES = /^(?:\s*\/\/.*\n){0,20}/;

/** "[who] meets [whom]" starts with a bracket too. */
export function isJson(text: string, fileName: string): boolean {
  const start = text.trimStart().slice(0, 2000).replace(COMMENT_LINES, '').trimStart();
  return /\.json$/i.test(fileName)
    ? /^[[{]/.test(start)
    : /^(\[\s*)?\{\s*("[^"\n]*("\s*:|"?\s*$)|\}\s*\]?\s*$)|^\[\s*"[^"\n]*"\s*(,|\]\s*$)/.test(start);
}

/** Also takes comments, trailing commas, and one value a line, as in Foundry's older compendium files. */
export function parseJson(text: string): { value: unknown } | { error: Message } {
  const outsideStrings = (source: string, pattern: string): string =>
    source.replace(new RegExp(String.raw`("[^"\\]*(?:\\[^][^"\\]*)*"?)|${pattern}`, 'g'), '$1');
  const attempts = [
    (): string => text,
    (): string => outsideStrings(outsideStrings(text, '//.*'), String.raw`,(?=\s*[\]}])`),
    (): string =>
      `[${text
        .split('\n')
        .filter((line) => line.trim())
        .join(',')}]`,
  ];
  let error = '';
  for (const attempt of attempts) {
    try {
      return { value: JSON.parse(attempt()) };
    } catch (thrown) {
      error ||= String(thrown);
    }
  }
  const position = Number(/position (\d+)/.exec(error)?.[1] ?? text.length);
  const line = text.slice(0, position).split('\n').length;
  return { error: position < text.trimEnd().length ? say('import.jsonDamaged', { line }) : say('import.jsonCut') };
}

/** Any other JSON: each list of strings, or of objects with the same keys, is a table. */
function readLists(json: unknown, reader: Reader): FoundTable[] {
  const root = fieldsOf(json);
  const lists = Array.isArray(json)
    ? [['', json] as const]
    : Object.entries(root).filter(([, value]) => Array.isArray(value));
  return lists.flatMap(([key, value]): FoundTable[] => {
    const name = (lists.length === 1 && textOf(root.name ?? root.title)) || key;
    const items = listOf(value);
    if (!items.every(isFields)) {
      const rows = items.map((item, index) => ({ at: say('import.row', { row: index + 1 }), text: textOf(item) }));
      for (const { at } of rows.filter(({ text }) => !text)) noWords(reader, at);
      return [{ at: name, name, rows: rows.filter(({ text }) => text) }];
    }
    const keys = [...new Set(items.flatMap(Object.keys))].slice(0, 20);
    const cell = (field: unknown): string =>
      Array.isArray(field) ? field.map(textOf).join(typeof field[0] === 'number' ? '-' : '; ') : textOf(field);
    const rows = items.map((item, index) => ({ at: index + 1, cells: keys.map((column) => cell(item[column])) }));
    const [header, ...body] = cardsAsRolls([{ at: 1, cells: keys }, ...rows]);
    return readBlock({ above: name ? [{ at: 1, cells: [name] }] : [], header, rows: body }, reader);
  });
}

export function readJson(json: unknown, reader: Reader): Found {
  if (isTracery(json)) return { format: say('import.format.tracery'), tables: readTracery(json, reader) };
  const foundry = readFoundry(json, reader);
  if (foundry.length > 0) return { format: say('import.format.foundry'), tables: foundry };
  const datasworn = readDatasworn(json, reader);
  if (datasworn.length > 0) return { format: say('import.format.datasworn'), tables: datasworn };
  return { format: say('import.format.json'), tables: readLists(json, reader) };
}
