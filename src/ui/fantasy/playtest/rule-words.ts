import type { Rule } from '../../../games/fantasy/playtest/played.ts';
import type { Condition } from '../../../games/fantasy/rules/listing.ts';
import { t } from '../../../words/t.ts';
import { bonusText, listRuleText } from '../words/house.ts';

export const conditionName = (condition: Condition): string =>
  t('{condition, select, loses {loses} suffers {suffers} accepts {accepts} other {harmed}}', { condition });

export function ruleText(rule: Rule): string {
  if ('rounding' in rule) return t('Halves round up');
  if ('condition' in rule)
    return t('The List’s condition is “{condition}”', { condition: conditionName(rule.condition) });
  if ('bonus' in rule) return bonusText(rule.bonus);
  return listRuleText(rule.list, rule.value);
}
