import type { OracleRow, RandomTable, TableDraft } from './random-table.ts';
import { isDiceRoll, referencesIn, resolverFor } from './references.ts';

const pathOf = ({ collection = '', name }: TableDraft): string => `${collection}\n${name}`.toLowerCase();

/** The tables of a library that share a collection and a name with one of the drafts. */
export function namesakes(drafts: readonly TableDraft[], library: readonly RandomTable[]): RandomTable[] {
  const paths = new Set(drafts.map(pathOf));
  return library.filter((table) => paths.has(pathOf(table)));
}

/** What a set of tables goes by: their one collection, or the name of a lone table. Undefined if they have neither. */
export function commonName(drafts: readonly TableDraft[]): string | undefined {
  const [first] = drafts;
  if (drafts.some(({ collection }) => collection !== first?.collection)) return undefined;
  return first?.collection ?? (drafts.length === 1 ? first?.name : undefined);
}

export const renamed = (drafts: readonly TableDraft[], name: string): TableDraft[] =>
  drafts.map((draft) => ({ ...draft, [draft.collection ? 'collection' : 'name']: name }));

/** Gives drafts their ids. A namesake is replaced, or else the newcomers get a number, so that references stay clear. */
export function shelved(
  drafts: readonly TableDraft[],
  library: readonly RandomTable[],
  replace: boolean,
  newId: () => string,
): RandomTable[] {
  const held = new Map(library.map((table) => [pathOf(table), table.id]));
  const clashing = new Set(
    drafts.filter((draft) => held.has(pathOf(draft))).map((draft) => draft.collection ?? pathOf(draft)),
  );
  let apart = drafts;
  for (let number = 2; !replace && apart.some((draft) => held.has(pathOf(draft))); number++) {
    apart = drafts.flatMap((draft) =>
      clashing.has(draft.collection ?? pathOf(draft))
        ? renamed([draft], `${(draft.collection ?? draft.name).slice(0, 80).trim()} ${number}`)
        : draft,
    );
  }
  return apart.map((draft) => ({ ...draft, id: held.get(pathOf(draft)) ?? newId() }));
}

/** Replaces the row at `index`, adds one past the end, or removes one. Changed odds end a book's own numbering. */
export function withRow(table: RandomTable, index: number, row: OracleRow | null): RandomTable {
  const old = table.rows[index];
  if (row && old?.range && old.weight === row.weight)
    return { ...table, rows: table.rows.with(index, { ...row, range: old.range }) };
  const { dice: _dice, ...rest } = table;
  const rows = table.rows.toSpliced(index, 1, ...(row ? [row] : []));
  return { ...rest, rows: rows.map(({ range: _range, ...plain }) => plain) };
}

export function missingReferences(table: RandomTable, tables: readonly RandomTable[]): string[] {
  const resolve = resolverFor([table, ...tables]);
  return [...new Set(table.rows.flatMap(({ text }) => referencesIn(text)))].filter(
    (name) => !resolve(name, table) && !isDiceRoll(name),
  );
}
