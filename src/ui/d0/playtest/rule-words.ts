import type { Numbers } from '../../../games/d0/models.ts';
import type { Rule } from '../../../games/d0/playtest/settings.ts';
import { t, translate } from '../../../words/t.ts';

export const numberName = (key: keyof Numbers): string =>
  ({ under: t('returns under'), cost: t('cost'), chosen: t('cost if chosen'), die: t('cost die') })[key];

export function ruleText(rule: Rule): string {
  if ('points' in rule) return t('{n, plural, one {# point} other {# points}} a frame', { n: rule.points });
  if ('without' in rule) return t('No {column} column', { column: translate(rule.without) });
  const rate = t('{column} has rate {rate}', { column: translate(rule.column), rate: rule.rate });
  return [rate, ...rule.own.map(([key, n]) => `${numberName(key)} ${n}`)].join(', ');
}
