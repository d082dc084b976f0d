import { say } from '../../log/message.ts';
import { type Dice, parseDice } from '../dice.ts';
import { dieReaching, isPack, labelFor, rangeLabel } from '../numbering.ts';
import { MAX_WEIGHT, type OracleRow, oneLine, type Range, type TableDraft } from '../random-table.ts';
import { countOf, type FoundRow, type FoundTable, type Reader } from './found.ts';
import { areUpperBounds } from './ranges.ts';

type Ranged = FoundRow & { range: Range };

const hasRange = (row: FoundRow): row is Ranged => !!row.range;

const spanOf = (rows: Ranged[]): Range =>
  rows.reduce<Range>(
    ([low, high], { range }) => [Math.min(low, range[0]), Math.max(high, range[1])],
    [Infinity, -Infinity],
  );

/** Gives open ranges their ends, and a closing "00" or "0" the value of the die's top face. */
function closed(rows: Ranged[], dice: Dice | undefined): Ranged[] {
  return rows.map((row, index): Ranged => {
    const [low, high] = row.range;
    const before = rows[index - 1]?.range[1] ?? 0;
    if (high === Infinity) return { ...row, range: [low, Math.max(low, dice?.max ?? low)] };
    if (low === -Infinity) return { ...row, range: [Math.min(high, Math.max(0, dice?.min ?? 1)), high] };
    const top = 10 ** String(before).length;
    return high === 0 && before > 1 && before < Infinity ? { ...row, range: [top, top] } : row;
  });
}

/** Gives each row its whole range, where the file gave only the upper ends, or a pack has a row that is no card. */
function completed({ at, rows, dice }: FoundTable, reader: Reader): FoundRow[] {
  if (dice && isPack(dice.label) && rows.some(hasRange)) {
    let last = Math.max(dice.max === 13 ? 14 : dice.max, spanOf(rows.filter(hasRange))[1]);
    return rows.map((row) => ({ ...row, range: row.range ?? [++last, last] }));
  }
  const tops = rows.map(({ range }) => range);
  if (!areUpperBounds(tops, dice)) return rows;
  reader.note(at, say('import.upperBounds'));
  const from = (index: number): number => (tops[index - 1]?.[1] ?? (dice?.min ?? 1) - 1) + 1;
  return rows.map((row, index) => ({ ...row, range: [from(index), tops[index]?.[1] || 100] }));
}

/** Tables for two or three dice are often printed with no header, and their numbers give them away. */
function impliedDice(rows: Ranged[]): Dice | undefined {
  const [low, high] = spanOf(rows);
  const digits = rows.every(({ range }) => range.every((end) => /^[1-6]+$/.test(String(end))));
  const labels = digits ? ['d66', 'd666', '2d6', '3d6'] : ['2d6', '3d6'];
  return labels.flatMap((label) => parseDice(label) ?? []).find(({ min, max }) => min === low && max === high);
}

/** Several dice that the rows really are numbered for. A formula that disagrees with them is not trusted. */
const fits = (dice: Dice, rows: Ranged[]): boolean =>
  !dice.flat && spanOf(rows)[0] > 1 && countOf(rows, ({ range }) => dice.ways(range)) >= rows.length * 0.75;

function noteGapsAndOverlaps(
  rows: Ranged[],
  [first, last]: Range,
  size: (range: Range) => number,
  label: (range: Range) => string,
  reader: Reader,
): void {
  const sorted = rows.toSorted((a, b) => a.range[0] - b.range[0]);
  const noteGap = (at: FoundRow['at'] | undefined, gap: Range): void => {
    if (gap[0] <= gap[1] && size(gap) > 0) reader.note(at, say('import.gap', { range: label(gap) }));
  };
  let covered = first - 1;
  for (const [index, { at, range }] of sorted.entries()) {
    noteGap(at, [covered + 1, range[0] - 1]);
    if (index > 0 && range[0] <= covered) {
      const shared = label([range[0], Math.min(covered, range[1])]);
      reader.note(at, say('import.overlap', { range: shared }));
    }
    covered = Math.max(covered, range[1]);
  }
  noteGap(sorted.at(-1)?.at, [covered + 1, last]);
}

function rowOf({ at, text, characters }: FoundRow, weight: number, reader: Reader): OracleRow {
  if (weight > MAX_WEIGHT) reader.note(at, say('import.lowered', { weight, most: MAX_WEIGHT }));
  return { weight: Math.min(weight, MAX_WEIGHT), text: oneLine(text), ...(characters?.length && { characters }) };
}

/** Turns ranges into weights, and keeps the printed numbers where the weights alone would give others. */
export function settle(found: FoundTable, reader: Reader): Pick<TableDraft, 'dice' | 'rows'> {
  const table = { ...found, rows: completed(found, reader) };
  const ranged = closed(table.rows.filter(hasRange), table.dice);
  const [low, high] = spanOf(ranged);
  // A Markdown list may number every item "1."
  if (ranged.length === 0 || (low === high && ranged.length > 1)) {
    return { rows: table.rows.map((row) => rowOf(row, row.weight ?? 1, reader)) };
  }
  const stated = table.dice ?? impliedDice(ranged);
  const curve = stated && fits(stated, ranged) ? stated : undefined;
  const top = low === 0 ? high + 1 : high;
  // A high ace and the jokers are numbered past the last card.
  const byCards = !!stated && isPack(stated.label) && low > 0 && high <= stated.max + 9;
  const die = stated?.flat && (byCards || stated.max >= top) ? stated : undefined;
  const size = (range: Range): number => (curve ? curve.ways(range) : range[1] - range[0] + 1);
  if (curve && !/^d\d+$/.test(curve.label)) {
    reader.note(table.at, say('import.curve', { dice: curve.label }));
  } else if (stated && !curve && !die) {
    const text = say('import.diceDiffer', { dice: stated.label, range: rangeLabel([low, high]) });
    reader.note(table.at, text);
  }
  const dice = curve ?? die;
  const span: Range = low === 0 ? [0, high] : [dice?.min ?? 1, dice?.max ?? high];
  noteGapsAndOverlaps(ranged, span, size, (range) => labelFor(dice?.label, range), reader);

  let next = 0;
  const rows = table.rows.map((found) => {
    const range = found.range && ranged[next++]?.range;
    if (range && size(range) === 0)
      reader.note(found.at, say('import.cannotRoll', { dice: dice?.label ?? '', range: rangeLabel(range) }));
    return rowOf(found, range ? Math.max(1, size(range)) : (found.weight ?? 1), reader);
  });
  const countsFromOne = ranged.every(({ range }, index) => range[0] === (ranged[index - 1]?.range[1] ?? 0) + 1);
  if ((countsFromOne && !byCards) || ranged.length < rows.length) return { rows };
  return {
    dice: dice?.label ?? `d${dieReaching(top)}`,
    rows: rows.map((row, index) => ({ ...row, range: ranged[index]?.range })),
  };
}
