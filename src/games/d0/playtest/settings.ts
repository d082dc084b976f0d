import type { TableEvent } from '../../../table/event.ts';
import type { Setting } from '../../../table/playtest/rule-sets.ts';
import { count } from '../../../table/words.ts';
import type { Numbers } from '../models.ts';
import { ColumnRemoved, ColumnSet, IncomeSet, numbersOf } from '../options.ts';
import { type Column, emptyD0 } from '../state.ts';

const USUAL = emptyD0();

export const NUMBER_NAMES: Record<keyof Numbers, string> = {
  under: 'returns under',
  cost: 'cost',
  chosen: 'cost if chosen',
  die: 'cost die',
};

const usualColumn = (id: string): Column | undefined => USUAL.columns.find((column) => column.id === id);

/** Only its numbers make it another rule: its name does not. */
function columnText(column: Column): string | false {
  const usual = usualColumn(column.id);
  const following = numbersOf({ ...column, numbers: {} });
  const own = (Object.keys(NUMBER_NAMES) as (keyof Numbers)[])
    .filter((key) => numbersOf(column)[key] !== following[key])
    .map((key) => `, ${NUMBER_NAMES[key]} ${column.numbers[key]}`);
  return (own.length > 0 || column.rate !== usual?.rate) && `${column.name} has rate ${column.rate}${own.join('')}`;
}

/** The model is left out, since every figure is given by model anyway. */
export function settingsOf(event: TableEvent): Setting[] {
  if (IncomeSet.is(event)) {
    const { points } = event.body;
    return [['points', points !== USUAL.pointsPerFrame && `${count(points, 'point')} a frame`]];
  }
  if (ColumnSet.is(event)) return [[event.body.id, columnText(event.body)]];
  if (!ColumnRemoved.is(event)) return [];
  const usual = usualColumn(event.body.column);
  return [[event.body.column, !!usual && `No ${usual.name} column`]];
}
