import { type Bout, rolledOut } from '../../../games/fantasy/playtest/bout.ts';
import type { Played } from '../../../games/fantasy/playtest/played.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import { t } from '../../../words/t.ts';
import type { Bar, Finding } from '../../playtest/report.ts';

/** Answers one question. `gist` is the one figure by which sets of rules are compared. */
export type Ask = (played: Played, state: FantasyState) => Finding & { gist?: Bar };

export const unanswered = (question: string, why: string): Finding => ({ question, answer: why, charts: [] });

export const noDice = (): string => t('No conflict has been closed with its dice in the app.');

/** A note, followed by what it leaves out. */
export function withLeftOut(note: string, bouts: readonly Bout[]): string {
  const byHand = bouts.length - rolledOut(bouts).length;
  const leftOut =
    byHand > 0
      ? t('Leaves out {n, plural, one {# conflict} other {# conflicts}} recorded as just the result.', { n: byHand })
      : '';
  return `${note} ${leftOut}`.trim();
}
