// What losing costs and earns: harm, and the List.

import type { Bout } from '../../../games/fantasy/playtest/bout.ts';
import { CONDITIONS } from '../../../games/fantasy/rules/listing.ts';
import { howMany, sum } from '../../../table/playtest/figures.ts';
import { rich } from '../../../words/rich.ts';
import { t } from '../../../words/t.ts';
import {
  bySession,
  conflictCount,
  inRanges,
  mean,
  otherwise,
  partOf,
  type Ranges,
  scaled,
  tooFew,
} from '../../playtest/figures.ts';
import type { Bar } from '../../playtest/report.ts';
import { type Ask, unanswered } from './asking.ts';
import { conditionName } from './rule-words.ts';

export const successRanges = (): Ranges => [
  [t('1 success'), 1],
  ['2', 2],
  [t('3 or more'), Infinity],
];

const answersIn = (bouts: readonly Bout[]): Bout['answers'] => bouts.flatMap(({ answers }) => answers);
const harmIn = (label: string, answers: Bout['answers']): Bar => partOf(label, answers, ({ tookHarm }) => tookHarm);

export const harm: Ask = ({ bouts }, state) => {
  const question = t('Is harm taken too often?');
  const answers = answersIn(bouts);
  if (answers.length === 0) return unanswered(question, t('No suggestion has been answered yet.'));
  const gist = harmIn('', answers);
  const doubt = tooFew(answers.length, t('{n, plural, one {# answer} other {# answers}}', { n: answers.length }));
  const taken = answers.filter(({ tookHarm }) => tookHarm);
  const wasCheap = !doubt && 2 * howMany(taken, ({ successes }) => successes === 1) > taken.length;
  const sessions = bySession(state, bouts).map(([name, some]) => harmIn(name, answersIn(some)));
  return {
    question,
    answer: wasCheap
      ? rich('Losers took harm in <b>{share}</b> answers, mostly when it cost only 1.', { share: gist.text })
      : rich('Losers took harm in <b>{share}</b> answers.', { share: gist.text }),
    doubt,
    gist,
    charts: [
      {
        title: t('By the successes behind the suggestion'),
        bars: inRanges(successRanges(), answers, ({ successes }) => successes).map((range) => harmIn(...range)),
      },
      { title: t('By session'), bars: sessions.length > 1 ? sessions : [] },
    ],
  };
};

const wayOf = (change: number): string => (change === 0 ? 'steady' : change > 0 ? 'grows' : 'drains');

const trend = (change: number): string =>
  t('{way, select, grows {grows by {by}} drains {drains by {by}} other {holds steady}}', {
    way: wayOf(change),
    by: Math.abs(change),
  });

export const listCondition: Ask = ({ bouts, crosses }) => {
  const question = t('Which List condition?');
  if (bouts.length === 0) return unanswered(question, t('No conflict has been closed yet.'));
  const earned = sum(bouts, ({ entries, outcome }) => entries[outcome.condition]);
  const used = crosses.length;
  const sessions = new Set([...bouts, ...crosses].map(({ session }) => session)).size;
  const amount = (label: string, n: number, more: Partial<Bar>): Bar => ({ label, size: n, text: `${n}`, ...more });
  const usedBy = (label: string, cause: string): Bar =>
    amount(
      label,
      howMany(crosses, ({ why }) => why === cause),
      { isDim: true },
    );
  // On one scale, so that what comes can be seen against what goes.
  const bars = scaled([
    ...CONDITIONS.map((condition) => {
      const n = sum(bouts, ({ entries }) => entries[condition]);
      const isYours = bouts.some(({ outcome }) => outcome.condition === condition);
      const name = conditionName(condition);
      return amount(isYours ? t('{condition} (yours)', { condition: name }) : name, n, {
        detail: trend(n - used),
        isDim: !isYours,
      });
    }),
    amount(t('in all', { context: 'entries used' }), used, {
      detail: sessions > 1 ? t('{average} a session', { average: mean(used, sessions) }) : '',
    }),
    usedBy(t('by casting', { context: 'entries used' }), 'return'),
    usedBy(t('for dice', { context: 'entries used' }), 'dice'),
    ...[usedBy(t('by hand', { context: 'entries used' }), 'hand')].filter(({ size }) => size > 0),
  ]);
  return {
    question,
    answer: rich(
      'Play earned <b>{earned, plural, one {# entry} other {# entries}}</b> and used up {used}, so the List {way, select, grows {grows by {by}} drains {drains by {by}} other {holds steady}}.',
      { earned, used, way: wayOf(earned - used), by: Math.abs(earned - used) },
    ),
    doubt: tooFew(bouts.length, conflictCount(bouts.length)),
    gist: {
      label: '',
      size: earned / bouts.length,
      text: t('{earned} in {n, plural, one {# conflict} other {# conflicts}}', { earned, n: bouts.length }),
      detail: trend(earned - used),
    },
    charts: [
      { title: t('Entries from these same conflicts'), bars: bars.slice(0, CONDITIONS.length) },
      { title: t('Entries used up'), bars: bars.slice(CONDITIONS.length) },
    ],
    note: `${otherwise()} ${t('A suggestion with no answer counts as neither accepted nor harm.')}`,
  };
};
