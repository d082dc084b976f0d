// The answers to the ending's questions, as the report shows them.
import type { TableEvent } from '../event.ts';
import type { TableState } from '../state.ts';
import { count } from '../words.ts';
import { howMany, partOf, tooFew } from './figures.ts';
import { PLAY_AGAIN, type Question, QuestionAnswered, voteKey } from './poll.ts';
import type { Finding, Placed } from './report.ts';
import type { RuleSets } from './rule-sets.ts';

export interface Vote extends Placed {
  question: string;
  answer: number;
}

const A_FEW_TABLES = 10;

/** The vote that an event cast, if it still holds in the table's present state. */
export function voteIn(state: TableState, event: TableEvent, rules: RuleSets): Vote | null {
  if (!QuestionAnswered.is(event)) return null;
  const { session, turn, question, answer } = event.body;
  const holds = state.votes[session]?.[voteKey(event.device, turn, question)]?.event === event.id;
  return holds ? { session, rules: rules.at(event.table), question, answer } : null;
}

export function verdictOf(questions: readonly Question[], votes: readonly Vote[]): Finding {
  const question = 'What did the players say?';
  if (votes.length === 0) {
    return { question, answer: ['Nothing yet. A session’s ending asks everyone three questions.'], charts: [] };
  }
  const votesOn = ({ id }: Question): Vote[] => votes.filter((vote) => vote.question === id);
  const most = Math.max(...questions.map((asked) => votesOn(asked).length));
  const again = votesOn(PLAY_AGAIN);
  return {
    question,
    answer:
      again.length > 0
        ? ['', `${howMany(again, ({ answer }) => answer === 2)} of ${again.length}`, ' would gladly play it again.']
        : ['There are answers from ', count(most, 'player'), '.'],
    doubt: tooFew(most, 'reply', 'replies', A_FEW_TABLES),
    charts: questions
      .filter((asked) => votesOn(asked).length > 0)
      .map((asked) => ({
        title: asked.text,
        bars: asked.answers.map((label, at) => partOf(label, votesOn(asked), ({ answer }) => answer === at)),
      })),
    note: 'Someone who answered after several sessions counts once for each.',
  };
}
