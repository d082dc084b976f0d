// The built-in decks in this phone's language. Only for showing and copying: a draw records the English.

import type { Loader } from '../../app/release/loader.ts';
import { loader } from '../../app/release/loader.ts';
import { isDeck } from '../../oracle/decks/decks.ts';
import { type Entry, retoldProblem } from '../../oracle/entry.ts';
import {
  type OracleRow,
  partAndCast,
  partsOf,
  type RandomTable,
  type TableDraft,
  titleOf,
  withCast,
} from '../../oracle/random-table.ts';
import { translate } from '../../words/t.ts';

/** In English. */
export const decks: Loader<RandomTable[]> = loader(
  async () => (await import('../../oracle/decks/built-in.ts')).builtInDecks,
  'extras',
);

/** Someone's own row stays as they wrote it, but for the cards that its references drew. */
export function retoldEntry(entry: Entry): Entry {
  const problem = entry.problem && retoldProblem(entry.problem, translate);
  if (isDeck(entry.table)) {
    return {
      ...entry,
      problem,
      source: translate(entry.source),
      text: translate(entry.text),
      characters: entry.characters.map(translate),
    };
  }
  const cards = (decks.value ?? []).flatMap(({ rows }) => rows).filter(({ text }) => entry.text.includes(text));
  const parts = new Set(cards.flatMap(partsOf));
  return {
    ...entry,
    problem,
    text: cards.reduce((text, card) => text.replaceAll(card.text, translate(card.text)), entry.text),
    characters: entry.characters.map((part) => (parts.has(part) ? translate(part) : part)),
  };
}

export const retoldTitle = (table: TableDraft & { id?: string }): string =>
  isDeck(table.id ?? '') ? translate(table.name) : titleOf(table);

export function retoldTable(table: RandomTable): RandomTable {
  if (!isDeck(table.id)) return table;
  const castOf = ({ characters = [] }: OracleRow): string => characters.map((one) => partAndCast(one)[1]).join('; ');
  const rows = table.rows.map((row) => ({
    weight: row.weight,
    text: translate(row.text),
    characters: withCast(partsOf(row).map(translate), translate(castOf(row))),
  }));
  return { ...table, name: translate(table.name), rows };
}
