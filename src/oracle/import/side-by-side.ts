import { say } from '../../log/message.ts';
import type { Range } from '../random-table.ts';
import type { FoundRow, Reader } from './found.ts';
import { MARK } from './leads.ts';
import { followsOn, RANGE, rangeOf } from './ranges.ts';

const INNER_LEAD = new RegExp(String.raw`(?<=\s)\(?(${RANGE})(?:${MARK})?\s+(?=\S)`, 'giu');
const MAX_COLUMNS = 10;

/** Cuts a row where its text holds the range that comes after `before`. */
function cut(row: FoundRow, before: Range | undefined): [FoundRow, FoundRow] | null {
  // `matchAll` copies its pattern, which is slow, so most rows are spared it.
  for (const match of before && row.text.search(INNER_LEAD) >= 0 ? row.text.matchAll(INNER_LEAD) : []) {
    const range = rangeOf(match[1] ?? '');
    if (before && followsOn(before, range)) {
      const right = row.text.slice(match.index + match[0].length);
      return [
        { ...row, text: row.text.slice(0, match.index).replace(/[,;|] ?$/, '') },
        { at: row.at, range, text: right },
      ];
    }
  }
  return null;
}

/** "1 Fog 4 Rain" over "2 Sun 5 Hail": the numbers run down one column and then down the next. */
function downColumns(rows: FoundRow[], columns = 1): FoundRow[] {
  const right: FoundRow[] = [];
  const left = rows.map((row, index) => {
    const halves = right.length === index ? cut(row, (right.at(-1) ?? rows.at(-1))?.range) : null;
    if (halves) right.push(halves[1]);
    return halves?.[0] ?? row;
  });
  const enough = right.length >= Math.max(columns === 1 ? 2 : 1, rows.length / 2) && columns < MAX_COLUMNS;
  return enough ? [...left, ...downColumns(right, columns + 1)] : rows;
}

/** "1 Fog 2 Sun" over "3 Rain 4 Hail", or a whole list run together on one line. */
function acrossLines(rows: FoundRow[]): FoundRow[] {
  const taken = new Set(rows.map(({ range }) => range?.[0]));
  const result = rows.flatMap((row) => {
    const pieces: FoundRow[] = [];
    let rest = row;
    for (
      let halves = cut(rest, rest.range);
      halves && !taken.has(halves[1].range?.[0]);
      halves = cut(rest, rest.range)
    ) {
      pieces.push(halves[0]);
      rest = halves[1];
    }
    return [...pieces, rest];
  });
  return result.length >= Math.max(rows.length + 2, rows.length * 1.5) ? result : rows;
}

/** A table printed in columns pastes with several rows on each line. */
export function apart(rows: FoundRow[], reader: Reader): FoundRow[] {
  const across = acrossLines(rows);
  const result = across === rows ? downColumns(rows) : across;
  if (result !== rows) reader.note(rows[0]?.at, say('import.sideBySide'));
  return result;
}
