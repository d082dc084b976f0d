import { howMany, sessionName, sum } from '../../../table/playtest/figures.ts';
import type { Cell } from '../../../table/playtest/report.ts';
import type { Veil } from '../../../table/playtest/veil.ts';
import { lineUp } from '../conflict/words.ts';
import { CONDITIONS } from '../rules/listing.ts';
import { type FantasyState, nameOf } from '../state.ts';
import type { Bout } from './bout.ts';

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
export function rowsOf(bouts: readonly Bout[], ruleSets: string[][], state: FantasyState, veil: Veil): Cell[][] {
  const columns: Column[] = [
    ['Session', ({ session }) => sessionName(state, session, veil)],
    ['House rules', ({ rules }) => veil.text(ruleSets[rules]?.join('; ') ?? '')],
    ['Conflict', ({ conflict }) => veil.text(conflict.title)],
    ['Sides', ({ conflict }) => veil.text(lineUp(state, conflict))],
    ['Recorded as', ({ outcome }) => (outcome.byHand ? 'just the result' : 'dice')],
    ['Winner', ({ winner }) => winner],
    ['Margin', ({ margin }) => margin],
    ifRolled('Faces', ({ fighters }) =>
      fighters.map(({ character, faces }) => `${veil.text(nameOf(state, character))}: ${faces.join(' ')}`).join('; '),
    ),
    ifRolled('Dice of players', diceOf(false)),
    ifRolled('Dice of the GM', diceOf(true)),
    ifRolled('Later claims', ({ later }) => later.length),
    ifRolled('Changes of leader', ({ later }) => howMany(later, ({ turned }) => turned)),
    ['Answers', ({ answers }) => answers.length],
    ['Answers that took harm', ({ answers }) => howMany(answers, ({ tookHarm }) => tookHarm)],
    ['Harm', ({ answers }) => sum(answers, ({ tookHarm, successes }) => (tookHarm ? successes : 0))],
    ['List condition', ({ outcome }) => outcome.condition],
    ...CONDITIONS.map((condition): Column => [`Entries under ${condition}`, ({ entries }) => entries[condition]]),
  ];
  return [columns.map(([heading]) => heading), ...bouts.map((bout) => columns.map(([, cell]) => cell(bout)))];
}
