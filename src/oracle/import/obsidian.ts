import { asName } from '../random-table.ts';
import { draws, type FoundTable, type Line, type Reader } from './found.ts';

/** `dice: [[Note^block]]`, perhaps with a count before it or a column's name after it. */
const LINK = /`dice(?:-mod|[+-])?: ?(\d{0,2})d?\[\[([^[\]]{1,200})\]\]([^`]{0,100})`/g;
const ROLL = /`dice(?:-mod|[+-])?: ?([^`|\\]{1,100})[^`]{0,100}`/g;
const BLOCK_ID = /(?:^|\s)\^(?!\d+\s*$)([\p{L}\d-]{1,90})\s*$/u;

export const isObsidian = (lines: Line[]): boolean =>
  lines.some(({ text }) => /`dice[\w+-]*:|^\s*\^[\p{L}\d-]+\s*$/u.test(text));

/** Makes references of the dice roller's links, and calls each table by the block id under it, as the links do. */
export function withDiceRoller(lines: Line[], reader: Reader, read: (lines: Line[]) => FoundTable[]): FoundTable[] {
  const linked = new Set<string>();
  const ids: Line[] = [];
  const plain = lines.map(({ at, text }) => {
    const id = BLOCK_ID.exec(text)?.[1];
    if (id) ids.push({ at, text: id });
    const words = text.replace(BLOCK_ID, '').replace(LINK, (link, times: string, target: string, rest: string) => {
      const name = asName(target.replace(/\\?\|.*/, '').replace(/^.*[#^/]/, ''));
      linked.add(name);
      if (rest.trim()) reader.notApplied(at, link.slice(1, -1));
      return draws(name, Number(times) || 1);
    });
    return { at, text: words.replace(ROLL, '$1') };
  });

  const tables = read(plain);
  const endOf = ({ rows }: FoundTable): number => Number(rows.at(-1)?.at);
  // Of the tables that end on one line, the first is the main column.
  const byEnd = new Map(tables.toReversed().map((table) => [endOf(table), table]));
  for (const { at, text: id } of ids) {
    const table = [0, 1, 2, 3].map((above) => byEnd.get(at - above)).find(Boolean);
    // Obsidian makes up ids such as "a1b2c3", which are no name unless a link needs them.
    const isMadeUp = /^(?=.*\d)[a-z\d]{6}$/.test(id) && !linked.has(id);
    if (table && !isMadeUp && table.name?.toLowerCase() !== id.toLowerCase()) table.name = id;
  }
  return tables;
}
