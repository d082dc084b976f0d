import { carryOracle } from '../../oracle/carrying.ts';
import { carryPages } from '../../table/age/carrying.ts';
import type { Other } from '../../table/bring.ts';
import type { Draft } from '../../table/kind.ts';
import { carryHouseRules } from '../../table/playtest/house-rules.ts';
import { d0Lore } from './lore.ts';
import { ColumnRemoved, ColumnSet, IncomeSet, ModelChosen } from './options.ts';
import { type D0State, emptyD0 } from './state.ts';

/** What a fresh table inherits from this one. Sheets go by their cards. */
export function heritageOf(from: Other<D0State>): Draft[] {
  const { model, pointsPerFrame, columns } = from.state;
  const dropped = emptyD0().columns.filter(({ id }) => !columns.some((column) => column.id === id));
  return [
    ModelChosen.draft({ model }),
    IncomeSet.draft({ points: pointsPerFrame }),
    ...columns.map((column) => ColumnSet.draft(column)),
    ...dropped.map(({ id }) => ColumnRemoved.draft({ column: id })),
    ...carryHouseRules(from.state),
    ...carryOracle(from.state),
    ...carryPages(from, d0Lore),
  ];
}
