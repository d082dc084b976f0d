import { typedAnswers } from './as-typed.ts';
import { castAnswers } from './cast.ts';
import { d0Answers } from './d0.ts';
import { fantasyAnswers } from './fantasy.ts';
import { oddsAnswers } from './odds.ts';
import { tableAnswers } from './tables.ts';

// Translates the rule cases' shapes to the app's own functions. It holds no rule.
const answers: Record<string, (given: never) => unknown> = {
  ...fantasyAnswers,
  ...tableAnswers,
  ...d0Answers,
  ...oddsAnswers,
  ...castAnswers,
  ...typedAnswers,
};

export function answer(kind: string, given: unknown): unknown {
  if (!Object.hasOwn(answers, kind)) throw new Error(`No rule case is of the kind "${kind}".`);
  return answers[kind](given as never);
}
