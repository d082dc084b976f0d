import { say } from '../../log/message.ts';
import { parseDice } from '../dice.ts';
import { asName, type Range } from '../random-table.ts';
import { type FoundRow, type FoundTable, isBlank, type Place, type Reader, rowIn } from './found.ts';
import { isTableAddress, type Names, plainText, referenceFor } from './foundry-text.ts';
import { type Fields, fieldsOf, findAll, listOf, numberOf, rangeBetween, textOf } from './json-values.ts';
import { htmlToText } from './markup.ts';

const MOST_AT_ONCE = 50;

function rowOf(result: unknown, at: Place, names: Names, reader: Reader): FoundRow[] {
  const row = fieldsOf(result);
  const range = rangeBetween(listOf(row.range)[0] ?? row.rangeL, listOf(row.range).at(-1) ?? row.rangeH);
  // Up to version 12 a row has `text`; from 13 on, `name` and `description`.
  const parts = [textOf(row.text ?? result) || textOf(row.name), textOf(row.description)].map((part) =>
    plainText(part, at, names, reader).trim(),
  );
  const address =
    textOf(row.documentUuid) ||
    `${textOf(row.documentCollection ?? row.collection)}.${textOf(row.documentId ?? row.resultId)}`;
  const isLink = !['', '0', 'text'].includes(textOf(row.type));
  const isTable = isLink && isTableAddress(address, names);
  const text = isTable ? referenceFor(address, parts[0] ?? '', names) : [...new Set(parts)].filter(Boolean).join(': ');
  const weight = numberOf(row.weight);
  if (isBlank(text) || (!range && weight === 0)) {
    reader.note(at, weight === 0 ? say('import.noWeight') : say('import.noWords'));
    return [];
  }
  if (isLink && !isTable) reader.note(at, say('import.pointsAway'));
  if (!range && row.range !== undefined) reader.note(at, say('import.badRange', { weight: weight ?? 1 }));
  return [{ at, text, range, weight }];
}

/** Foundry gives every row whose range holds the roll, so each stretch of numbers becomes one row of them all. */
function together(rows: FoundRow[], at: Place, reader: Reader): FoundRow[] {
  const starting = new Map<number, FoundRow[]>();
  for (const row of rows) {
    if (!row.range) return rows;
    for (const edge of [row.range[0], row.range[1] + 1]) starting.set(edge, starting.get(edge) ?? []);
    starting.get(row.range[0])?.push(row);
  }
  const edges = [...starting.keys()].sort((a, b) => a - b);
  const stretches: FoundRow[] = [];
  let current: FoundRow[] = [];
  let most = 0;
  for (const [index, low] of edges.entries()) {
    current = [...current.filter(({ range }) => range && range[1] >= low), ...(starting.get(low) ?? [])];
    most = Math.max(most, current.length);
    if (most > MOST_AT_ONCE) return rows;
    const range: Range = [low, (edges[index + 1] ?? low) - 1];
    if (current[0]) stretches.push({ at: current[0].at, range, text: current.map(({ text }) => text).join(', ') });
  }
  if (most < 2) return rows;
  reader.note(at, say('import.together'));
  return stretches;
}

/** Other tools have `results` too, but call a row's words something else. */
const isFoundryTable = ({ results }: Fields): boolean =>
  Array.isArray(results) &&
  !results.some((row) => ['result', 'value', 'entry', 'roll'].some((key) => key in fieldsOf(row)));

export function readFoundry(json: unknown, reader: Reader): FoundTable[] {
  const tables = findAll(json, isFoundryTable).map(({ fields }) => fields);
  const nameOf = (table: Fields): string => asName(htmlToText(textOf(table.name)));
  const names: Names = new Map(
    tables.filter((table) => textOf(table._id)).map((table) => [textOf(table._id), nameOf(table)]),
  );
  return tables.map((table): FoundTable => {
    const at = nameOf(table) || say('import.theTable');
    const formula = textOf(table.formula);
    const dice = parseDice(formula) ?? undefined;
    if (formula && !dice) reader.note(at, say('import.formulaNotRun', { formula: formula.slice(0, 50) }));
    if (table.replacement === false) reader.note(at, say('import.struckOut'));
    const rows = listOf(table.results).flatMap((result, index) => rowOf(result, rowIn(at, index), names, reader));
    const [{ range: first } = { range: undefined }] = rows;
    // A table that was never normalised has one range for every row, whatever its formula.
    const isUnset =
      rows.length > 1 &&
      !!first &&
      (dice?.max ?? Infinity) > first[1] &&
      rows.every(({ range }) => `${range}` === `${first}`);
    if (isUnset) reader.note(at, say('import.sameRange'));
    const top = rows.reduce((most, { range }) => Math.max(most, range?.[1] ?? 0), 0);
    // One die is so often wrong by one that it says nothing about gaps. Several dice shape the odds.
    if (dice?.flat && top > 0 && dice.max !== top) reader.note(at, say('import.formulaDiffers', { formula, top }));
    return {
      at,
      name: nameOf(table),
      dice: dice?.flat ? undefined : dice,
      rows: isUnset ? rows : together(rows, at, reader),
    };
  });
}
