import type { TableEvent } from '../../log/event.ts';
import type { TableState } from '../state.ts';
import { QuestionAnswered, voteKey } from './poll.ts';
import type { Placed } from './report.ts';
import type { RuleSets } from './rule-sets.ts';

export interface Vote extends Placed {
  question: string;
  answer: number;
}

/** The vote that an event cast, if it still holds in the table's present state. */
export function voteIn(state: TableState, event: TableEvent, rules: RuleSets<unknown>): Vote | null {
  if (!QuestionAnswered.is(event)) return null;
  const { session, turn, question, answer } = event.body;
  const holds = state.votes[session]?.[voteKey(event.device, turn, question)]?.event === event.id;
  return holds ? { session, rules: rules.at(event.table), question, answer } : null;
}
