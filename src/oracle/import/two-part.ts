import { say } from '../../log/message.ts';
import { parseDice } from '../dice.ts';
import type { Range } from '../random-table.ts';
import { linesOf, type Reader } from './found.ts';
import { DASH, rangeOf } from './ranges.ts';

const DICE = /(?<![\p{L}\d])1?[dwt]\d{1,3}(?: ?; ?1?[dwt]\d{1,3}){1,3}(?![\p{L}\d])/iu;
const PART = String.raw`\d{1,3}(?: ?${DASH} ?\d{1,3})?`;

const sizeOf = ([low, high]: Range): number => high - low + 1;

/** On a d66, 1;3-6 is 13–16 and 2-6;1-6 is 21–66, but no one range says 3-6;1. */
const asDigits = (parts: Range[]): Range =>
  [0, 1].map((end) => Number(parts.map((part) => part[end]).join(''))) as Range;

/** Renumbers each table that is rolled in parts, "1;3-6" under "1d6;1d6", as any other reader can take it. */
export function withOnePartRolls(text: string, reader: Reader): string {
  if (!DICE.test(text)) return text;
  const lines = linesOf(text);
  const headers = lines.filter((line) => DICE.test(line.text));
  for (const [place, header] of headers.entries()) {
    const written = DICE.exec(header.text)?.[0] ?? '';
    const sides = written.split(';').map((die) => Number(/\d+$/.exec(die.trim())));
    const roll = new RegExp(
      String.raw`(?<=^[\s|"*]{0,9}|[|\t] {0,9})${PART}(?: ?; ?${PART}){${sides.length - 1}}(?!\d)`,
      'u',
    );
    const rows = lines.slice(header.at, headers[place + 1]?.at).flatMap((line) => {
      const parts = roll.exec(line.text)?.[0].split(';').map(rangeOf);
      return parts ? { line, parts, ways: parts.reduce((product, part) => product * sizeOf(part), 1) } : [];
    });
    if (rows.length === 0) continue;
    const digits = parseDice(`d${sides.join('')}`);
    const fits = digits && !digits.flat && rows.every(({ parts, ways }) => digits.ways(asDigits(parts)) === ways);
    let total = 0;
    for (const { line, parts, ways } of rows) {
      line.text = line.text.replace(roll, (fits ? asDigits(parts) : [total + 1, total + ways]).join('-'));
      total += ways;
    }
    header.text = header.text.replace(DICE, fits ? digits.label : `1d${total}+0`);
    if (!fits) reader.note(header.at, say('import.renumbered', { dice: written }));
  }
  return lines.map((line) => line.text).join('\n');
}
