// One line of a paper List, taken apart.
import { STATUS, unmarked, YES } from './paper-marks.ts';

const BRACKETED = /^(.+?)\s*[([（]([^()[\]]*)[)\]）][.,;]?$/;
const SEPARATED = /^(.+?)(?:\s*[:/]\s*|\s+[-–—]\s+)([^:/]*)$/;
/** "Mori (Ben) lost the duel". */
const REMARKED = /^(.+?)\s*\(([^()]*)\)\s(?:[-–—] )?(.*)/;
const BY = `(?:(?:is |as )?(?:played|run|controlled|portrayed) by:?|(?<=[(,–—-] ?)(?:by|player:?|pelaa(?:ja(?:na)?)?:?)|player:|pelaajana|gespielt von)`;
/** "Orla, a thief, played by Pia" or "Orla (player: Pia)". */
const PLAYED_BY = new RegExp(
  String.raw`^(.+?)(?:\s*\([^()]*\)?|, (?:an?|level) [^,]*)??[\s,;:([–—-]+${BY} ([^(),;[\]]+?)(?:\s*[(),;[\]].*| [-–—] .*|\.)?$`,
  'iu',
);
const PLAYS = /^([^(),:]+?) (?:plays|is playing|pelaa) ([^()]+?)\.?$/;

const masked = (line: string): string =>
  line.replace(/"[^"]*"|\([^()]*\)/g, (part) => `(${'_'.repeat(part.length - 2)}${part.at(-1)}`);

/** Splits at a separator that stands outside quotes and brackets. */
function split(line: string, separator: string | RegExp): string[] {
  let end = -1;
  return masked(line)
    .split(separator)
    .map(({ length }) => {
      const start = end + 1;
      end = start + length;
      return line.slice(start, end);
    });
}

/** The surest separator that the line has. */
export const separatorIn = (line: string): string => [...'\t|;,'].find((mark) => masked(line).includes(mark)) ?? '\n';

export const cellsOf = (line: string, separator: string): string[] =>
  split(line, separator).map((part) => {
    const cell = part.replace(/\s+/g, ' ').trim();
    return /^"(.*)"$/.exec(cell)?.[1]?.replaceAll('""', '"').trim() ?? cell;
  });

/** A character, and their player if the words name one. */
export function namesIn(text: string): string[] {
  const [, character, player, remark] = REMARKED.exec(text) ?? [];
  const isRemarked = /^\p{Lu}/u.test(player ?? '') && /^\p{Ll}[^)]*$/u.test(remark ?? '');
  const names =
    PLAYED_BY.exec(text)?.slice(1) ??
    PLAYS.exec(text)?.slice(1).reverse() ??
    (isRemarked ? undefined : (BRACKETED.exec(text) ?? SEPARATED.exec(text))?.slice(1)) ??
    (character && player ? [character, player] : [text]);
  return names.map((name) => name.trim());
}

const isPair = (text: string): boolean => namesIn(unmarked(text.slice(0, 200).replace(/~/g, '')).text).length > 1;

/** The entries of "Orla (Pia), Vesna (Ulf)" or "1. Orla 2. Vesna". Most lines have one. */
export function entriesIn(line: string, isAlone: boolean): string[] {
  const filled = (parts: string[]): string[] => parts.filter((part) => part.trim());
  const numbered = filled(split(line, /[,;\s](?=(?:[xX] )?\d+[.)] )/));
  if (numbered.length > 1 && numbered.every((part) => /\d[.)] .*\p{L}/u.test(part)))
    return numbered.map((part) => part.trim().replace(/[,;]$/, ''));
  // A comma in "Orla, the Bold (Pia)" belongs to the name, so a part that is no pair goes with its neighbour.
  for (const separator of [
    /[;|\t]/,
    /(?<=\)~{0,2})[ ,.](?![ ,]*(?:$|[-–—([]|[xX]\W*$))/,
    /,(?! ?(?:played|run|player|pelaaja))/i,
    /[&+/]| (?=and |ja )/,
  ]) {
    const parts = filled(split(line, separator)).map((part) => part.replace(/^[\s,]*(?:(?:and|ja|[&+/]) )?/, ''));
    if (
      parts.length > 1 &&
      parts.slice(0, 2).every((part) => isPair(part) || (separator.test(';') && cellsOf(part, ',').length === 2))
    )
      return parts.flatMap((part) => entriesIn(part, false));
  }
  const names = cellsOf(line, separatorIn(line));
  const isRun =
    isAlone &&
    /[,;] /.test(line) &&
    !PLAYED_BY.test(line.slice(0, 200)) &&
    names.filter((name) => !STATUS.test(name) && /\p{L}/u.test(name)).length > 2;
  return isRun ? names : [line];
}

/** With no header: any numbers and marks, the character, the player, and then perhaps a mark and more. */
export function inOrder(line: string): { cells: string[]; crossed: boolean } {
  const separator = separatorIn(line);
  const all = cellsOf(line, separator === ',' && PLAYED_BY.test(line) ? '\n' : separator);
  const start = Math.max(
    0,
    all.findIndex((cell) => !/^(?:true|false)$/i.test(cell) && unmarked(`${cell}\t.`).text !== '.'),
  );
  const [first = '', ...after] = all.slice(start);
  const isSplit = separator === ',' && BRACKETED.test(unmarked(after[0] ?? '').text);
  const own = unmarked(isSplit ? `${first}, ${after.shift()}` : first);
  const isNamed = !isSplit && after[0] && !BRACKETED.test(own.text) && !STATUS.test(after[0]);
  const player = unmarked(isNamed ? (after.shift() ?? '') : '');
  const [character = '', named = ''] = isNamed
    ? [own.text, namesIn(`-, ${player.text}`)[1] ?? player.text]
    : namesIn(own.text);
  const marks = [...all.slice(0, start), ...after].filter((cell) => !/^\d+$/.test(cell));
  return {
    cells: [character, named, ...after.filter((cell) => cell && !YES.test(cell) && !STATUS.test(cell))],
    crossed: own.crossed || player.crossed || marks.some((mark) => YES.test(mark)),
  };
}
