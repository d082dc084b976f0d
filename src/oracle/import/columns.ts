import type { Cells } from '../../table/markdown.ts';
import { roleHeaded } from '../../table/roles.ts';
import { rangeInDate } from './dates.ts';
import { countOf, isBlank } from './found.ts';
import { areUpperBounds, diceIn, followsOn, rangeInCell, weightInCell } from './ranges.ts';

export type { Cells };

export type Role = keyof typeof HEADINGS | 'dice' | 'other';

const HEADINGS = {
  roll: /^(rolls?|range|roll range|(die|dice) (roll|result|range)|die|dice|d|#|no|nr|num|number|wurf|würfel|heitto|noppa|jet|dé|tirada|dado|slag)$/,
  low: /^((roll|range) ?)?(min|minimum|from|low|lo|lower|start|floor|von|range ?l)( (roll|range|bound))?$/,
  high: /^((roll|range) ?)?(max|maximum|to|high|hi|upper|end|ceiling|bis|range ?h)( (roll|range|bound))?$/,
  weight:
    /^(weights?|weighting|wt|w|chances?|odds|probability|prob|frequency|freq|likelihood|count|percent|percentage|%|gewicht|gewichtung|paino|poids|peso|vikt)$/,
  text: /^(results?|entry|entries|text|outcomes?|ergebnis|eintrag|tulos|teksti|résultat|resultat|resultado|texte|texto)$/,
  characters: /^((implied )?characters|cast)$/,
  table: /^table( name)?$/,
  collection: /^collection$/,
  aside: /^(notes?|comments?|remarks?|source|page|book|author|tags?|id|index|url|img|image|date|created|updated)$/,
};

/** What a column with this heading holds. */
export const roleOf = (heading: string): Role =>
  roleHeaded(HEADINGS, heading) ??
  (heading.length <= 40 && /^(roll|result|range)?$/i.test(diceIn(heading)?.rest ?? '?') ? 'roll' : 'other');

export const isNumber = (cell: string): boolean =>
  /\p{Nd}/u.test(cell) && !!(rangeInCell(cell) || weightInCell(cell) !== null || rangeInDate(cell));

export const filledCount = ({ cells }: Cells): number => countOf(cells, (cell) => !isBlank(cell));

export const knownWords = ({ cells }: Cells): number => countOf(cells, (cell) => roleOf(cell) !== 'other');

const wordCount = (text: string): number => text.trim().split(/\s+/).length;

/** A word or two over a column of sentences is their heading. */
export const headsSentences = (first: string, below: string[]): boolean =>
  wordCount(first) <= 3 &&
  !/[.!?]\s*$/.test(first) &&
  below.length > 1 &&
  below.every((text) => wordCount(text) >= wordCount(first) + 3);

/** A row that names its columns with a word that we know, and holds no number. */
export function isHeader(row: Cells): boolean {
  if (filledCount(row) < 2 || row.cells.some((cell) => cell.length > 80 || isNumber(cell))) return false;
  return row.cells.some((cell) => !['other', 'aside', 'table', 'collection'].includes(roleOf(cell)));
}

export const columnOf = (rows: Cells[], index: number): string[] =>
  rows.map(({ cells }) => cells[index] ?? '').filter((cell) => !isBlank(cell));

export const mostlyNumbers = (cells: string[]): boolean => countOf(cells, isNumber) * 2 > cells.length;

/** Numbers with no heading to go by are rolls where they are ranges, upper ends or a count, and otherwise weights. */
function roleOfNumbers(cells: string[]): Role {
  const ranges = cells.map((cell) => rangeInCell(cell) ?? rangeInDate(cell));
  if (areUpperBounds(ranges) || cells.some((cell) => isNumber(cell) && weightInCell(cell) === null)) return 'roll';
  const steps = countOf(ranges, (range, index) => {
    const before = ranges[index - 1];
    return range && before && followsOn(before, range);
  });
  const repeats = new Set(cells).size < cells.length * 0.8;
  const starts = cells.length > 3 || ranges[0]?.[0] === 1;
  return steps > 0 && steps >= (cells.length - 1) * 0.6 && starts && !repeats ? 'roll' : 'weight';
}

/** Two columns of bare numbers, each row starting where the one above ended. */
const areBounds = (rows: Cells[], low: number, high: number): boolean =>
  rows.length > 1 &&
  rows.every(({ cells }) => Number(cells[low]) <= (Number(cells[high]) || 100)) &&
  countOf(rows, ({ cells }, index) => Number(cells[low]) === Number(rows[index - 1]?.cells[high]) + 1) * 2 >=
    rows.length;

const MAX_COLUMNS = 60;
const SAMPLE_ROWS = 200;

export const holdsWords = (role: Role | null | undefined): boolean => role === 'text' || role === 'other';

const numbersRows = (role: Role | null): boolean => ['roll', 'low', 'high', 'weight'].includes(role ?? '');

/** A heading is believed only where the cells bear it out: "From" may be where a traveller comes from. */
function headedRole(heading: string, cells: string[]): Role | null {
  const role = roleOf(heading);
  // Chances that rise to 100 add up to more, so they are a running total.
  const isRunning = role === 'weight' && !/^(w|gew|paino)/i.test(heading.trim()) && /^100\b/.test(cells.at(-1) ?? '');
  if (isRunning && areUpperBounds(cells.map(rangeInCell))) return 'roll';
  if (role === 'weight' || cells.some(isNumber)) return role;
  if (cells.length === 0) return role === 'other' ? null : role;
  if (role === 'roll' && cells.every((cell) => diceIn(cell)?.rest === '')) return 'dice';
  return numbersRows(role) ? 'other' : role;
}

/** Each column's role, from its heading or else from its cells. Null for an empty column. */
export function rolesOf(header: string[] | undefined, rows: Cells[]): (Role | null)[] {
  const full = rows.filter((row) => filledCount(row) > 1);
  const sample = full.length * 4 > rows.length ? full : rows;
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, index) =>
    columnOf(sample, index).slice(0, SAMPLE_ROWS),
  );
  const roles = columns.map((cells, index) => headedRole(header?.[index] ?? '', cells));

  // "Result" may head the rolls as well as the words, unless another heading claims the rolls.
  const numbered = roles.some(numbersRows);
  const numeric = [...roles.keys()].filter(
    (index) => (numbered ? roles[index] === 'other' : holdsWords(roles[index])) && mostlyNumbers(columns[index] ?? []),
  );
  if (numeric.length === countOf(roles, holdsWords)) numeric.pop();

  const [first = -1, second = -1] = numeric;
  const bounds = [
    [first, second],
    [second, first],
  ].find(([low = -1, high = -1]) => areBounds(sample.slice(0, SAMPLE_ROWS), low, high));
  for (const index of numeric) {
    const role = roleOfNumbers(columns[index] ?? []);
    // In halves side by side, the right one's rolls go on where the left one's end.
    const [end, start] = [columns[roles.lastIndexOf('roll', index)]?.at(-1), columns[index]?.[0]].map((cell) =>
      rangeInCell(cell ?? ''),
    );
    if (end && start && followsOn(end, start) && roles[index + 1] === 'other' && !header?.[index]?.trim())
      roles[index] = 'roll';
    else if (numbered) roles[index] = 'aside';
    else if (bounds) roles[index] = (['low', 'high'] as const)[bounds.indexOf(index)] ?? 'aside';
    else roles[index] = role === 'weight' && roles.includes(role) ? 'aside' : role;
  }
  return roles;
}
