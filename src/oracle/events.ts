import * as v from 'valibot';
import * as field from '../log/fields.ts';
import type { Id } from '../log/ids.ts';
import { defineKind } from '../log/kind.ts';
import { say } from '../log/message.ts';
import { notify } from '../log/notices.ts';
import { firstVersion, revise, type Versioned } from '../log/versions.ts';
import type { TableState } from '../table/state.ts';
import type { Entry } from './entry.ts';
import { MAX_ENTRY_LENGTH, MAX_WEIGHT, type TableDraft } from './random-table.ts';

export interface OracleState extends TableState {
  oracle: {
    /** The random tables shared here, by the id that they have in libraries. Null once taken away. */
    tables: Record<Id, Versioned<TableDraft | null>>;
    /** By deck or table. Until it is set, a fantasy deck has weight 1 and any other 0. */
    weights: Record<string, number>;
  };
}

export const emptyOracle = (): Pick<OracleState, 'oracle'> => ({ oracle: { tables: {}, weights: {} } });

const source = v.union([field.id, v.pipe(v.string(), v.regex(/^deck:\w{1,30}$/))]);
const line = field.text(Infinity);
const rolled = field.whole(0, Number.MAX_SAFE_INTEGER);

export const tableSchema = v.object({
  name: field.name,
  collection: v.optional(field.name),
  dice: v.optional(field.name),
  rows: v.array(
    v.object({
      weight: v.pipe(v.number(), v.gtValue(0), v.maxValue(MAX_WEIGHT)),
      text: line,
      characters: v.optional(v.array(line)),
      range: v.optional(v.tuple([rolled, rolled])),
    }),
  ),
});

/** For a game's own event that records a draw. */
export const entrySchema: v.GenericSchema<Entry> = v.object({
  table: source,
  source: field.name,
  row: field.whole(0, Number.MAX_SAFE_INTEGER),
  text: field.text(MAX_ENTRY_LENGTH),
  characters: field.list(field.text(field.LIMITS.name)),
  cast: v.optional(field.text(MAX_ENTRY_LENGTH)),
  emblems: v.optional(field.list(field.name)),
  problem: v.optional(field.words),
});

export const TableShared = defineKind({
  type: 'oracle.share',
  label: say('kind.oracle.share'),
  schema: v.object({ table: field.id, value: v.nullable(tableSchema), replaces: field.list(field.id) }),
  scope: ({ table }) => table,
  apply(state: OracleState, { table, value, replaces }, { id }): void {
    const held = state.oracle.tables[table];
    const name = (value ?? held?.value)?.name;
    if (!held) state.oracle.tables[table] = firstVersion<TableDraft | null>(id, value);
    else if (revise(held, { version: id, value }, replaces)) {
      notify(state, {
        key: `rival ${id}`,
        text: say('notice.oracle.rival', { name: name ?? '' }),
        page: `oracles/${table}`,
      });
    }
  },
});

export const SourceWeighed = defineKind({
  type: 'oracle.weigh',
  label: say('kind.oracle.weigh'),
  schema: v.object({ source, weight: field.whole(0, MAX_WEIGHT) }),
  homeOnly: true,
  apply(state: OracleState, { source, weight }): void {
    state.oracle.weights[source] = weight;
  },
});

export const oracleKinds = [TableShared, SourceWeighed];
