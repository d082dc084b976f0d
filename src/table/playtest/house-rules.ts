import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { type Action, refuse } from '../../log/gate.ts';
import { defineKind, type NewEvent } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import type { TableState } from '../state.ts';
import { PlaytestingSet } from './poll.ts';

/**
 * Writes a rule, strikes one out, or both. A rule is known by its words, so one that was reworded on two phones stands
 * in both wordings.
 */
export const HouseRuleWritten = defineKind({
  type: 'house.write',
  label: say('kind.house.write'),
  schema: v.object({ add: field.words, drop: field.words }),
  homeOnly: true,
  apply(state: TableState, { add, drop }): void {
    const reworded = state.houseRules.map((rule) => (rule === drop ? add : rule));
    state.houseRules = [...new Set([...reworded, add])].filter(Boolean);
  },
});

export const writeHouseRule =
  (add: string, drop = ''): Action<TableState> =>
  () => {
    if (add.trim() === '' && drop === '') return refuse('empty', say('house.empty'));
    return add.trim() === drop ? [] : [HouseRuleWritten.create({ add, drop })];
  };

/** For a fresh table that inherits from this one. */
export const carryHouseRules = ({ houseRules, isPlaytesting }: TableState): NewEvent[] => [
  ...houseRules.map((add) => HouseRuleWritten.create({ add, drop: '' })),
  ...(isPlaytesting ? [PlaytestingSet.create({ on: true })] : []),
];
