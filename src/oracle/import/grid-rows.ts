import { unguard } from '../export.ts';
import { rangeLabel } from '../numbering.ts';
import { type Range, splitCharacters } from '../random-table.ts';
import { type Cells, filledCount } from './columns.ts';
import { rangeInDate } from './dates.ts';
import { type FoundRow, isBlank, leaveOut, quoted, type Reader, startsLower } from './found.ts';
import { rangeInCell, weightInCell } from './ranges.ts';

/** The indexes of the columns that make up a row; -1 for one that the grid lacks. */
export interface Layout {
  texts: number[];
  roll: number;
  low: number;
  high: number;
  weight: number;
  characters: number;
}

function rollIn(cell: string, at: number, long: boolean, reader: Reader): Range | undefined {
  const plain = rangeInCell(cell);
  const dated = plain && (long || plain[0] < 10_000) ? null : rangeInDate(cell);
  if (dated)
    reader.notes.push({
      at,
      text: `A spreadsheet made the date ${quoted(cell)} of a range. Read as ${rangeLabel(dated)}.`,
    });
  return dated ?? plain ?? undefined;
}

function boundsIn(low: string, high: string, before: Range | undefined): Range | undefined {
  if (!isBlank(low) && !isBlank(high))
    return rangeInCell(`${rangeInCell(low)?.[0]}-${rangeInCell(high)?.[1]}`) ?? undefined;
  const range = rangeInCell(low + high) ?? undefined;
  // With upper bounds alone, each row starts where the one above ended.
  return range && isBlank(low) ? [Math.min((before?.[1] ?? 0) + 1, range[1]), range[1]] : range;
}

/** Reads one table's rows out of a grid. */
export function gridRows(grid: Cells[], layout: Layout, reader: Reader): FoundRow[] {
  const numbers = [layout.weight, layout.roll, layout.low, layout.high].filter((index) => index >= 0);
  const rows: FoundRow[] = [];
  for (const row of grid) {
    const { at, cells } = row;
    const cell = (index: number): string => (cells[index] ?? '').trim();
    const words = layout.texts.map(cell).filter(Boolean);
    const last = rows.at(-1);
    const range =
      boundsIn(cell(layout.low), cell(layout.high), last?.range) ??
      rollIn(cell(layout.roll), at, grid.length > 5000, reader);
    const weight = weightInCell(cell(layout.weight)) ?? undefined;
    const unnumbered = numbers.length > 0 && !range && weight === undefined;
    const alone = filledCount(row) === 1 ? cells.join('') : '';
    if (unnumbered && last && alone && layout.weight < 0 && startsLower(alone)) last.text += ` ${alone}`;
    else if (words.length === 0) {
      if (unnumbered || numbers.length === 0)
        leaveOut(reader, { at, text: [...numbers, ...layout.texts].map(cell).join(' ') });
      else reader.notes.push({ at, text: 'This row has no words, and was left out.' });
    } else if (
      /^(total|sum)$/i.test(cell(numbers[0] ?? -1)) ||
      (row === grid.at(-1) &&
        /^total:?$/i.test(words[0] ?? '') &&
        weight === rows.reduce((sum, found) => sum + (found.weight ?? 0), 0))
    ) {
      leaveOut(reader, { at, text: cells.join(' ') });
    } else if (weight === 0) reader.notes.push({ at, text: 'This row has weight 0, and was left out.' });
    else {
      const written = numbers.map(cell).find(Boolean);
      if (unnumbered) {
        reader.notes.push({
          at,
          text: `${written ? `${quoted(written)} is not a number that we can use` : 'This row has no number'}. It has weight 1.`,
        });
      }
      const characters = splitCharacters(unguard(cell(layout.characters)));
      rows.push({ at, text: words.map(unguard).join(' — '), range, weight, characters });
    }
  }
  // Beside a column of weights, single numbers only count the rows. Real ranges win over it.
  const ranged =
    rows.some(({ range }) => range && range[0] < range[1]) || rows.every(({ weight }) => weight === undefined);
  return ranged ? rows : rows.map((row) => ({ ...row, range: undefined }));
}
