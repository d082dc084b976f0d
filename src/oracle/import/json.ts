import { type Message, say } from '../../log/message.ts';
import { readDatasworn } from './datasworn.ts';
import type { Found, Reader } from './found.ts';
import { readFoundry } from './foundry.ts';
import { readLists } from './json-lists.ts';
import { isTracery, readTracery } from './tracery.ts';

const COMMENT_LINES = /^(?:\s*\/\/.*\n){0,20}/;

/** "[who] meets [whom]" starts with a bracket too. */
export const isJson = (text: string): boolean =>
  /^(\[\s*)?\{\s*("[^"\n]*("\s*:|"?\s*$)|\}\s*\]?\s*$)|^(\[\s*)+(\d+\s*,\s*)*"[^"\n]*"\s*(,|\]\s*($|[,\]]))|^\[?\s*\{ *\n|^\[[\d\s,.]*\]\s*$/.test(
    text.trimStart().slice(0, 2000).replace(COMMENT_LINES, '').trimStart(),
  );

/** Also takes comments, trailing commas, and one value a line, as in Foundry's older compendium files. */
export function parseJson(text: string): { value: unknown } | { error: Message } {
  const outsideStrings = (source: string, pattern: string): string =>
    source.replace(new RegExp(String.raw`("[^"\\]*(?:\\[^][^"\\]*)*"?)|${pattern}`, 'g'), '$1');
  const attempts = [
    (): string => text,
    (): string => outsideStrings(outsideStrings(text, '//.*'), String.raw`,(?=\s*[\]}])`),
    (): string => `[${text.trim().replace(/\n\s*/g, ',')}]`,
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

export function readJson(json: unknown, reader: Reader): Found {
  if (isTracery(json)) return { format: say('import.format.tracery'), tables: readTracery(json, reader) };
  const foundry = readFoundry(json, reader);
  if (foundry.length > 0) return { format: say('import.format.foundry'), tables: foundry };
  const datasworn = readDatasworn(json, reader);
  if (datasworn.length > 0) return { format: say('import.format.datasworn'), tables: datasworn };
  return { format: say('import.format.json'), tables: readLists(json, '', reader) };
}
