import { DIE } from './dice.ts';
import type { TableDraft, TableName } from './random-table.ts';

/** Capturing, so that splitting a text by it leaves the names at the odd places. */
export const REFERENCE = /\[([^[\]]{1,200})\]/;

export const referencesIn = (text: string): string[] =>
  text.includes('[') ? text.split(REFERENCE).filter((part, index) => index % 2 === 1 && /\p{L}/u.test(part)) : [];

const ROLL = new RegExp(String.raw`^\s*(?:roll )?\(?(?:\d+${DIE}[\d%]|${DIE}(?:\d+|%)\s*(?:$|[-+*/×x)]))`, 'i');

/** `[1d6]` or `[2d4+1 wolves]` is dice for the reader to roll, so no table of that name is missing. */
export const isDiceRoll = (name: string): boolean => ROLL.test(name);

// Wikis treat an underscore as a space, and people do not keep to one letter case.
const keyOf = (name: string): string =>
  name
    .normalize()
    .replace(/[\s_]+/g, ' ')
    .trim()
    .toLowerCase();

export type Resolver<Table> = (reference: string, from: TableDraft) => Table | undefined;

/** Finds the table that a reference means. Of two with one name, the earlier wins. */
export function resolverFor<Table extends TableDraft>(tables: readonly Table[]): Resolver<Table> {
  const byPath = new Map<string, Table>();
  const byName = new Map<string, Table>();
  for (const table of tables.toReversed()) {
    byPath.set(keyOf(`${table.collection ?? ''}.${table.name}`), table);
    byName.set(keyOf(table.name), table);
  }
  return (reference, from) =>
    byPath.get(keyOf(`${from.collection ?? ''}.${reference.trim()}`)) ??
    byPath.get(keyOf(reference)) ??
    byPath.get(keyOf(`${reference}.main`)) ??
    byName.get(keyOf(reference)) ??
    byName.get(keyOf(reference.replace(/\.main$/i, '')));
}

/** The table, then every table that a draw from it can reach. */
export function withReferenced<Table extends TableDraft>(table: Table, tables: readonly Table[]): Table[] {
  const resolve = resolverFor([table, ...tables]);
  const reached = new Set([table]);
  for (const from of reached) {
    for (const reference of new Set(from.rows.flatMap((row) => referencesIn(row.text)))) {
      const found = resolve(reference, from);
      if (found) reached.add(found);
    }
  }
  return [...reached];
}

/** How a row of `from` refers to a table. */
export const referenceTo = ({ name, collection }: TableName, from: TableName): string =>
  collection && collection !== from.collection ? `[${collection}.${name}]` : `[${name}]`;
