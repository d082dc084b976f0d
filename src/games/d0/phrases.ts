// Words that the screens and the chronicle share.

import type { Id } from '../../table/ids.ts';
import { count, listed } from '../../table/words.ts';
import { framesLeft } from './frames.ts';
import type { Model } from './models.ts';
import { bidDoublings } from './offer.ts';
import { columnOf, numbersOf } from './options.ts';
import { waysToBuy } from './points.ts';
import { rollsOwed } from './rolls.ts';
import { isSpent, nameOf, traitName } from './sheet.ts';
import type { Attribute, Character, Column, D0State, FinalBid, Outcome, Trait } from './state.ts';
import { leadOf, worthText } from './value.ts';

export const MODEL_NAMES: Record<Model, string> = {
  direct: 'Direct expiration',
  approximate: 'Approximate expiration',
  exact: 'Exact buyback',
  inexact: 'Inexact buyback',
  blind: 'Blind-auction buyback',
};

export const attributeText = ({ says, text }: Attribute): string => `${says ? `${says}: ` : ''}${text || 'unnamed'}`;

export const valueText = (bid: FinalBid): string => worthText(bidDoublings(bid));

/** "Gunman wins, 16 against 8, by 1 doubling". */
export function outcomeText(
  state: D0State,
  { bids, winner, margin }: Pick<Outcome, 'bids' | 'winner' | 'margin'>,
  wins: string = 'wins',
): string {
  const [best = 0, next] = bids.map(bidDoublings).sort((a, b) => b - a);
  const who = `${nameOf(state, winner)} ${wins}`;
  if (next === undefined) return `${who} unopposed, with ${worthText(best)}`;
  if (margin === 0) return `${who} a tie at ${worthText(best)}, by the ST’s choice`;
  return `${who}, ${worthText(best)} against ${worthText(next)}, by ${count(margin, 'doubling')}`;
}

/** How the bids stand, before the announcement. */
export function leadText(state: D0State, bids: readonly FinalBid[]): string {
  const { leaders, margin } = leadOf(bids, bidDoublings);
  const [first] = leaders;
  if (!first) return 'No bids yet';
  const names = listed(leaders.map(({ character }) => nameOf(state, character)));
  if (leaders.length > 1) return `${names} are tied at ${valueText(first)}`;
  return bids.length > 1 ? `${names} leads by ${count(margin, 'doubling')}` : `${names} bids ${valueText(first)}`;
}

/** How a column's spent traits come back under the table's model. */
export function termsText({ model }: D0State, column: Column): string {
  const { under, cost, chosen, die } = numbersOf(column);
  return {
    direct: `back after ${count(column.rate, 'frame')}`,
    approximate: `d100 under ${under}`,
    exact: count(cost, 'point'),
    inexact: `${cost} random, ${chosen} chosen`,
    blind: `points vs d${die}`,
  }[model];
}

/** When or how a trait returns. Empty if it is available. */
export function returnText(state: D0State, trait: Trait, owner?: Character): string {
  if (!isSpent(trait)) return trait.lost ? 'sacrificed' : '';
  if (rollsOwed(trait) > 0) return `${count(rollsOwed(trait), 'roll')} owed`;
  const column = columnOf(state, trait.value.column);
  const ways = owner && state.model === 'inexact' ? waysToBuy(state, owner, column) : undefined;
  if (ways?.random === null) return count(ways.chosen, 'point');
  if (state.model !== 'direct') return termsText(state, column);
  const frames = framesLeft(trait.spent);
  return frames === 1 ? 'back next frame' : `back in ${frames} frames`;
}

export interface Rolls {
  character: Id;
  rolls: readonly { trait: Id; dice: readonly number[]; back: boolean }[];
}

/** "Trickshot came back (12); Steady Hand stayed spent (77)". */
export const rollsText = (state: D0State, { character, rolls }: Rolls): string =>
  rolls
    .map(({ trait, dice, back }) => {
      const shown = dice.length > 0 ? ` (${dice.join(', ')})` : '';
      return `${traitName(state, character, trait)} ${back ? 'came back' : 'stayed spent'}${shown}`;
    })
    .join('; ');

/** "how: revolver specialist; how: quickdraw", or "2 attributes" where they go unnamed. */
export const attributesText = (attributes: readonly Attribute[]): string =>
  attributes.length > 0 && attributes.every(({ text }) => !text)
    ? count(attributes.length, 'attribute')
    : attributes.map(attributeText).join('; ');

/** For tight places: "revolver specialist · quickdraw". */
export const briefAttributes = (attributes: readonly Attribute[]): string =>
  attributes.flatMap(({ text }) => text || []).join(' · ');
