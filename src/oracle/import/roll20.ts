import { say } from '../../log/message.ts';
import { draws, type Found, type FoundTable, type Line, type Reader } from './found.ts';
import { htmlToText } from './markup.ts';
import { weightInCell } from './ranges.ts';

const COMMAND = /^\s*!import-table(-item)?(?=\s+--)/;

export const isRoll20 = (lines: Line[]): boolean => lines.some(({ text }) => COMMAND.test(text));

/** The export writes "[" as `<%%91%%>`, so that the chat does not roll it. `[[1t[Omens]]]` draws from a table. */
function plainText(written: string, at: number, reader: Reader): string {
  return htmlToText(written.replace(/<%%(\d{1,5})%%>/g, '&#$1;'))
    .replace(/\[\[ ?(\d?)t\[([^[\]]+)\] ?\]\]/g, (_roll, times: string, name: string) =>
      draws(name, Number(times) || 1),
    )
    .replace(/\[\[([^[\]]+)\]\]/g, (roll, formula: string) => {
      reader.notRun(at, roll);
      return formula;
    });
}

/** The chat commands that Roll20's TableExport writes: `!import-table-item --Table --Entry --Weight --Picture`. */
export function readRoll20(lines: Line[], reader: Reader): Found {
  const tables = new Map<string, FoundTable>();
  for (const line of lines) {
    const { at, text } = line;
    const command = COMMAND.exec(text);
    if (!command) {
      reader.leaveOut(line);
      continue;
    }
    const [, name = '', ...rest] = text.split(/\s--/).map((part) => part.trim());
    const table = tables.get(name) ?? { at, name, rows: [] };
    tables.set(name, table);
    if (!command[1]) continue;
    // An entry may hold " --" itself, so the weight is looked for from the end.
    const place = rest.findLastIndex((part, index) => index > 0 && weightInCell(part) !== null);
    const weight = weightInCell(rest[place] ?? '') ?? 1;
    const words = rest.slice(0, Math.max(1, place)).join(' -- ');
    if (weight > 0) table.rows.push({ at, weight, text: plainText(words, at, reader) });
    else reader.note(at, say('import.noWeight'));
  }
  return { format: say('import.format.roll20'), tables: [...tables.values()] };
}
