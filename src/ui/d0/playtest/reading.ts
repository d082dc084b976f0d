import { bidDoublings } from '../../../games/d0/offer.ts';
import { totalOf } from '../../../games/d0/playtest/measures.ts';
import { readPlay, type Sale, type Under } from '../../../games/d0/playtest/played.ts';
import type { D0State } from '../../../games/d0/state.ts';
import { groupBy } from '../../../table/playtest/figures.ts';
import { type Reader, within } from '../../../table/playtest/report.ts';
import { rich } from '../../../words/rich.ts';
import { t } from '../../../words/t.ts';
import { nameOf } from '../../context/names.ts';
import { ENOUGH, otherwise, partOf, type Ranges, sessionName, spread, tooFew } from '../../playtest/figures.ts';
import { type Cell, type Finding, type Reading, wordSets } from '../../playtest/report.ts';
import { verdictOf } from '../../playtest/verdict.ts';
import { withoutPlayers } from '../../publish/without-players.ts';
import { modelName } from '../phrases.ts';
import { findingsOf, shortName } from './findings.ts';
import { QUESTIONS } from './questions.ts';
import { ruleText } from './rule-words.ts';

const margins = (): Ranges => [
  [t('Nothing', { context: 'margin' }), 0],
  [t('1 doubling'), 1],
  [t('2 or 3'), 3],
  [t('4 or more'), Infinity],
];

function closeness(sales: readonly Sale[], labelOf: (under: Under) => string): Finding {
  const question = t('Are auctions close?');
  const contested = sales.filter(({ bids }) => bids.length > 1);
  if (contested.length === 0) return { question, answer: t('No auction has had two bidders yet.'), charts: [] };
  const groups = [...groupBy(contested, labelOf)];
  const isTied = ({ wasTied }: Sale): boolean => wasTied;
  const ties = groups.map(([label, some]) => ({
    ...partOf(label, some, isTied),
    detail: groups.length > 1 && some.length < ENOUGH ? t('too few to tell') : '',
  }));
  return {
    question,
    answer: rich('<b>{share}</b> contested auctions came to a tie.', { share: partOf('', contested, isTied).text }),
    doubt: tooFew(
      contested.length,
      t('{n, plural, one {# such auction} other {# such auctions}}', { n: contested.length }),
    ),
    charts: [
      { title: t('Ties'), bars: ties },
      ...groups.map(([label, some]) => ({
        title: t('{model}: won by', { model: label }),
        bars: spread(
          margins(),
          some.map(({ margin }) => margin),
        ),
      })),
    ],
    note: `${t('A tie that was settled by raising counts as a tie, and by its final margin.')} ${otherwise()}`,
  };
}

const headings = (): string[] => [
  t('Session'),
  t('House rules'),
  t('Model'),
  t('Frame'),
  t('Auction'),
  t('Character'),
  t('Traits'),
  t('Struck out'),
  t('Sacrifices'),
  t('Doublings'),
  t('Won', { context: 'heading' }),
  t('Margin'),
  t('Tied', { context: 'heading' }),
  t('Best trait again'),
];

const said = (is: boolean | null): string => (is === null ? '' : is ? t('yes') : t('no'));

/** A row for each bid. */
const rowsOf = (sale: Sale, ruleSets: string[][], state: D0State): Cell[][] =>
  sale.bids.map((bid, at) => {
    const traits = (areStruck: boolean): string[] =>
      bid.traits.flatMap(({ name, struck }) => ((struck !== null) === areStruck ? name : []));
    const typed = [
      [nameOf(state, bid.character)],
      traits(false),
      traits(true),
      bid.sacrifices.flatMap(({ text, doublings }) => (doublings ? text : [])),
    ];
    return [
      sessionName(state, sale.session),
      ruleSets[sale.rules]?.join('; ') ?? '',
      ...[modelName(sale.model), sale.frame, sale.number],
      ...typed.map((words) => words.join('; ')),
      ...[
        bidDoublings(bid),
        said(bid.character === sale.winner),
        sale.margin,
        said(sale.wasTied),
        said(sale.repeats[at] ?? null),
      ],
    ];
  });

export const readD0: Reader<D0State, Reading> = function* (log) {
  const played = yield* readPlay(log);
  const ruleSets = wordSets(played.rules.sets, ruleText);
  return {
    ruleSets,
    clashes: played.sales,
    clashCount: (n) => t('{n, plural, one {# auction} other {# auctions}}', { n }),
    rows(scope) {
      const state = withoutPlayers(log.state);
      return [headings(), ...within(played.sales, scope).flatMap((sale) => rowsOf(sale, ruleSets, state))];
    },
    *findings(scope) {
      const tallies = within([...played.tallies.values()], scope);
      const isSplit = new Set(tallies.map(({ rules }) => rules)).size > 1;
      const labelOf = ({ model, rules }: Under): string =>
        isSplit ? t('{model}, rules {n}', { model: shortName(model), n: rules + 1 }) : shortName(model);
      yield* findingsOf([...groupBy(tallies, labelOf)].map(([label, some]) => ({ label, ...totalOf(some) })));
      yield closeness(within(played.sales, scope), labelOf);
      yield verdictOf(QUESTIONS, within(played.votes, scope));
    },
  };
};
