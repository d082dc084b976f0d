// The answers to the ending's questions, as the report shows them.

import { howMany } from '../../table/playtest/figures.ts';
import type { Vote } from '../../table/playtest/verdict.ts';
import { rich } from '../../words/rich.ts';
import { t } from '../../words/t.ts';
import { partOf, tooFew } from './figures.ts';
import { PLAY_AGAIN, type Question } from './questions.ts';
import type { Finding } from './report.ts';

const A_FEW_TABLES = 10;

export function verdictOf(questions: readonly Question[], votes: readonly Vote[]): Finding {
  const question = t('What did the players say?');
  if (votes.length === 0) {
    return {
      question,
      answer: t('Nothing yet. At a table that is playtesting, a session ends with three questions.'),
      charts: [],
    };
  }
  const votesOn = ({ id }: Question): Vote[] => votes.filter((vote) => vote.question === id);
  const most = Math.max(...questions.map((asked) => votesOn(asked).length));
  const again = votesOn(PLAY_AGAIN);
  return {
    question,
    answer:
      again.length > 0
        ? rich('<b>{n} of {all}</b> would gladly play it again.', {
            n: howMany(again, ({ answer }) => answer === 2),
            all: again.length,
          })
        : rich('There are answers from <b>{n, plural, one {# player} other {# players}}</b>.', { n: most }),
    doubt: tooFew(most, t('{n, plural, one {# reply} other {# replies}}', { n: most }), A_FEW_TABLES),
    charts: questions
      .filter((asked) => votesOn(asked).length > 0)
      .map((asked) => ({
        title: asked.text(),
        bars: asked.answers().map((label, at) => partOf(label, votesOn(asked), ({ answer }) => answer === at)),
      })),
    note: t('Someone who answered after several sessions counts once for each.'),
  };
}
