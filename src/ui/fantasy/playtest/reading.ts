import { type Played, readPlay } from '../../../games/fantasy/playtest/played.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import { type Reader, type Scope, within } from '../../../table/playtest/report.ts';
import { t } from '../../../words/t.ts';
import { conflictCount, scaled } from '../../playtest/figures.ts';
import { type Reading, rulesName, wordSets } from '../../playtest/report.ts';
import { verdictOf } from '../../playtest/verdict.ts';
import { withoutPlayers } from '../../publish/without-players.ts';
import type { Ask } from './asking.ts';
import { oracle, spotlight, unclaimed } from './casting.ts';
import { fairness, opposition, pools, turning } from './dice.ts';
import { harm, listCondition } from './losing.ts';
import { QUESTIONS } from './questions.ts';
import { rowsOf } from './rows.ts';
import { ruleText } from './rule-words.ts';

const verdict: Ask = ({ votes }) => verdictOf(QUESTIONS, votes);

const ASKED = [harm, listCondition, pools, opposition, turning, oracle, spotlight, unclaimed, fairness, verdict];

const narrowed = ({ bouts, draws, crosses, votes }: Played, scope: Scope): Played => ({
  bouts: within(bouts, scope),
  draws: within(draws, scope),
  crosses: within(crosses, scope),
  votes: within(votes, scope),
});

export const readFantasy: Reader<FantasyState, Reading> = function* (log) {
  const { ruleSets: differences, ...all } = yield* readPlay(log);
  const ruleSets = wordSets(differences, ruleText);
  return {
    ruleSets,
    clashes: all.bouts,
    clashCount: conflictCount,
    rows: (scope) => rowsOf(within(all.bouts, scope), ruleSets, withoutPlayers(log.state)),
    *findings(scope, namesPlayers) {
      const state = namesPlayers ? log.state : withoutPlayers(log.state);
      const played = narrowed(all, scope);
      const sets = [...new Set(played.bouts.map(({ rules }) => rules))].sort((a, b) => a - b);
      const parts = sets.length > 1 ? sets.map((rules) => [rules, narrowed(played, { rules })] as const) : [];
      for (const ask of ASKED) {
        const { gist, ...finding } = ask(played, state);
        const bars = (gist ? parts : []).flatMap(([rules, part]) => {
          const { gist: own, doubt } = ask(part, state);
          const detail = [own?.detail, doubt && t('too few to tell')].filter(Boolean).join(' · ');
          return own ? { ...own, label: rulesName(rules), detail, isDim: !!doubt } : [];
        });
        // A share has its own scale, and an amount needs one.
        const split = {
          title: t('Under each set of rules'),
          bars: bars.some(({ size }) => size > 1) ? scaled(bars) : bars,
        };
        yield { ...finding, charts: [...finding.charts, split] };
      }
    },
  };
};
