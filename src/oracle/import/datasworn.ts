import { say } from '../../log/message.ts';
import { parseDice } from '../dice.ts';
import { asName } from '../random-table.ts';
import { referenceTo } from '../references.ts';
import { type FoundRow, type FoundTable, isBlank, type Place, type Reader, rowIn } from './found.ts';
import { type Fields, fieldsOf, findAll, listOf, numberOf, rangeBetween, textOf } from './json-values.ts';
import { markdownToText } from './markup.ts';

// Version 0.0 has `min` and `max` on the row, 0.1 under `roll`, and the older Dataforged `Floor` and `Ceiling`.
const rowsOf = (table: Fields): Fields[] => listOf(table.rows ?? table.Table).map(fieldsOf);
const isOracle = (table: Fields): boolean =>
  rowsOf(table).some((row) => 'min' in row || 'Floor' in row || ('roll' in row && typeof row.roll === 'object'));
const nameOf = (fields: Fields): string =>
  asName(textOf(fields.name ?? fields.Name ?? fields.title ?? fieldsOf(fields.Title).Standard));

function rowOf(row: Fields, at: Place, reference: (id: string) => string, reader: Reader): FoundRow[] {
  const bounds = { ...row, ...fieldsOf(row.roll) };
  const range = rangeBetween(bounds.min ?? row.Floor, bounds.max ?? row.Ceiling);

  const template = textOf(fieldsOf(row.template).text ?? fieldsOf(row.template).result);
  const written = [template || textOf(row.text ?? row.result ?? row.Result), textOf(row.text2), textOf(row.text3)];
  let text = written.map(markdownToText).filter(Boolean).join(' — ');
  if (!range || isBlank(text)) {
    reader.note(at, range ? say('import.noWords') : say('import.noRange'));
    return [];
  }
  if (template)
    return [{ at, range, text: text.replace(/\{\{\w{1,20}[:>]([^{}]*)\}\}/g, (_slot, id: string) => reference(id)) }];
  const references = listOf(row.oracle_rolls)
    .map(fieldsOf)
    .flatMap((roll) => {
      const id = textOf(roll.oracle);
      if (!id) reader.notRun(at, text);
      return id ? Array<string>(Math.min(10, Math.ceil(numberOf(roll.number_of_rolls) ?? 1))).fill(reference(id)) : [];
    });
  if (references.length > 0) text += ` → ${references.join(', ')}`;
  return [{ at, range, text }];
}

export function readDatasworn(json: unknown, reader: Reader): FoundTable[] {
  // Moves and assets hold tables too, but the oracles come first.
  const root = fieldsOf(json);
  const found = findAll(root.oracles ? { oracles: root.oracles, ...root } : json, isOracle);
  const taken = new Set<string>();
  const oracles = found.map(({ fields, parents }) => {
    const name = nameOf(fields) || reader.words.unnamed;
    const holders = parents.map(nameOf).filter(Boolean);
    // Many collections have a "Feature", and many are themselves called "Settlements".
    const clash = taken.has(`${holders.at(-1)}.${name}`);
    taken.add(`${holders.at(-1)}.${name}`);
    return { fields, name, collection: asName(holders.slice(clash ? -2 : -1).join(' ')) };
  });
  const byId = new Map(oracles.map((oracle) => [textOf(oracle.fields._id ?? oracle.fields.id), oracle]));
  return oracles.map(({ fields, name, collection }) => {
    const reference = (id: string): string => referenceTo(byId.get(id) ?? { name: asName(id) }, { name, collection });
    const rows = rowsOf(fields).flatMap((row, index) => rowOf(row, rowIn(name, index), reference, reader));
    return { at: name, name, collection, dice: parseDice(textOf(fields.dice)) ?? undefined, rows };
  });
}
