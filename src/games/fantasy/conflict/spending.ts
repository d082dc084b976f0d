// Dividing successes in as few taps as there are choices.
import type { Action } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import { canSpend, type Spent, targetsOf } from '../rules/spending.ts';
import type { FantasyState } from '../state.ts';
import { ANSWERED, OVERSPENT, SuccessesDivided, spentBy } from './dividing.ts';
import { onceClosed } from './guards.ts';
import { type Outcome, shareOf } from './state.ts';

const answeredBy = (outcome: Outcome, by: Id): Spent[] =>
  spentBy(outcome, by).filter(({ target }) => shareOf(outcome, by, target)?.answer);

/** The most that can go on a target, besides what is spent already. */
export function mostOn(outcome: Outcome, by: Id, target: Id, besides: Spent[] = answeredBy(outcome, by)): number {
  let most = 0;
  while (canSpend(outcome.scores, by, [...besides, { target, successes: most + 1 }])) most++;
  return most;
}

/** Sets one target's successes. The others give up what that takes, and the last one left with none gets the rest. */
export const divide = (id: Id, by: Id, target: Id, successes: number): Action<FantasyState> =>
  onceClosed(id, (outcome, cause) => {
    if (shareOf(outcome, by, target)?.answer) return ANSWERED;
    const on = [...answeredBy(outcome, by), { target, successes }];
    if (!canSpend(outcome.scores, by, on)) return OVERSPENT;
    const others = targetsOf(outcome.scores, by).filter((other) => on.every((spent) => spent.target !== other));
    const heldBy = (other: Id): number => shareOf(outcome, by, other)?.successes ?? 0;
    for (const other of others.filter(heldBy)) {
      on.push({ target: other, successes: Math.min(heldBy(other), mostOn(outcome, by, other, on)) });
    }
    const [last, another] = others.filter((other) => !heldBy(other));
    if (last && !another) on.push({ target: last, successes: mostOn(outcome, by, last, on) });
    return [SuccessesDivided.create({ ...cause, by, on })];
  });
