import type { Bout } from '../../../games/fantasy/playtest/bout.ts';
import { CONDITIONS } from '../../../games/fantasy/rules/listing.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import { howMany, sum } from '../../../table/playtest/figures.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { sessionName } from '../../playtest/figures.ts';
import type { Cell } from '../../playtest/report.ts';
import { lineUp } from '../words/conflict.ts';
import { conditionName } from './rule-words.ts';

type Column = readonly [heading: string, cell: (bout: Bout) => Cell];

/** Left empty for a conflict that was recorded as just its result. */
const ifRolled = (heading: string, cell: Column[1]): Column => [
  heading,
  (bout) => (bout.outcome.byHand ? '' : cell(bout)),
];

const diceOf =
  (ofGm: boolean) =>
  ({ fighters }: Bout): number =>
    sum(fighters, ({ isGms, faces }) => (isGms === ofGm ? faces.length : 0));

/** A row for each conflict. */
export function rowsOf(bouts: readonly Bout[], ruleSets: string[][], state: FantasyState): Cell[][] {
  const columns: Column[] = [
    [t('Session'), ({ session }) => sessionName(state, session)],
    [t('House rules'), ({ rules }) => ruleSets[rules]?.join('; ') ?? ''],
    [t('Conflict'), ({ conflict }) => conflict.title],
    [t('Sides'), ({ conflict }) => lineUp(state, conflict)],
    [
      t('Recorded as'),
      ({ outcome }) => (outcome.byHand ? t('just the result') : t('dice', { context: 'recorded as' })),
    ],
    [
      t('Winner'),
      ({ winner }) => t('{winner, select, players {players} GM {GM} both {both} other {nobody}}', { winner }),
    ],
    [t('Margin'), ({ margin }) => margin],
    ifRolled(t('Faces', { context: 'of dice' }), ({ fighters }) =>
      fighters.map(({ character, faces }) => `${nameOf(state, character)}: ${faces.join(' ')}`).join('; '),
    ),
    ifRolled(t('Dice of players'), diceOf(false)),
    ifRolled(t('Dice of the GM'), diceOf(true)),
    ifRolled(t('Later claims'), ({ later }) => later.length),
    ifRolled(t('Changes of leader'), ({ later }) => howMany(later, ({ turned }) => turned)),
    [t('Answers'), ({ answers }) => answers.length],
    [t('Answers that took harm'), ({ answers }) => howMany(answers, ({ tookHarm }) => tookHarm)],
    [t('Harm'), ({ answers }) => sum(answers, ({ tookHarm, successes }) => (tookHarm ? successes : 0))],
    [t('List condition'), ({ outcome }) => conditionName(outcome.condition)],
    ...CONDITIONS.map(
      (condition): Column => [
        t('Entries under {condition}', { condition: conditionName(condition) }),
        ({ entries }) => entries[condition],
      ],
    ),
  ];
  return [columns.map(([heading]) => heading), ...bouts.map((bout) => columns.map(([, cell]) => cell(bout)))];
}
