import { stored } from '../log/message.ts';
import { pickIndex } from './pick.ts';
import { MAX_ENTRY_LENGTH, type OracleRow, partAndCast, type RandomTable, type Roll, titleOf } from './random-table.ts';
import { isDiceRoll, REFERENCE, type Resolver, referencesIn, resolverFor } from './references.ts';

/** One result of a draw. Plain data, fit to be stored in an event. */
export interface Entry {
  /** The id of the table that it came from, its title, and the row's index there. */
  table: string;
  source: string;
  row: number;
  /** With its references filled in. */
  text: string;
  characters: string[];
  /** "Name: trait, trait" for each of them, between semicolons. With it, a phone that lacks the deck can still cast. */
  cast?: string;
  emblems?: string[];
  /** Says why a reference was left as written. */
  problem?: string;
}

const MAX_DEPTH = 40;
const MAX_REFERENCES = 500;
const MAX_CHARACTERS = 100;

const naming = (problem: string, name: string): string => problem.replace('…', () => name);

/** An entry's problem is recorded in English, with a table's name in quotes. `retell` gets it without the name. */
export function retoldProblem(problem: string, retell: (english: string) => string): string {
  const [quoted, name] = /“(.*)”/s.exec(problem) ?? [];
  if (!quoted || !name) return retell(problem);
  // Earlier releases recorded a deck as a table.
  return naming(retell(problem.replace(quoted, '“…”').replace(' table ', ' deck ')), name);
}

/** Fills in the references of one entry, within a budget that ends loops and explosions. */
class Expansion {
  /** Each one's cast, by part. */
  readonly characters = new Map<string, string>();
  problem: string | undefined;
  private references = 0;
  private length = 0;
  private readonly resolve: Resolver<RandomTable>;
  private readonly roll: Roll;

  constructor(resolve: Resolver<RandomTable>, roll: Roll) {
    this.resolve = resolve;
    this.roll = roll;
  }

  row(row: OracleRow, table: RandomTable, depth: number): string {
    this.length += row.text.length;
    const filled = new Map<string, string>();
    const text = row.text.replace(new RegExp(REFERENCE, 'g'), (written) => {
      const result = this.reference(written, table, depth);
      if (!filled.has(written)) filled.set(written, result);
      return result;
    });
    // A character written as "[who]" is the same one that the text drew.
    const fill = (words: string): string =>
      words.replace(new RegExp(REFERENCE, 'g'), (written) => filled.get(written) ?? written);
    for (const [written, cast] of (row.characters ?? []).map(partAndCast)) {
      const part = fill(written).slice(0, 200);
      this.characters.set(part, fill(cast).replaceAll(';', ',') || (this.characters.get(part) ?? ''));
    }
    return text;
  }

  private reference(written: string, from: RandomTable, depth: number): string {
    const [name] = referencesIn(written);
    if (!name) return written;
    const table = this.resolve(name, from);
    if (!table) return isDiceRoll(name) ? written : this.leave(written, stored('There is no deck called “…”.'));
    if (depth >= MAX_DEPTH) return this.leave(written, stored('Cut off: “…” keeps leading back into itself.'));
    if (++this.references > MAX_REFERENCES || this.length > MAX_ENTRY_LENGTH) {
      return this.leave(written, stored('Cut off at “…”: the references grow without end.'));
    }
    const row = table.rows[pickRow(table, this.roll)];
    return row ? this.row(row, table, depth + 1) : this.leave(written, stored('The deck “…” has no rows.'));
  }

  private leave(written: string, problem: string): string {
    this.problem ??= naming(problem, written.slice(1, -1));
    return written;
  }
}

export const pickRow = (table: RandomTable, roll: Roll): number =>
  pickIndex(
    table.rows.map((row) => row.weight),
    roll,
  );

/** The entry for a known row, as when real dice or a card chose it. `tables` are those that references may reach. */
export function entryAt(table: RandomTable, index: number, tables: readonly RandomTable[], roll: Roll): Entry | null {
  const row = table.rows[index];
  if (!row) return null;
  const expansion = new Expansion(resolverFor([table, ...tables]), roll);
  const text = expansion.row(row, table, 0);
  const tooLong = text.length > MAX_ENTRY_LENGTH;
  const problem = expansion.problem ?? (tooLong ? stored('Cut off: the entry is too long to show.') : undefined);
  const casts = [...expansion.characters.values()];
  return {
    table: table.id,
    source: titleOf(table),
    row: index,
    text: tooLong ? `${text.slice(0, MAX_ENTRY_LENGTH - 1)}…` : text,
    characters: [...expansion.characters.keys()].slice(0, MAX_CHARACTERS),
    ...(casts.some(Boolean) && { cast: casts.join('; ').slice(0, MAX_ENTRY_LENGTH) }),
    ...(row.emblems && { emblems: row.emblems }),
    ...(problem && { problem }),
  };
}
