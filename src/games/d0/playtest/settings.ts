import type { TableEvent } from '../../../log/event.ts';
import type { Setting } from '../../../table/playtest/rule-sets.ts';
import type { Numbers } from '../models.ts';
import { ColumnRemoved, ColumnSet, IncomeSet, numbersOf } from '../options.ts';
import { type Column, emptyD0 } from '../state.ts';

/** One way in which a table differs from the game as written. */
export type Rule =
  { points: number } | { without: string } | { column: string; rate: number; own: [keyof Numbers, number][] };

const USUAL = emptyD0();
const NUMBERS: readonly (keyof Numbers)[] = ['under', 'cost', 'chosen', 'die'];

const usualColumn = (id: string): Column | undefined => USUAL.columns.find((column) => column.id === id);

/** Only its numbers make it another rule: its name does not. */
function columnRule(column: Column): Rule | false {
  const [numbers, following] = [numbersOf(column), numbersOf({ ...column, numbers: {} })];
  const own = NUMBERS.filter((key) => numbers[key] !== following[key]).map((key): [keyof Numbers, number] => [
    key,
    numbers[key],
  ]);
  const { id, name, rate } = column;
  return (own.length > 0 || rate !== usualColumn(id)?.rate) && { column: name, rate, own };
}

/** The model is left out, since every figure is given by model anyway. */
export function settingsOf(event: TableEvent): Setting<Rule>[] {
  if (IncomeSet.is(event)) {
    const { points } = event.body;
    return [['points', points !== USUAL.pointsPerFrame && { points }]];
  }
  if (ColumnSet.is(event)) return [[event.body.id, columnRule(event.body)]];
  if (!ColumnRemoved.is(event)) return [];
  const usual = usualColumn(event.body.column);
  return [[event.body.column, !!usual && { without: usual.name }]];
}
