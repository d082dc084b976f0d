import { isUsual } from '../../../games/fantasy/house.ts';
import type { Condition } from '../../../games/fantasy/rules/listing.ts';
import type { Returning } from '../../../games/fantasy/rules/places.ts';
import type { Bonus, FantasyState } from '../../../games/fantasy/state.ts';
import { t } from '../../../words/t.ts';

export const whoGoesOn = (condition: Condition): string =>
  ({
    loses: t('every loser'),
    suffers: t('a loser on whom a success was spent'),
    accepts: t('a loser who accepted a suggestion'),
    harmed: t('a loser who took harm'),
  })[condition];

export const shareWords = (share: Exclude<Returning, number>): string =>
  ({
    third: t('a third, rounded down'),
    half: t('half, rounded down'),
    'half-up': t('half, rounded up'),
    all: t('everyone'),
  })[share];

export const bonusText = ({ name, dice }: Bonus): string =>
  t('Bonus claim, {name}: {dice, plural, one {# die} other {# dice}}', { name, dice });

export function listRuleText(key: string, value: Returning): string {
  if (typeof value === 'string')
    return t(
      'Of those present, the List brings back a character for {share, select, third {a third, rounded down} half {half, rounded down} all {everyone} other {half, rounded up}}',
      { share: value },
    );
  if (key === 'returning')
    return t('The List brings back {n, plural, =0 {nobody} other {up to #}} each session', { n: value });
  return t(
    '{place, select, top {The top} middle {A middle} other {The bottom}} entry of the List gives {n, plural, one {# die} other {# dice}}',
    { place: key, n: value },
  );
}

/** The bonuses, and the List's settings where they are not the game's own. */
export const houseLines = ({ bonuses, listRules }: FantasyState): string[] => [
  ...bonuses.map(bonusText),
  ...Object.entries(listRules).flatMap(([key, value]) => (isUsual(key, value) ? [] : listRuleText(key, value))),
];
