import { type Action, refuse, together } from '../log/gate.ts';
import type { Id } from '../log/ids.ts';
import { say } from '../log/message.ts';
import { versionsOf } from '../log/versions.ts';
import { DECKS, type Genre } from './decks/decks.ts';
import type { Mix } from './draw.ts';
import { type OracleState, SourceWeighed, TableShared } from './events.ts';
import type { OracleRow, RandomTable, TableDraft } from './random-table.ts';

// Every phone keeps what is shared for good, and it may have to travel by camera.
const MAX_SHARED_LENGTH = 2 * 1024 * 1024;

export const sharedTables = ({ oracle }: OracleState): RandomTable[] =>
  Object.entries(oracle.tables).flatMap(([id, { value }]) => (value ? [{ ...value, id }] : []));

/** Until a table sets another. */
const usualWeight = (source: string): number => +DECKS.some(({ id, genre }) => id === source && genre === 'fantasy');

/** The weight of every deck and shared table. Where changes made apart leave nothing to draw, the usual ones step in. */
export function weightsOf(state: OracleState): Map<string, number> {
  const { weights } = state.oracle;
  const tables = sharedTables(state).map(({ id, rows }) => [id, rows.length > 0 ? (weights[id] ?? 0) : 0] as const);
  const decks = DECKS.map(({ id }) => [id, weights[id] ?? usualWeight(id)] as const);
  const empty = [...decks, ...tables].every(([, weight]) => weight === 0);
  return new Map([...decks.map(([id, weight]) => [id, empty ? usualWeight(id) : weight] as const), ...tables]);
}

export function mixOf(state: OracleState, decks: readonly RandomTable[]): Mix {
  const weights = weightsOf(state);
  const tables = [...sharedTables(state), ...decks];
  const sources = tables.map((table) => ({ table, weight: weights.get(table.id) ?? 0 }));
  return { sources: sources.filter(({ weight }) => weight > 0), tables };
}

/** From the few decks that a new phone has. Undefined if that leaves nothing, or a row would miss a deck that it draws from. */
export function mixSoFar(state: OracleState, decks: readonly RandomTable[]): Mix | undefined {
  const mix = mixOf(state, decks);
  const absent = DECKS.filter(({ id }) => !decks.some((deck) => deck.id === id)).map(({ name }) => name.toLowerCase());
  const refers = ({ text }: OracleRow): boolean => absent.some((name) => text.toLowerCase().includes(name));
  return mix.sources.length > 0 && !sharedTables(state).some(({ rows }) => rows.some(refers)) ? mix : undefined;
}

/** Records only the weights that differ, so that changes to different sources on two phones both stand. */
const setWeights = ({ oracle }: OracleState, weights: Map<string, number>): ReturnType<Action<OracleState>> =>
  [...weights]
    .filter(([source, weight]) => weight !== (oracle.weights[source] ?? usualWeight(source)))
    .map(([source, weight]) => SourceWeighed.create({ source, weight }));

/** The kind of story that the built-in decks in the oracle tell. Undefined for none, or for several. */
export function genreOf(state: OracleState): Genre | undefined {
  const weights = weightsOf(state);
  const [genre, another] = new Set(DECKS.flatMap((deck) => (weights.get(deck.id) ? deck.genre : [])));
  return another ? undefined : genre;
}

/** Puts a genre's decks in the place of the other built-in ones. */
export const chooseGenre =
  (chosen: Genre): Action<OracleState> =>
  (state) =>
    setWeights(state, new Map(DECKS.map(({ id, genre }) => [id, +(genre === chosen)])));

export const weigh =
  (source: string, weight: number): Action<OracleState> =>
  (state) => {
    const weights = weightsOf(state).set(source, weight);
    if ([...weights.values()].some(Boolean)) return setWeights(state, weights);
    return refuse('empty', say('oracle.empty'));
  };

export const drawOnlyFrom =
  (source: string): Action<OracleState> =>
  (state) =>
    setWeights(
      state,
      new Map([...weightsOf(state).keys()].map((other) => [other, 0] as [string, number])).set(source, 1),
    );

const contentOf = ({ name, collection, dice, rows }: TableDraft): string =>
  JSON.stringify([name, collection, dice, rows.map((row) => [row.weight, row.text, row.characters, row.range])]);

export const isSameTable = (one: TableDraft, other: TableDraft | null | undefined): boolean =>
  !!other && contentOf(one) === contentOf(other);

/** Sets what the table holds under an id: a version to restore, or null to take it away. */
export const setShared =
  (table: Id, value: TableDraft | null): Action<OracleState> =>
  ({ oracle }) => {
    const held = oracle.tables[table];
    return [TableShared.create({ table, value, replaces: held ? versionsOf(held) : [] })];
  };

/** Shares those of the tables that are new here, or changed. */
export const shareTables =
  (tables: readonly RandomTable[]): Action<OracleState> =>
  (state, actor, history) => {
    const changed = tables.filter((table) => !isSameTable(table, state.oracle.tables[table.id]?.value));
    if (changed.reduce((length, table) => length + contentOf(table).length, 0) > MAX_SHARED_LENGTH) {
      return refuse('too-large', say('oracle.tooLarge'));
    }
    return together(...changed.map(({ id, ...value }) => setShared(id, value)))(state, actor, history);
  };
