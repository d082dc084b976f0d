import type { NewEvent } from '../../log/kind.ts';
import { carryOracle } from '../../oracle/carrying.ts';
import { carryPages } from '../../table/age/carrying.ts';
import type { Other } from '../../table/bring.ts';
import { carryHouseRules } from '../../table/playtest/house-rules.ts';
import { d0Lore } from './lore.ts';
import { ColumnRemoved, ColumnSet, IncomeSet, ModelChosen } from './options.ts';
import { type D0State, emptyD0 } from './state.ts';

/** What a fresh table inherits from this one. Sheets go by their cards. */
export function heritageOf(from: Other<D0State>): NewEvent[] {
  const { model, pointsPerFrame, columns } = from.state;
  const dropped = emptyD0().columns.filter(({ id }) => !columns.some((column) => column.id === id));
  return [
    ModelChosen.create({ model }),
    IncomeSet.create({ points: pointsPerFrame }),
    ...columns.map((column) => ColumnSet.create(column)),
    ...dropped.map(({ id }) => ColumnRemoved.create({ column: id })),
    ...carryHouseRules(from.state),
    ...carryOracle(from.state),
    ...carryPages(from, d0Lore),
  ];
}
