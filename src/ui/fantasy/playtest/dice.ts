// The questions about dice.

import type { VNode } from 'preact';
import { type Bout, rolledOut } from '../../../games/fantasy/playtest/bout.ts';
import type { LaterClaim } from '../../../games/fantasy/playtest/later-claims.ts';
import { howMany, sum } from '../../../table/playtest/figures.ts';
import { rich } from '../../../words/rich.ts';
import { t } from '../../../words/t.ts';
import { conflictCount, inRanges, mean, partOf, type Ranges, scaled, spread, tooFew } from '../../playtest/figures.ts';
import type { Bar } from '../../playtest/report.ts';
import { type Ask, noDice, unanswered, withLeftOut } from './asking.ts';
import { successRanges } from './losing.ts';

const poolSizes = (): Ranges => [
  [t('Up to 3 dice'), 3],
  [t('4 to 6'), 6],
  [t('7 to 9'), 9],
  [t('10 or more'), Infinity],
];

const average = (sizes: readonly number[]): string => mean(sum(sizes, Number), sizes.length);

function poolsRolled(players: number[], gms: number[]): VNode {
  const [n, gm] = [average(players), average(gms)];
  if (players.length === 0)
    return rich('A character of the GM’s rolled <b>{gm} dice</b> in an average conflict.', { gm });
  return gms.length === 0
    ? rich('A player’s character rolled <b>{n} dice</b> in an average conflict.', { n })
    : rich('A player’s character rolled <b>{n} dice</b> in an average conflict, and one of the GM’s {gm}.', { n, gm });
}

export const pools: Ask = ({ bouts }) => {
  const question = t('Are there enough dice?');
  const rolled = rolledOut(bouts);
  if (rolled.length === 0) return unanswered(question, noDice());
  const sizesOf = (ofGm: boolean): number[] =>
    rolled.flatMap(({ fighters }) => fighters.flatMap(({ isGms, faces }) => (isGms === ofGm ? faces.length : [])));
  const [players, gms] = [sizesOf(false), sizesOf(true)];
  const sizes = players.length > 0 ? players : gms;
  return {
    question,
    answer: poolsRolled(players, gms),
    doubt: tooFew(rolled.length, conflictCount(rolled.length)),
    gist: {
      label: '',
      size: sum(sizes, Number) / Math.max(1, sizes.length),
      text: t('{average} dice', { average: average(sizes) }),
      detail: t('{n, plural, one {# pool} other {# pools}}', { n: sizes.length }),
    },
    charts: [
      { title: t('Players’ pools'), bars: spread(poolSizes(), players) },
      { title: t('The GM’s pools'), bars: spread(poolSizes(), gms) },
    ],
    note: withLeftOut('', bouts),
  };
};

const meetsGm = ({ fighters }: Bout): boolean =>
  fighters.some((gms) => gms.isGms && fighters.some(({ isGms, side }) => !isGms && side !== gms.side));

export const opposition: Ask = ({ bouts }) => {
  const question = t('Enough for the opposition?');
  if (bouts.length === 0) return unanswered(question, t('No conflict has been closed yet.'));
  const met = bouts.filter(meetsGm);
  const gist = partOf('', met, ({ winner }) => winner === 'GM');
  const margins = (whose: Bout['winner']): Bar[] =>
    spread(
      successRanges(),
      bouts.flatMap(({ winner, margin }) => (winner === whose ? margin : [])),
    );
  const stalemates = howMany(bouts, ({ winner }) => winner === 'nobody');
  return {
    question,
    answer:
      met.length > 0
        ? rich('The GM’s characters won <b>{share}</b> conflicts against players.', { share: gist.text })
        : t('No character of the GM’s has stood against a player yet.'),
    doubt: tooFew(met.length, t('{n, plural, one {# such conflict} other {# such conflicts}}', { n: met.length })),
    gist: met.length > 0 ? gist : undefined,
    charts: [
      { title: t('Players won by'), bars: margins('players') },
      { title: t('The GM won by'), bars: margins('GM') },
    ],
    note: t('Margins are from every conflict, between players too. Stalemates: {n} of {all}.', {
      n: stalemates,
      all: bouts.length,
    }),
  };
};

const kindNames = (): Record<LaterClaim['kind'], string> => ({
  trait: t('An own trait'),
  flaw: t('A flaw'),
  list: t('A List entry'),
  bonus: t('A bonus'),
  other: t('Other dice'),
});

const handfuls = (): Ranges => [
  [t('1 die'), 1],
  ['2', 2],
  [t('3 or more'), Infinity],
];

export const turning: Ask = ({ bouts }) => {
  const question = t('Does one more die turn it?');
  const later = bouts.flatMap((bout) => bout.later);
  if (later.length === 0) return unanswered(question, t('Nobody has claimed again with both sides’ dice in view.'));
  const turnedIn = (label: string, claims: LaterClaim[]): Bar => partOf(label, claims, ({ turned }) => turned);
  const gist = turnedIn('', later);
  const kinds = Object.entries(kindNames()).flatMap(([key, label]) => {
    const claims = later.filter(({ kind }) => kind === key);
    return claims.length > 0 || key === 'flaw' || key === 'list' ? turnedIn(label, claims) : [];
  });
  const ahead = howMany(later, ({ wasBehind }) => !wasBehind);
  return {
    question,
    answer: rich('<b>{share}</b> later claims changed who led.', { share: gist.text }),
    doubt: tooFew(later.length, t('{n, plural, one {# later claim} other {# later claims}}', { n: later.length })),
    gist,
    charts: [
      { title: t('By what was claimed'), bars: kinds },
      {
        title: t('By its dice'),
        bars: inRanges(handfuls(), later, ({ dice }) => dice).map((range) => turnedIn(...range)),
      },
    ],
    note: withLeftOut(
      t(
        'A later claim comes after its side and another have rolled. Making or breaking a tie is a change. {ahead} came from a side that led already.',
        { ahead },
      ),
      bouts,
    ),
  };
};

/** Ten of each face, for the chi-squared test to hold. */
const ENOUGH_FACES = 60;
/** With five degrees of freedom, fair dice pass this once in a hundred times. */
const CHI_SQUARED_LIMIT = 15.09;

export const fairness: Ask = ({ bouts }) => {
  const question = t('Are the real dice fair?');
  const typed = bouts.flatMap((bout) => bout.typed);
  if (typed.length === 0) return unanswered(question, t('No real dice have been tapped in.'));
  if (typed.length < ENOUGH_FACES) {
    return unanswered(
      question,
      t('Too few to tell: {n, plural, one {# die} other {# dice}} tapped in, and it takes {enough}.', {
        n: typed.length,
        enough: ENOUGH_FACES,
      }),
    );
  }
  const expected = typed.length / 6;
  const counts = [1, 2, 3, 4, 5, 6].map((face) => howMany(typed, (die) => die === face));
  const isFair = sum(counts, (n) => (n - expected) ** 2 / expected) < CHI_SQUARED_LIMIT;
  const bars = counts.map((n, at): Bar => ({ label: t('{face}s', { face: at + 1 }), size: n, text: `${n}` }));
  return {
    question,
    answer: isFair
      ? rich('The <b>{n} dice</b> tapped in are as even as fair dice usually are.', { n: typed.length })
      : rich('The <b>{n} dice</b> tapped in are uneven. Fair dice stray this far less than once in a hundred times.', {
          n: typed.length,
        }),
    charts: [
      { bars: scaled([...bars, { label: t('By chance'), size: expected, text: mean(typed.length, 6), isDim: true }]) },
    ],
    note: t('Dice that the app rolled are left out. A slight bias takes thousands of rolls to show.'),
  };
};
