import { say } from '../../log/message.ts';
import { parseDice } from '../dice.ts';
import {
  countOf,
  draws,
  type Found,
  type FoundRow,
  type FoundTable,
  isBlank,
  type Line,
  type Reader,
} from './found.ts';
import { htmlToText } from './markup.ts';
import { rangeOf } from './ranges.ts';

const COMMAND =
  /^(table|endtable|type|roll|default|set|define|shuffle|use|prompt|header|footer|title|maxreps|formatting) ?:(.*)/i;
const ROW = /^(\d{1,7}(?: ?- ?\d{1,7})?) ?:(.*)/;
/** `[@beast]`, `[@3 beast >> implode]`, `[!beast]` or `[#2 beast]`. */
const CALL = /\[([@!#])(?:(\d+|\{[^{}]*\}) )?(?:\w+==?)?([^[\]]{1,200}?)((?: with | ?>>)[^[\]]*)?\]/g;

/** A book also prints "Table: Omens", but then puts no colon after its numbers. */
export function isInspirationPad(lines: Line[]): boolean {
  const count = (pattern: RegExp): number => countOf(lines, ({ text }) => pattern.test(text.trim()));
  if (count(/^table ?:/i) === 0) return false;
  if (count(/\[[@!]\w|^(endtable ?:|type ?: ?(lookup|weighted))/i) > 0) return true;
  return (count(/^[-*•|\d]|^d\d|\t/) - count(ROW)) * 4 < count(/\S/);
}

function plainText(written: string, at: number, reader: Reader): string {
  return htmlToText(written)
    .replace(CALL, (call, kind: string, times: string | undefined, name: string, filters?: string) => {
      const count = kind === '#' ? 1 : Number(times ?? 1);
      if (kind !== '@' || filters || !(count <= 10)) reader.notApplied(at, call);
      return draws(name, count <= 10 ? count : 1);
    })
    .replace(/\[(?:\||when )[^[\]]*\]|\{[^{}]*\}/g, (code) => {
      reader.notRun(at, code);
      return code.replace(/^\[\|?(.*?)\|?\]$/, '($1)');
    })
    .replace(/\\[nt_]/g, ' ')
    .replaceAll('\\z', '')
    .replaceAll('\\a', 'a(n)');
}

/** Without comments, and with each line that ends in "&" joined to the next. */
function statements(lines: Line[]): Line[] {
  const joined: Line[] = [];
  let goesOn = false;
  for (const { at, text: written } of lines) {
    const text = written.trim();
    const last = joined.at(-1);
    if (last && goesOn) last.text += ` ${text.replace(/&$/, '')}`;
    else if (!isBlank(text) && !/^(;|#|\/\/)/.test(text)) joined.push({ at, text: text.replace(/&$/, '') });
    goesOn = text.endsWith('&');
  }
  return joined;
}

/** Outside a lookup table numbers are weights, unless they are ranges or count the rows from 1. */
function withOdds(table: FoundTable, reader: Reader): FoundTable {
  const counts = table.rows.length > 2 && table.rows.every(({ range }, index) => range?.[0] === index + 1);
  if (counts || table.rows.some(({ range }) => range && range[0] < range[1])) return table;
  const rows = table.rows.map(({ range, ...row }): FoundRow => ({ ...row, weight: range?.[0] ?? 1 }));
  for (const { at, weight } of rows) if (weight === 0) reader.note(at, say('import.noWeight'));
  return { ...table, rows: rows.filter(({ weight }) => weight) };
}

export function readInspirationPad(lines: Line[], reader: Reader): Found {
  const tables: FoundTable[] = [];
  const lookups = new Set<FoundTable | undefined>();
  let table: FoundTable | undefined;
  for (const line of statements(lines)) {
    const { at, text } = line;
    const [, word = '', value = ''] = COMMAND.exec(text) ?? [];
    const command = word.toLowerCase();
    const [, number, words = text] = ROW.exec(text) ?? [];
    if (command === 'table') {
      table = { at, name: value, rows: [] };
      tables.push(table);
    } else if (command === 'endtable') table = undefined;
    else if (command === 'roll' || (command === 'type' && /lookup/i.test(value))) {
      lookups.add(table);
      if (table && command === 'roll') table.dice = parseDice(value) ?? undefined;
      if (command === 'roll' && !table?.dice) reader.notApplied(at, text);
    } else if (command) {
      if (!/^weighted$/i.test(value.trim())) reader.notApplied(at, text);
    } else if (!table) reader.leaveOut(line);
    else table.rows.push({ at, text: plainText(words, at, reader), range: number ? rangeOf(number) : undefined });
  }
  return {
    format: say('import.format.pad'),
    tables: tables.map((found) => (lookups.has(found) ? found : withOdds(found, reader))),
  };
}
