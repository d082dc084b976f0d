import type { Draft } from '../table/kind.ts';
import { versionsOf } from '../table/versions.ts';
import { type OracleState, SourceWeighed, TableShared } from './events.ts';

/** A table's random tables and weights, as events for a fresh one. */
export const carryOracle = ({ oracle: { tables, weights } }: OracleState): Draft[] => [
  ...Object.entries(tables).flatMap(([table, held]) =>
    held.value ? TableShared.draft({ table, value: held.value, replaces: versionsOf(held) }) : [],
  ),
  ...Object.entries(weights).map(([source, weight]) => SourceWeighed.draft({ source, weight })),
];
