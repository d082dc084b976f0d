// Words that the screens and the chronicle share.

import { framesLeft } from '../../games/d0/frames.ts';
import type { Model } from '../../games/d0/models.ts';
import { bidDoublings } from '../../games/d0/offer.ts';
import { columnOf, numbersOf } from '../../games/d0/options.ts';
import { waysToBuy } from '../../games/d0/points.ts';
import { rollsOwed } from '../../games/d0/rolls.ts';
import { isSpent } from '../../games/d0/sheet.ts';
import type { Attribute, Character, Column, D0State, FinalBid, Outcome, Trait } from '../../games/d0/state.ts';
import { leadOf, worth } from '../../games/d0/value.ts';
import type { Id } from '../../log/ids.ts';
import { dotted, locale, t } from '../../words/t.ts';
import { attributeWords, nameOf } from '../context/names.ts';
import { sheetWords, traitCalled } from './names.ts';

export const modelName = (model: Model): string =>
  ({
    direct: t('Fixed wait'),
    approximate: t('Roll to return'),
    exact: t('Exact buyback'),
    inexact: t('Inexact buyback'),
    blind: t('Blind-auction buyback'),
  })[model];

/** Every digit, in groups: "4,722,366,482,869,645,213,696". */
export const worthText = (doublings: number): string => worth(doublings).toLocaleString(locale());

export const pointsText = (n: number): string => t('{n, plural, one {# point} other {# points}}', { n });

export const owedText = (n: number): string => t('{n, plural, one {# roll} other {# rolls}} owed', { n });

export const attributeText = ({ says, text }: Attribute): string =>
  `${says ? `${sheetWords()[says]}: ` : ''}${attributeWords(text) || t('unnamed', { context: 'attribute' })}`;

export const valueText = (bid: FinalBid): string => worthText(bidDoublings(bid));

/** "Gunman wins, 16 against 8." */
export function outcomeText(
  state: D0State,
  { bids, winner, margin }: Pick<Outcome, 'bids' | 'winner' | 'margin'>,
  tense: 'present' | 'past' = 'present',
): string {
  const [best = 0, next] = bids.map(bidDoublings).sort((a, b) => b - a);
  const [name, value] = [nameOf(state, winner), worthText(best)];
  if (next === undefined)
    return t('{name} {tense, select, past {won} other {wins}} unopposed, with {value}.', { name, tense, value });
  if (margin === 0)
    return t('{name} {tense, select, past {won} other {wins}} a tie at {value}, by the ST’s choice.', {
      name,
      tense,
      value,
    });
  return t('{name} {tense, select, past {won} other {wins}}, {value} against {next}.', {
    name,
    tense,
    value,
    next: worthText(next),
  });
}

/** How the bids stand, before the announcement. */
export function leadText(state: D0State, bids: readonly FinalBid[]): string {
  const { leaders } = leadOf(bids, bidDoublings);
  const [first] = leaders;
  if (!first) return t('No bids yet.');
  const names = leaders.map(({ character }) => nameOf(state, character));
  const [name, value] = [names[0], valueText(first)];
  if (leaders.length > 1) return t('{names} are tied at {value}.', { names, value });
  const [, next] = bids.map(bidDoublings).sort((a, b) => b - a);
  return next !== undefined
    ? t('{name} leads, {value} against {next}.', { name, value, next: worthText(next) })
    : t('{name} bids {value}.', { name, value });
}

/** How a column's spent traits come back under the table's model. */
export function termsText({ model }: D0State, column: Column): string {
  const { under, cost, chosen, die } = numbersOf(column);
  return {
    direct: t('back after {n, plural, one {# frame} other {# frames}}', { n: column.rate }),
    approximate: t('d100 under {under}', { under }),
    exact: pointsText(cost),
    inexact: t('{cost} random, {chosen} chosen', { cost, chosen }),
    blind: t('points vs d{sides}', { sides: die }),
  }[model];
}

/** When or how a trait returns. Empty if it is available. */
export function returnText(state: D0State, trait: Trait, owner?: Character): string {
  if (!isSpent(trait)) return trait.lost ? t('sacrificed', { context: 'trait' }) : '';
  if (rollsOwed(trait) > 0) return owedText(rollsOwed(trait));
  const column = columnOf(state, trait.value.column);
  const ways = owner && state.model === 'inexact' ? waysToBuy(state, owner, column) : undefined;
  if (ways?.random === null) return pointsText(ways.chosen);
  if (state.model !== 'direct') return termsText(state, column);
  return t('{n, plural, =1 {back next frame} other {back in # frames}}', { n: framesLeft(trait.spent) });
}

export interface Rolls {
  character: Id;
  rolls: readonly { trait: Id; dice: readonly number[]; back: boolean }[];
}

/** "Trickshot came back (12); Steady Hand stayed spent (77)". */
export const rollsText = (state: D0State, { character, rolls }: Rolls): string =>
  rolls
    .map(({ trait, dice, back }) => {
      const name = traitCalled(state, character, trait);
      const result = back ? t('{trait} came back', { trait: name }) : t('{trait} stayed spent', { trait: name });
      return dice.length > 0 ? `${result} (${dice.join(', ')})` : result;
    })
    .join('; ');

/** "how: revolver specialist; how: quickdraw", or "2 attributes" where they go unnamed. */
export const attributesText = (attributes: readonly Attribute[]): string =>
  attributes.length > 0 && attributes.every(({ text }) => !text)
    ? t('{n, plural, one {# attribute} other {# attributes}}', { n: attributes.length })
    : attributes.map(attributeText).join('; ');

/** For tight places: "revolver specialist · quickdraw". */
export const briefAttributes = (attributes: readonly Attribute[]): string =>
  dotted(...attributes.map(({ text }) => attributeWords(text)));
