// The house rules that the app plays by itself. Like the options, they never reach back.

import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { type Action, refuse } from '../../log/gate.ts';
import { defineKind, type NewEvent } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { plain } from '../../log/text.ts';
import { carryHouseRules } from '../../table/playtest/house-rules.ts';
import { bonusName } from './fields.ts';
import { type Returning, SHARES } from './rules/places.ts';
import { type FantasyState, type ListRules, USUAL_LIST } from './state.ts';

export const MOST_DICE = 12;
export const MOST_RETURNING = 20;

export const isUsual = (key: string, value: Returning): boolean => USUAL_LIST[key as keyof ListRules] === value;

/** A bonus is known by its name, and the later setting wins. No dice removes it. */
export const BonusSet = defineKind({
  type: 'house.bonus',
  label: say('kind.house.bonus'),
  schema: v.object({ name: bonusName, dice: field.whole(0, MOST_DICE) }),
  homeOnly: true,
  apply(state: FantasyState, { name, dice }): void {
    const at = state.bonuses.findIndex((bonus) => plain(bonus.name) === plain(name));
    const set = dice > 0 ? [{ name, dice }] : [];
    state.bonuses = at < 0 ? [...state.bonuses, ...set] : state.bonuses.toSpliced(at, 1, ...set);
  },
});

const placeDice = v.exactOptional(field.whole(1, MOST_DICE));

/** The later change wins, for each setting separately. */
export const ListRulesSet = defineKind({
  type: 'house.list',
  label: say('kind.house.list'),
  schema: v.object({
    top: placeDice,
    middle: placeDice,
    bottom: placeDice,
    returning: v.exactOptional(v.union([v.picklist(SHARES), field.whole(0, MOST_RETURNING)])),
  }),
  homeOnly: true,
  apply(state: FantasyState, rules): void {
    Object.assign(state.listRules, rules);
  },
});

export const setBonus =
  (name: string, dice: number): Action<FantasyState> =>
  ({ bonuses }) =>
    dice > 0 || bonuses.some((bonus) => bonus.name === name)
      ? [BonusSet.create({ name, dice })]
      : refuse('no-bonus', say('bonus.gone'));

export const setListRules =
  (rules: Partial<ListRules>): Action<FantasyState> =>
  ({ listRules }) =>
    Object.entries(rules).every(([key, value]) => listRules[key as keyof ListRules] === value)
      ? []
      : [ListRulesSet.create(rules)];

/** For a fresh table that inherits from this one. Nothing, where the game is played as written. */
export const carryHouse = (state: FantasyState): NewEvent[] => [
  ...carryHouseRules(state),
  ...state.bonuses.map((bonus) => BonusSet.create(bonus)),
  ...(Object.entries(state.listRules).every(([key, value]) => isUsual(key, value))
    ? []
    : [ListRulesSet.create(state.listRules)]),
];
