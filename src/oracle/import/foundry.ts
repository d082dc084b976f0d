import { parseDice } from '../dice.ts';
import { asName } from '../random-table.ts';
import { type FoundRow, type FoundTable, isBlank, notRun, type Reader } from './found.ts';
import { type Fields, fieldsOf, findAll, listOf, numberOf, rangeBetween, textOf } from './json-values.ts';
import { htmlToText } from './markup.ts';

/** Table names by id, for the rows that point to other tables in the same file. */
type Names = Map<string, string>;

const nameFor = (address: string, label: string, names: Names): string =>
  names.get(address.slice(address.lastIndexOf('.') + 1)) ?? asName(label || address);

/** Foundry's links and inline rolls, such as `@UUID[RollTable.abc]{Omens}` and `[[/r 1d4]]`. */
function plainText(html: string, at: string, names: Names, reader: Reader): string {
  return htmlToText(html)
    .replace(
      /\[\[(?:\/\w{1,20} )?([^[\]]{0,200}(?:\[[^[\]]{0,50}\][^[\]]{0,50}){0,5})\]\](?:\{([^{}]*)\})?/g,
      (written, formula: string, label?: string) => {
        notRun(reader, at, written);
        return label ?? formula.replace(/\[[^[\]]*\]|#.*/g, '');
      },
    )
    .replace(/[@&](\w{1,30})\[([^[\]]*)\](?:\{([^{}]*)\})?/g, (_link, kind: string, address: string, label = '') =>
      `${kind}.${address}`.includes('RollTable') ? `[${nameFor(address, label, names)}]` : label || address,
    );
}

function rowOf(result: unknown, at: string, names: Names, reader: Reader): FoundRow[] {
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
  const isTable = isLink && (/table/i.test(address) || names.has(address.slice(address.lastIndexOf('.') + 1)));
  const text = isTable
    ? `[${nameFor(address, parts[0] ?? '', names)}]`
    : [...new Set(parts)].filter(Boolean).join(': ');
  const weight = numberOf(row.weight);
  if (isBlank(text) || (!range && weight === 0)) {
    reader.notes.push({ at, text: `This row has ${weight === 0 ? 'weight 0' : 'no words'}, and was left out.` });
    return [];
  }
  if (isLink && !isTable)
    reader.notes.push({ at, text: 'This row points to something else in Foundry. Only its name came along.' });
  if (!range && row.range !== undefined)
    reader.notes.push({ at, text: `This row has no usable range. It has weight ${weight ?? 1}.` });
  return [{ at, text, range, weight }];
}

export function readFoundry(json: unknown, reader: Reader): FoundTable[] {
  const tables = findAll(json, ({ results }) => Array.isArray(results)).map(({ fields }) => fields);
  const nameOf = (table: Fields): string => asName(htmlToText(textOf(table.name)));
  const names: Names = new Map(
    tables.filter((table) => textOf(table._id)).map((table) => [textOf(table._id), nameOf(table)]),
  );
  return tables.map((table): FoundTable => {
    const at = nameOf(table) || 'The table';
    const formula = textOf(table.formula);
    const dice = parseDice(formula) ?? undefined;
    if (formula && !dice)
      reader.notes.push({ at, text: `The formula “${formula.slice(0, 50)}” is not run here. The rows were trusted.` });
    if (table.replacement === false)
      reader.notes.push({
        at,
        text: 'Foundry strikes out the rows that it draws. Here they can come up again in a later draw.',
      });
    const rows = listOf(table.results).flatMap((result, index) =>
      rowOf(result, `${at}, row ${index + 1}`, names, reader),
    );
    if (rows.length > 1 && rows.every(({ range }) => range && `${range}` === `${rows[0]?.range}`)) {
      reader.notes.push({
        at,
        text: 'Every row has the same range, so Foundry gives them all at once. Here a draw gives one.',
      });
    }
    const top = rows.reduce((most, { range }) => Math.max(most, range?.[1] ?? 0), 0);
    // One die is so often wrong by one that it says nothing about gaps. Several dice shape the odds.
    if (dice?.flat && top > 0 && dice.max !== top)
      reader.notes.push({ at, text: `The formula is ${formula}, but the rows end at ${top}. The rows were trusted.` });
    return { at, name: nameOf(table), dice: dice?.flat ? undefined : dice, rows };
  });
}
