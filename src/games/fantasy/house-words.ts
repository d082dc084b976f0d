import { diceCount } from '../../table/words.ts';
import type { Returning } from './rules/places.ts';
import { type Bonus, type FantasyState, type ListRules, USUAL_LIST } from './state.ts';

export const SHARE_WORDS: Record<Exclude<Returning, number>, string> = {
  third: 'a third, rounded down',
  half: 'half, rounded down',
  'half-up': 'half, rounded up',
  all: 'everyone',
};

export const bonusText = ({ name, dice }: Bonus): string => `${name}: ${diceCount(dice)}`;

export function listRuleText(key: string, value: Returning): string {
  if (typeof value === 'string') return `Of those present, the List brings back a character for ${SHARE_WORDS[value]}`;
  if (key === 'returning') return `The List brings back ${value > 0 ? `up to ${value}` : 'nobody'} each session`;
  return `${key === 'middle' ? 'A' : 'The'} ${key} entry of the List gives ${diceCount(value)}`;
}

export const isUsual = (key: string, value: Returning): boolean => USUAL_LIST[key as keyof ListRules] === value;

/** The bonuses, and the List's settings where they are not the game's own. */
export const houseLines = ({ bonuses, listRules }: FantasyState): string[] => [
  ...bonuses.map((bonus) => `Bonus claim, ${bonusText(bonus)}`),
  ...Object.entries(listRules).flatMap(([key, value]) => (isUsual(key, value) ? [] : listRuleText(key, value))),
];
