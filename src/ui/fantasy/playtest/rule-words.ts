import { bonusText, listRuleText } from '../../../games/fantasy/house-words.ts';
import type { Rule } from '../../../games/fantasy/playtest/played.ts';
import type { Condition } from '../../../games/fantasy/rules/listing.ts';
import { t, word } from '../../../words/t.ts';

export const conditionName = (condition: Condition): string =>
  t('{condition, select, loses {loses} suffers {suffers} accepts {accepts} other {harmed}}', { condition });

export function ruleText(rule: Rule): string {
  if ('rounding' in rule) return t('Halves round up');
  if ('condition' in rule)
    return t('The List’s condition is “{condition}”', { condition: conditionName(rule.condition) });
  if ('bonus' in rule) return t('Bonus claim, {bonus}', { bonus: bonusText(rule.bonus) });
  return word(listRuleText(rule.list, rule.value));
}
