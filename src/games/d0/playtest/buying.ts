// What the simulation assumes that people do when a frame ends.
import type { Action } from '../../../log/gate.ts';
import type { Id } from '../../../log/ids.ts';
import type { Model } from '../models.ts';
import { columnOf, numbersOf } from '../options.ts';
import { buyAtRandom, buyTrait, costOf } from '../points.ts';
import { rollOwed } from '../rolls.ts';
import { doublingsOf, type SpentTrait, spentTraits } from '../sheet.ts';
import { rollCosts, stakePoints } from '../stakes.ts';
import type { Character, D0State } from '../state.ts';

const byWorth = (character: Character): SpentTrait[] =>
  spentTraits(character).sort((a, b) => doublingsOf(b) - doublingsOf(a));

/** Each action is carried out before the next is asked for. */
type Policy = (state: D0State, character: Character) => Iterable<Action<D0State>>;

function* buying(state: D0State, character: Character): Iterable<Action<D0State>> {
  for (;;) {
    const offers = byWorth(character).map((trait) => {
      const column = columnOf(state, trait.value.column);
      const { cost, chosen } = numbersOf(column);
      const isRandom = state.model === 'inexact' && cost < chosen;
      return isRandom
        ? { price: cost, buy: buyAtRandom(character.id, column.id) }
        : { price: costOf(state, column), buy: buyTrait(character.id, trait.id) };
    });
    const offer = offers.find(({ price }) => price <= character.points);
    if (!offer) return;
    yield offer.buy;
  }
}

function staking(state: D0State, character: Character): Action<D0State>[] {
  const bids: Record<Id, number> = {};
  let left = character.points;
  for (const { id, value } of byWorth(character)) {
    const bid = Math.ceil(numbersOf(columnOf(state, value.column)).die / 2);
    if (bid > left) continue;
    bids[id] = bid;
    left -= bid;
  }
  return [stakePoints(character.id, bids), rollCosts(character.id)];
}

export const POLICIES: Record<Model, Policy> = {
  direct: () => [],
  approximate: (_, { id }) => [rollOwed(id)],
  exact: buying,
  inexact: buying,
  blind: staking,
};
