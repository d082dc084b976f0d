import { say } from '../../log/message.ts';
import { parseDice } from '../dice.ts';
import { TEXT_EXPORT_MARK } from '../export.ts';
import { splitCharacters } from '../random-table.ts';
import {
  countOf,
  excerpt,
  type Found,
  type FoundTable,
  isBlank,
  type Line,
  linesOf,
  mainFirst,
  type Reader,
} from './found.ts';
import { wikiToText } from './markup.ts';
import { rangeInCell } from './ranges.ts';

const NAME = /^\s*;(?!;)(.*\S)/;
const ROW = /^\s*(\d{1,15}(?:\.\d{1,30})?(?:e-\d{1,3})?)\s?,(.*)/;

export function isAbulafia(text: string): boolean {
  if (/<sgtable\b[^<>]*>\s*(?:$|;|\d+,)/im.test(text) && /^\s{0,9}(;|\d+,)|>;/m.test(text)) return true;
  const lines = text
    .slice(0, 50_000)
    .split('\n')
    .filter((line) => !isBlank(line));
  // A European sheet with an empty first column starts its lines with a semicolon too.
  return (
    lines.some((line, index) => /^\s*;[^;]*[^;\s]\s*$/.test(line) && ROW.test(lines[index + 1] ?? '')) &&
    countOf(lines, (line) => /^\s*\d+,\d+;/.test(line)) === 0
  );
}

const keepBreaks = (text: string): string => text.replace(/[^\n]+/g, '');

/** The lines inside the `<sgtable>` wrappers, or all of them where there is none. */
function tableLines(text: string): Line[] {
  let inside = !/<sgtable\b/i.test(text);
  const parts = text.replace(/<!--[\s\S]*?(?:-->|$)/g, keepBreaks).split(/(<\/?sgtable\b[^<>]*>)/i);
  const kept = parts.map((part, index) => {
    if (index % 2 === 1) inside = !part.startsWith('</');
    return inside && index % 2 === 0 ? part : keepBreaks(part);
  });
  return linesOf(kept.join(''));
}

/** A template such as `{{ucfirst:[who]}}` gives way to what it wraps. */
function withoutTemplates(text: string, at: number, reader: Reader): string {
  let plain = text;
  for (let depth = 0; depth < 3 && plain.includes('{{'); depth++) {
    plain = plain.replace(/\{\{([^{}|:]*)[|:]([^{}]*)\}\}/g, (_template, name: string, inside: string) => {
      reader.note(at, say('import.template', { name: excerpt(name) }));
      return `${/^(ia|an?)$/i.test(name.trim()) ? 'a(n) ' : ''}${inside.replaceAll('|', ' ')}`;
    });
  }
  const left = /\{\{[^{}]*\}\}/.exec(plain);
  if (left) reader.notRun(at, left[0]);
  return plain;
}

/** Our own export keeps what the wiki has no syntax for in rows of weight 0, which the wiki treats as comments. */
function readComment(comment: string, table: FoundTable): void {
  const [, key, value = ''] = /^(\w+): (.*)/.exec(comment) ?? [];
  const row = table.rows.at(-1);
  if (key === 'collection') table.collection = value;
  if (key === 'dice') table.dice = parseDice(value) ?? undefined;
  if (key === 'roll' && row) row.range = rangeInCell(value) ?? undefined;
  if (key === 'characters' && row) row.characters = splitCharacters(value);
}

export function readAbulafia(text: string, page: string, reader: Reader): Found {
  const own = text.startsWith(TEXT_EXPORT_MARK);
  const tables: FoundTable[] = [];
  const open = (at: number, name: string): FoundTable => {
    const table = { at, name, collection: own ? '' : page, rows: [] };
    tables.push(table);
    return table;
  };
  for (const line of own ? linesOf(text).slice(1) : tableLines(text)) {
    const { at } = line;
    const plain = (written: string): string => (own ? written : withoutTemplates(wikiToText(written), at, reader));
    const name = NAME.exec(line.text)?.[1] ?? (own && line.text.startsWith(';') ? line.text.slice(1) : undefined);
    const [, weight, words = ''] = ROW.exec(line.text) ?? [];
    if (name) open(at, plain(name));
    else if (weight) {
      const table = tables.at(-1) ?? open(at, 'main');
      if (Number(weight) > 0) table.rows.push({ at, weight: Number(weight), text: plain(words) });
      else if (own) readComment(words, table);
    } else if (tables.length === 0 || /^\s*(=|#|\/\/|\{\{|<|\[\[|-{4})/.test(line.text))
      reader.leaveOut({ at, text: wikiToText(line.text) });
    else if (!isBlank(line.text)) {
      reader.note(at, say('import.noComma'));
      tables.at(-1)?.rows.push({ at, text: plain(line.text) });
    }
  }
  return own
    ? { format: say('import.format.own'), tables }
    : { format: say('import.format.abulafia'), tables: mainFirst(tables, /^main$/i) };
}
