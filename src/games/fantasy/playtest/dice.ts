// The questions about dice.
import {
  howMany,
  inRanges,
  mean,
  partOf,
  type Ranges,
  scaled,
  spread,
  sum,
  tooFew,
} from '../../../table/playtest/figures.ts';
import type { Bar } from '../../../table/playtest/report.ts';
import { count, diceCount } from '../../../table/words.ts';
import { type Ask, leftOut, NO_DICE, unanswered } from './asking.ts';
import { type Bout, rolledOut } from './bout.ts';
import type { LaterClaim } from './later-claims.ts';
import { SUCCESSES } from './losing.ts';

const POOLS: Ranges = [
  ['Up to 3 dice', 3],
  ['4 to 6', 6],
  ['7 to 9', 9],
  ['10 or more', Infinity],
];

const average = (sizes: readonly number[]): string => mean(sum(sizes, Number), sizes.length);

export const pools: Ask = ({ bouts }) => {
  const question = 'Are there enough dice?';
  const rolled = rolledOut(bouts);
  if (rolled.length === 0) return unanswered(question, NO_DICE);
  const sizesOf = (ofGm: boolean): number[] =>
    rolled.flatMap(({ fighters }) => fighters.flatMap(({ isGms, faces }) => (isGms === ofGm ? faces.length : [])));
  const [players, gms] = [sizesOf(false), sizesOf(true)];
  const [whose, sizes] = players.length > 0 ? ['A player’s character', players] : ['A character of the GM’s', gms];
  const beside = sizes === players && gms.length > 0 ? `, and one of the GM’s ${average(gms)}` : '';
  return {
    question,
    answer: [`${whose} rolled `, `${average(sizes)} dice`, ` in an average conflict${beside}.`],
    doubt: tooFew(rolled.length, 'conflict'),
    gist: {
      label: '',
      size: Number(average(sizes)),
      text: `${average(sizes)} dice`,
      detail: count(sizes.length, 'pool'),
    },
    charts: [
      { title: 'Players’ pools', bars: spread(POOLS, players) },
      { title: 'The GM’s pools', bars: spread(POOLS, gms) },
    ],
    note: leftOut(bouts),
  };
};

const meetsGm = ({ fighters }: Bout): boolean =>
  fighters.some((gms) => gms.isGms && fighters.some(({ isGms, side }) => !isGms && side !== gms.side));

export const opposition: Ask = ({ bouts }) => {
  const question = 'Enough for the opposition?';
  if (bouts.length === 0) return unanswered(question, 'No conflict has been closed yet.');
  const met = bouts.filter(meetsGm);
  const gist = partOf('', met, ({ winner }) => winner === 'GM');
  const margins = (whose: Bout['winner']): Bar[] =>
    spread(
      SUCCESSES,
      bouts.flatMap(({ winner, margin }) => (winner === whose ? margin : [])),
    );
  const stalemates = howMany(bouts, ({ winner }) => winner === 'nobody');
  return {
    question,
    answer:
      met.length > 0
        ? ['The GM’s characters won ', gist.text, ' conflicts against players.']
        : ['No character of the GM’s has stood against a player yet.'],
    doubt: tooFew(met.length, 'such conflict'),
    gist: met.length > 0 ? gist : undefined,
    charts: [
      { title: 'Players won by', bars: margins('players') },
      { title: 'The GM won by', bars: margins('GM') },
    ],
    note: `Margins are from every conflict, between players too. Stalemates: ${stalemates} of ${bouts.length}.`,
  };
};

const KINDS: Record<LaterClaim['kind'], string> = {
  trait: 'An own trait',
  flaw: 'A flaw',
  list: 'A List entry',
  bonus: 'A bonus',
  other: 'Other dice',
};

const HANDFULS: Ranges = [
  ['1 die', 1],
  ['2', 2],
  ['3 or more', Infinity],
];

export const turning: Ask = ({ bouts }) => {
  const question = 'Does one more die turn it?';
  const later = bouts.flatMap((bout) => bout.later);
  if (later.length === 0) return unanswered(question, 'Nobody has claimed again with both sides’ dice in view.');
  const turnedIn = (label: string, claims: LaterClaim[]): Bar => partOf(label, claims, ({ turned }) => turned);
  const gist = turnedIn('', later);
  const kinds = Object.entries(KINDS).flatMap(([key, label]) => {
    const claims = later.filter(({ kind }) => kind === key);
    return claims.length > 0 || key === 'flaw' || key === 'list' ? turnedIn(label, claims) : [];
  });
  const ahead = howMany(later, ({ wasBehind }) => !wasBehind);
  return {
    question,
    answer: ['', gist.text, ' later claims changed who led.'],
    doubt: tooFew(later.length, 'later claim'),
    gist,
    charts: [
      { title: 'By what was claimed', bars: kinds },
      { title: 'By its dice', bars: inRanges(HANDFULS, later, ({ dice }) => dice).map((range) => turnedIn(...range)) },
    ],
    note: `A later claim comes after its side and another have rolled. Making or breaking a tie is a change. ${ahead} came from a side that led already.${leftOut(bouts)}`,
  };
};

/** Ten of each face, for the chi-squared test to hold. */
const ENOUGH_FACES = 60;
/** With five degrees of freedom, fair dice pass this once in a hundred times. */
const CHI_SQUARED_LIMIT = 15.09;

export const fairness: Ask = ({ bouts }) => {
  const question = 'Are the real dice fair?';
  const typed = bouts.flatMap((bout) => bout.typed);
  if (typed.length === 0) return unanswered(question, 'No real dice have been tapped in.');
  if (typed.length < ENOUGH_FACES) {
    return unanswered(question, `Too few to tell: ${diceCount(typed.length)} tapped in, and it takes ${ENOUGH_FACES}.`);
  }
  const expected = typed.length / 6;
  const counts = [1, 2, 3, 4, 5, 6].map((face) => howMany(typed, (die) => die === face));
  const isFair = sum(counts, (n) => (n - expected) ** 2 / expected) < CHI_SQUARED_LIMIT;
  const bars = counts.map((n, at): Bar => ({ label: `${at + 1}s`, size: n, text: `${n}` }));
  return {
    question,
    answer: [
      'The ',
      diceCount(typed.length),
      isFair
        ? ' tapped in are as even as fair dice usually are.'
        : ' tapped in are uneven. Fair dice stray this far less than once in a hundred times.',
    ],
    charts: [
      { bars: scaled([...bars, { label: 'By chance', size: expected, text: expected.toFixed(1), isDim: true }]) },
    ],
    note: 'Dice that the app rolled are left out. A slight bias takes thousands of rolls to show.',
  };
};
