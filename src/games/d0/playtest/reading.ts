import {
  ENOUGH,
  groupBy,
  OTHERWISE,
  partOf,
  type Ranges,
  sessionName,
  spread,
  tooFew,
} from '../../../table/playtest/figures.ts';
import { type Cell, type Finding, type Reader, rulesName, within } from '../../../table/playtest/report.ts';
import type { Veil } from '../../../table/playtest/veil.ts';
import { verdictOf } from '../../../table/playtest/verdict.ts';
import { bidDoublings } from '../offer.ts';
import { MODEL_NAMES } from '../phrases.ts';
import { nameOf } from '../sheet.ts';
import type { D0State } from '../state.ts';
import { FEW, findingsOf, SHORT_NAMES } from './findings.ts';
import { totalOf } from './measures.ts';
import { readPlay, type Sale, type Under } from './played.ts';
import { QUESTIONS } from './questions.ts';

const MARGINS: Ranges = [
  ['Nothing', 0],
  ['1 doubling', 1],
  ['2 or 3', 3],
  ['4 or more', Infinity],
];

function closeness(sales: readonly Sale[], labelOf: (under: Under) => string): Finding {
  const question = 'Are auctions close?';
  const contested = sales.filter(({ bids }) => bids.length > 1);
  if (contested.length === 0) return { question, answer: ['No auction has had two bidders yet.'], charts: [] };
  const groups = [...groupBy(contested, labelOf)];
  const isTied = ({ wasTied }: Sale): boolean => wasTied;
  const ties = groups.map(([label, some]) => ({
    ...partOf(label, some, isTied),
    detail: groups.length > 1 && some.length < ENOUGH ? FEW : '',
  }));
  return {
    question,
    answer: ['', partOf('', contested, isTied).text, ' contested auctions came to a tie.'],
    doubt: tooFew(contested.length, 'such auction'),
    charts: [
      { title: 'Ties', bars: ties },
      ...groups.map(([label, some]) => ({
        title: `${label}: won by`,
        bars: spread(
          MARGINS,
          some.map(({ margin }) => margin),
        ),
      })),
    ],
    note: `A tie that was settled by raising counts as a tie, and by its final margin. ${OTHERWISE}`,
  };
}

const HEADINGS = [
  'Session',
  'House rules',
  'Model',
  'Frame',
  'Auction',
  'Character',
  'Traits',
  'Struck out',
  'Sacrifices',
  'Doublings',
  'Won',
  'Margin',
  'Tied',
  'Best trait again',
];

const said = (is: boolean | null): string => (is === null ? '' : is ? 'yes' : 'no');

/** A row for each bid. */
const rowsOf = (sale: Sale, ruleSets: string[][], state: D0State, veil: Veil): Cell[][] =>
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
      sessionName(state, sale.session, veil),
      veil.text(ruleSets[sale.rules]?.join('; ') ?? ''),
      ...[MODEL_NAMES[sale.model], sale.frame, sale.number],
      ...typed.map((words) => veil.text(words.join('; '))),
      ...[
        bidDoublings(bid),
        said(bid.character === sale.winner),
        sale.margin,
        said(sale.wasTied),
        said(sale.repeats[at] ?? null),
      ],
    ];
  });

export const readD0: Reader<D0State> = function* (log) {
  const played = yield* readPlay(log);
  const ruleSets = played.rules.sets;
  return {
    ruleSets,
    clashes: played.sales,
    clash: 'auction',
    rows: (scope, veil) => [
      HEADINGS,
      ...within(played.sales, scope).flatMap((sale) => rowsOf(sale, ruleSets, log.state, veil)),
    ],
    *findings(scope) {
      const tallies = within([...played.tallies.values()], scope);
      const isSplit = new Set(tallies.map(({ rules }) => rules)).size > 1;
      const labelOf = ({ model, rules }: Under): string =>
        isSplit ? `${SHORT_NAMES[model]}, ${rulesName(rules).toLowerCase()}` : SHORT_NAMES[model];
      yield* findingsOf([...groupBy(tallies, labelOf)].map(([label, some]) => ({ label, ...totalOf(some) })));
      yield closeness(within(played.sales, scope), labelOf);
      yield verdictOf(QUESTIONS, within(played.votes, scope));
    },
  };
};
