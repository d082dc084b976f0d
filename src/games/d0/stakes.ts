// Blind-auction buyback: all bids first, then a cost die for each.

import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { type Action, type Actor, refuse } from '../../log/gate.ts';
import { effectId, type Id } from '../../log/ids.ts';
import { defineKind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { notify } from '../../log/notices.ts';
import { called } from '../../table/character/record.ts';
import * as own from './fields.ts';
import { bringBack } from './frames.ts';
import { settleStake } from './models.ts';
import { columnOf, numbersOf } from './options.ts';
import { canPay, OTHER_MODEL, pay, purse, purseOf, shortOf } from './points.ts';
import { noteRolledTwice } from './rolls.ts';
import { isSpent, spendingOf, spentTraits, stillSpent, withCharacter } from './sheet.ts';
import type { Character, D0State, Stake } from './state.ts';

const totalOf = (stakes: readonly { bid: number }[]): number => stakes.reduce((sum, { bid }) => sum + bid, 0);

/** Those that wait for their die. A trait that came back some other way needs none. */
export const openStakes = (character: Character): Stake[] =>
  character.stakes.filter(({ trait, auction }) => isSpent(stillSpent(character, trait, auction)));

export const PointsStaked = defineKind({
  type: 'refresh.stake',
  label: say('kind.d0.refresh.stake'),
  schema: v.object({
    character: field.id,
    stakes: field.list(v.object({ ...own.spending, bid: own.face, die: own.face })),
    purse,
  }),
  scope: ({ character }) => character,
  follows: true,
  holds: ({ characters }: D0State, { character, stakes }) =>
    !characters[character]?.staked && canPay(characters[character], totalOf(stakes), stakes),
  apply(state: D0State, body, { id }): void {
    const character = need(state.characters[body.character]);
    if (character.staked) {
      const text = say('notice.d0.staked-twice', {
        name: called(state, character.id),
        merged: String(character.merged),
      });
      notify(state, { key: `overdrawn ${id}`, text, page: `character/${character.id}` });
    }
    pay(state, character, totalOf(body.stakes), body.purse, id);
    character.staked = true;
    for (const [at, { trait, saw, bid, die }] of body.stakes.entries()) {
      character.stakes.push({ id: effectId(id, at), trait, auction: saw, bid, die });
    }
  },
});

export const CostRolled = defineKind({
  type: 'refresh.cost',
  label: say('kind.d0.refresh.cost'),
  schema: v.object({
    character: field.id,
    // There is no die if only the result was told.
    rolls: field.list(
      v.object({ stake: field.effect, trait: field.effect, dice: field.list(own.face, 1), back: v.boolean() }),
    ),
  }),
  scope: ({ character }) => character,
  follows: true,
  apply(state: D0State, body, { id }): void {
    const character = need(state.characters[body.character]);
    for (const roll of body.rolls) {
      const stake = character.stakes.find((held) => held.id === roll.stake);
      if (!stake) noteRolledTwice(state, character, id);
      else if (roll.back) bringBack(character, stake.trait, stake.auction);
      character.stakes = character.stakes.filter((held) => held !== stake);
    }
  },
});

/** `bids` is points by trait. */
export const stakePoints = (id: Id, bids: Readonly<Record<Id, number>>): Action<D0State> =>
  withCharacter(id, (character) => (state) => {
    if (state.model !== 'blind') return OTHER_MODEL;
    if (openStakes(character).length > 0) return refuse('unrolled', say('d0.unrolled'));
    if (character.staked) return refuse('staked', say('d0.staked'));
    const stakes = spentTraits(character).flatMap((trait) => {
      const bid = bids[trait.id];
      return bid ? { ...spendingOf(trait), bid, die: numbersOf(columnOf(state, trait.value.column)).die } : [];
    });
    if (stakes.length === 0) return refuse('empty', say('d0.no-stakes'));
    const staked = PointsStaked.create({ character: id, stakes, purse: purseOf(character) });
    return shortOf(character, totalOf(stakes)) ?? [staked];
  });

/** `resultOf` gives what the die showed, or only whether the trait came back. */
const settle = (
  id: Id,
  only: Id | undefined,
  resultOf: (stake: Stake, actor: Actor) => number | boolean,
): Action<D0State> =>
  withCharacter(id, (character) => (_, actor) => {
    const rolls = [];
    for (const stake of openStakes(character).filter((held) => only === undefined || held.id === only)) {
      const result = resultOf(stake, actor);
      const roll = typeof result === 'number' ? result : null;
      if (roll !== null && !v.is(field.whole(1, stake.die), roll)) {
        return refuse('invalid', say('d0.bad-die', { sides: stake.die }));
      }
      const back = roll === null ? result === true : settleStake(stake.bid, roll).refreshed;
      rolls.push({ stake: stake.id, trait: stake.trait, dice: roll === null ? [] : [roll], back });
    }
    return rolls.length > 0 ? [CostRolled.create({ character: id, rolls })] : refuse('not-owed', say('d0.not-owed'));
  });

export const rollCosts = (character: Id, only?: Id): Action<D0State> =>
  settle(character, only, ({ die }, actor) => actor.roll(die));

export const enterCost = (character: Id, stake: Id, shown: number): Action<D0State> =>
  settle(character, stake, () => shown);

export const tellCosts = (character: Id, back: boolean, only?: Id): Action<D0State> =>
  settle(character, only, () => back);
