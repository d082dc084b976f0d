import type { Bar, Finding } from '../../../table/playtest/report.ts';
import type { Veil } from '../../../table/playtest/veil.ts';
import { count } from '../../../table/words.ts';
import type { FantasyState } from '../state.ts';
import { type Bout, rolledOut } from './bout.ts';
import type { Played } from './played.ts';

/** Answers one question. `gist` is the one figure by which sets of rules are compared. */
export type Ask = (played: Played, state: FantasyState, veil: Veil) => Finding & { gist?: Bar };

export const unanswered = (question: string, why: string): Finding => ({ question, answer: [why], charts: [] });

export const NO_DICE = 'No conflict has been closed with its dice in the app.';

export function leftOut(bouts: readonly Bout[]): string {
  const byHand = bouts.length - rolledOut(bouts).length;
  return byHand > 0 ? ` Leaves out ${count(byHand, 'conflict')} recorded as just the result.` : '';
}
