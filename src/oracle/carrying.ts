import type { NewEvent } from '../log/kind.ts';
import { versionsOf } from '../log/versions.ts';
import { type OracleState, SourceWeighed, TableShared } from './events.ts';

/** A table's random tables and weights, as events for a fresh one. */
export const carryOracle = ({ oracle: { tables, weights } }: OracleState): NewEvent[] => [
  ...Object.entries(tables).flatMap(([table, held]) =>
    held.value ? TableShared.create({ table, value: held.value, replaces: versionsOf(held) }) : [],
  ),
  ...Object.entries(weights).map(([source, weight]) => SourceWeighed.create({ source, weight })),
];
