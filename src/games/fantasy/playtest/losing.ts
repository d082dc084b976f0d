// What losing costs and earns: harm, and the List.
import {
  bySession,
  howMany,
  inRanges,
  mean,
  OTHERWISE,
  partOf,
  type Ranges,
  scaled,
  sum,
  tooFew,
} from '../../../table/playtest/figures.ts';
import type { Bar } from '../../../table/playtest/report.ts';
import { count } from '../../../table/words.ts';
import { CONDITIONS } from '../rules/listing.ts';
import { type Ask, unanswered } from './asking.ts';
import type { Bout } from './bout.ts';

export const SUCCESSES: Ranges = [
  ['1 success', 1],
  ['2', 2],
  ['3 or more', Infinity],
];

const answersIn = (bouts: readonly Bout[]): Bout['answers'] => bouts.flatMap(({ answers }) => answers);
const harmIn = (label: string, answers: Bout['answers']): Bar => partOf(label, answers, ({ tookHarm }) => tookHarm);

export const harm: Ask = ({ bouts }, state, veil) => {
  const question = 'Is harm taken too often?';
  const answers = answersIn(bouts);
  if (answers.length === 0) return unanswered(question, 'No suggestion has been answered yet.');
  const gist = harmIn('', answers);
  const doubt = tooFew(answers.length, 'answer');
  const taken = answers.filter(({ tookHarm }) => tookHarm);
  const wasCheap = !doubt && 2 * howMany(taken, ({ successes }) => successes === 1) > taken.length;
  const sessions = bySession(state, bouts, veil).map(([name, some]) => harmIn(name, answersIn(some)));
  return {
    question,
    answer: ['Losers took harm in ', gist.text, ` answers${wasCheap ? ', mostly when it cost only 1' : ''}.`],
    doubt,
    gist,
    charts: [
      {
        title: 'By the successes behind the suggestion',
        bars: inRanges(SUCCESSES, answers, ({ successes }) => successes).map((range) => harmIn(...range)),
      },
      { title: 'By session', bars: sessions.length > 1 ? sessions : [] },
    ],
  };
};

const entryCount = (n: number): string => count(n, 'entry', 'entries');

function trend(change: number): string {
  if (change === 0) return 'holds steady';
  return `${change > 0 ? 'grows' : 'drains'} by ${Math.abs(change)}`;
}

export const listCondition: Ask = ({ bouts, crosses }) => {
  const question = 'Which List condition?';
  if (bouts.length === 0) return unanswered(question, 'No conflict has been closed yet.');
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
      return amount(`${condition}${isYours ? ' (yours)' : ''}`, n, { detail: trend(n - used), isDim: !isYours });
    }),
    amount('in all', used, { detail: sessions > 1 ? `${mean(used, sessions)} a session` : '' }),
    usedBy('by casting', 'return'),
    usedBy('for dice', 'dice'),
    ...[usedBy('by hand', 'hand')].filter(({ size }) => size > 0),
  ]);
  const after = ` and used up ${used}, so the List ${trend(earned - used)}.`;
  return {
    question,
    answer: ['Play earned ', entryCount(earned), after],
    doubt: tooFew(bouts.length, 'conflict'),
    gist: {
      label: '',
      size: earned / bouts.length,
      text: `${earned} in ${count(bouts.length, 'conflict')}`,
      detail: trend(earned - used),
    },
    charts: [
      { title: 'Entries from these same conflicts', bars: bars.slice(0, CONDITIONS.length) },
      { title: 'Entries used up', bars: bars.slice(CONDITIONS.length) },
    ],
    note: `${OTHERWISE} A suggestion with no answer counts as neither accepted nor harm.`,
  };
};
