import { asName } from '../random-table.ts';
import { type FoundTable, mainFirst, type Place, type Reader, rowIn } from './found.ts';
import { fieldsOf } from './json-values.ts';
import { htmlToText } from './markup.ts';

const TAG = /(?<!\\)#([^#\s.]{1,90})((?:\.[^#.]{1,40}){0,9})#/g;
const ACTION = /(?<!\\)\[(?:([^[\]:#]{1,90}):)?([^[\]]{0,2000})\]/g;

const rulesOf = (json: unknown): [name: string, rules: unknown[]][] =>
  Object.entries(fieldsOf(json)).map(([name, rules]) => [name, [rules].flat()]);

/** Every value is a string or a list of them, and one is `origin` or is named by another. */
export function isTracery(json: unknown): boolean {
  const grammar = fieldsOf(json);
  const rules = rulesOf(json).flatMap(([, own]) => own);
  const namesAnother = (rule: string): boolean =>
    [...rule.matchAll(TAG)].some(([, name = '']) => Object.hasOwn(grammar, name));
  return rules.every((rule) => typeof rule === 'string') && (Array.isArray(grammar.origin) || rules.some(namesAnother));
}

/** `#beast#` is a reference. What an action such as `[hero:#name#]` would remember becomes a table of its own. */
export function readTracery(json: unknown, reader: Reader): FoundTable[] {
  const remembered = new Map<string, Set<string>>();
  const plainText = (rule: string, at: Place): string =>
    htmlToText(rule)
      .replace(ACTION, (action, name: string | undefined, values: string) => {
        reader.notApplied(at, action);
        for (const value of name && values !== 'POP' ? values.split(',') : [])
          remembered.set(name ?? '', (remembered.get(name ?? '') ?? new Set<string>()).add(value));
        return '';
      })
      .replace(TAG, (tag, name: string, modifiers: string) => {
        if (modifiers) reader.notApplied(at, tag);
        return `${/\.a\b/.test(modifiers) ? 'a(n) ' : ''}[${asName(name)}]`;
      })
      .replace(/\\([#[\]])/g, '$1');
  const tableOf = (name: string, rules: unknown[]): FoundTable => ({
    at: name,
    name,
    rows: rules.map((rule, index) => {
      const at = rowIn(name, index);
      return { at, text: plainText(String(rule), at) };
    }),
  });
  const tables = rulesOf(json).map(([name, rules]) => tableOf(name, rules));
  const made = [...remembered].filter(([name]) => !Object.hasOwn(fieldsOf(json), name));
  return mainFirst([...tables, ...made.map(([name, values]) => tableOf(name, [...values]))], /^origin$/);
}
