import { say } from '../../log/message.ts';
import { unguard } from '../export.ts';
import { rangeLabel } from '../numbering.ts';
import { type Range, splitCharacters } from '../random-table.ts';
import { asLine } from './blocks.ts';
import { type Cells, filledCount, type Role } from './columns.ts';
import { rangeInDate } from './dates.ts';
import { excerpt, type FoundRow, isBlank, type Line, type Reader, startsLower } from './found.ts';
import { rangeInCell, weightInCell } from './ranges.ts';
import { isAfterword, unwrap } from './wrapped.ts';

export interface Layout {
  /** The columns whose words make an entry. */
  texts: number[];
  /** -1 for a column that the grid lacks. */
  indexOf(role: Role): number;
  /** The rolls stand under the name of a die. */
  byDice: boolean;
}

// In a table this long, 45660 is a roll and not a date.
const LONG_TABLE = 5000;

function rollIn(cell: string, at: number, long: boolean, reader: Reader): Range | undefined {
  const plain = rangeInCell(cell);
  const dated = plain && (long || plain[0] < 10_000) ? null : rangeInDate(cell);
  if (dated) reader.note(at, say('import.date', { text: excerpt(cell), range: rangeLabel(dated) }));
  return dated ?? plain ?? undefined;
}

function boundsIn(low: string, high: string, before: Range | undefined): Range | undefined {
  if (!isBlank(low) && !isBlank(high))
    return rangeInCell(`${rangeInCell(low)?.[0]}-${rangeInCell(high)?.[1]}`) ?? undefined;
  const range = rangeInCell(low + high) ?? undefined;
  // With upper bounds alone, each row starts where the one above ended.
  return range && isBlank(low) ? [Math.min((before?.[1] ?? 0) + 1, range[1]), range[1]] : range;
}

const isTotal = ({ text, weight }: FoundRow, above: FoundRow[]): boolean =>
  /^(total|sum):?$/i.test(text) &&
  above.length > 1 &&
  weight === above.reduce((sum, row) => sum + (row.weight ?? 0), 0);

/** Beside a column of weights, single numbers only count the rows. Real ranges, or a die's faces, win over it. */
function byRangesOrWeights(rows: FoundRow[], byDice: boolean, reader: Reader): FoundRow[] {
  if (rows.every(({ weight }) => weight === undefined)) return rows;
  if (!byDice && rows.every(({ range }) => !range || range[0] === range[1]))
    return rows.map((row) => ({ ...row, range: undefined }));
  const odd = rows.find(({ range, weight }) => range && weight !== range[1] - range[0] + 1);
  if (odd) reader.note(odd.at, say('import.weightsDiffer'));
  return rows;
}

/** Reads one table's rows out of a grid. */
export function gridRows(grid: Cells[], { texts, indexOf, byDice }: Layout, reader: Reader): FoundRow[] {
  const numbers = (['weight', 'roll', 'low', 'high'] as const).map(indexOf).filter((index) => index >= 0);
  const rows: FoundRow[] = [];
  const wrapped = new Map<FoundRow, Line[]>();
  const end = grid.findLast((row) => filledCount(row) > 1)?.at ?? Infinity;
  let over = false;
  for (const [index, row] of grid.entries()) {
    const { at, cells } = row;
    const cellAt = (column: number): string => (column < 0 ? '' : (cells[column] ?? '').trim());
    const cell = (role: Role): string => cellAt(indexOf(role));
    const last = rows.at(-1);
    const words = texts.map(cellAt).filter(Boolean);
    const found = {
      at,
      text: words.map(unguard).join(' — '),
      range:
        boundsIn(cell('low'), cell('high'), last?.range) ?? rollIn(cell('roll'), at, grid.length > LONG_TABLE, reader),
      weight: weightInCell(cell('weight')) ?? undefined,
      characters: splitCharacters(unguard(cell('characters'))),
    };
    const written = numbers.map(cellAt).find(Boolean) ?? '';
    const unnumbered = numbers.length > 0 && !found.range && found.weight === undefined;
    const wraps = filledCount(row) === 1 && (cells.length === 1 || (cells.length === 2 && startsLower(found.text)));

    const above = grid[index - 1];
    if (at > end && unnumbered && cells.length === 1 && above)
      over ||= isAfterword(asLine(above).text, cellAt(0), { parted: at > above.at + 1, wraps: wrapped.size > 0 });

    if (over) reader.leaveOut(asLine(row));
    else if (unnumbered && last && wraps && indexOf('weight') < 0) {
      if (!wrapped.has(last)) wrapped.set(last, [{ at, text: last.text }]);
      wrapped.get(last)?.push(asLine(row));
      if (cells.length > 1) reader.note(at, say('import.joined'));
    } else if (words.length === 0) {
      if (unnumbered) reader.leaveOut({ at, text: written });
      else reader.note(at, say('import.noWords'));
    } else if (/^(total|sum)$/i.test(written) || (row === grid.at(-1) && !cell('table') && isTotal(found, rows))) {
      reader.leaveOut(asLine(row));
    } else if (found.weight === 0) {
      reader.note(at, say('import.noWeight'));
    } else {
      const fault = written ? say('import.badNumber', { text: excerpt(written) }) : say('import.noNumber');
      if (unnumbered) reader.note(at, fault);
      rows.push(found);
    }
  }
  for (const [row, lines] of wrapped) row.text = unwrap(lines, reader);
  return byRangesOrWeights(rows, byDice, reader);
}
