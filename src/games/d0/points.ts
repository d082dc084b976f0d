// Points, and buying traits back with them.

import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { type Action, type Refusal, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { defineKind, type NewEvent, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { notify } from '../../log/notices.ts';
import { calledBy } from '../../table/character/record.ts';
import * as own from './fields.ts';
import { bringBack } from './frames.ts';
import { columnOf, numbersOf } from './options.ts';
import * as sheet from './sheet.ts';
import type { Character, Column, D0State } from './state.ts';

/** A character's points as the paying phone saw them. */
interface Purse {
  points: number;
  paid: number;
}

export const purse: v.GenericSchema<Purse> = v.object({ points: v.pipe(v.number(), v.safeInteger()), paid: own.tally });

export const purseOf = ({ points, paid }: Character): Purse => ({ points, paid });

/** What was bought stands even if the points were not there: the debt comes out of later frames. */
export function pay(state: D0State, character: Character, cost: number, seen: Purse, event: Id): void {
  const isTwice = character.paid > seen.paid && character.paid - seen.paid + cost > seen.points;
  character.paid += cost;
  character.points -= cost;
  if (cost === 0 || (!isTwice && character.points >= 0)) return;
  const [name, debt] = [calledBy(character.name.value), Math.max(0, -character.points)];
  notify(state, {
    key: `overdrawn ${event}`,
    text: isTwice
      ? say('notice.d0.paid-twice', { name, debt, merged: String(character.merged) })
      : say('notice.d0.overdrawn', { name, debt }),
    page: `character/${character.id}`,
  });
}

export const shortOf = (character: Character, cost: number): Refusal | undefined =>
  cost > Math.max(character.points, 0)
    ? refuse('points', say('d0.short', { name: calledBy(character.name.value), cost, points: character.points }))
    : undefined;

/** Whether the points are there, and all that they are for is still spent. */
export const canPay = (character: Character | undefined, cost: number, spendings: { trait: Id; saw: Id }[]): boolean =>
  !!character &&
  !shortOf(character, cost) &&
  spendings.every(({ trait, saw }) => sheet.stillSpent(character, trait, saw));

export const TraitBought = defineKind({
  type: 'refresh.buy',
  label: say('kind.d0.refresh.buy'),
  schema: v.object({
    character: field.id,
    ...own.spending,
    cost: own.points,
    die: v.nullable(v.object({ sides: own.face, roll: own.face })),
    purse,
  }),
  scope: ({ character }) => character,
  effect: ({ trait, saw }) => `buy ${trait} ${saw}`,
  follows: true,
  holds: (state: D0State, { character, cost, ...bought }) => canPay(state.characters[character], cost, [bought]),
  apply(state: D0State, { character: owner, trait, saw, cost, purse: seen }, { id }): void {
    const character = need(state.characters[owner]);
    const { name } = need(sheet.traitOf(character, trait)).value;
    if (sheet.stillSpent(character, trait, saw)) {
      pay(state, character, cost, seen, id);
      bringBack(character, trait, saw);
      return;
    }
    notify(state, {
      key: `bought ${id}`,
      text: say('notice.d0.bought-twice', {
        name: calledBy(character.name.value),
        merged: String(character.merged),
        trait: name,
      }),
      page: `character/${owner}`,
    });
  },
});

export const PointsAdjusted = defineKind({
  type: 'refresh.adjust',
  label: say('kind.d0.refresh.adjust'),
  schema: v.object({ character: field.id, by: field.whole(-own.LIMITS.points, own.LIMITS.points) }),
  scope: ({ character }) => character,
  apply(state: D0State, { character, by }): void {
    need(state.characters[character]).points += by;
  },
});

export const OTHER_MODEL = refuse('model', say('d0.other-model'));

/** What a chosen trait of the column costs. */
export const costOf = (state: D0State, column: Column): number =>
  numbersOf(column)[state.model === 'inexact' ? 'chosen' : 'cost'];

const purchase = (
  character: Character,
  trait: sheet.SpentTrait,
  cost: number,
  die: { sides: number; roll: number } | null,
): Refusal | NewEvent[] =>
  shortOf(character, cost) ?? [
    TraitBought.create({ character: character.id, ...sheet.spendingOf(trait), cost, die, purse: purseOf(character) }),
  ];

export const buyTrait = (id: Id, traitId: Id): Action<D0State> =>
  sheet.withCharacter(id, (character) => (state) => {
    if (state.model !== 'exact' && state.model !== 'inexact') return OTHER_MODEL;
    const trait = sheet.traitOf(character, traitId);
    if (!sheet.isSpent(trait)) return sheet.NOT_SPENT;
    return purchase(character, trait, costOf(state, columnOf(state, trait.value.column)), null);
  });

/** A dN over the column's N spent traits, in the sheet's order. The app rolls it unless a real one is given. */
export const buyAtRandom = (id: Id, columnId: string, shown?: number): Action<D0State> =>
  sheet.withCharacter(id, (character) => (state, actor) => {
    if (state.model !== 'inexact') return OTHER_MODEL;
    const column = columnOf(state, columnId);
    const spent = sheet.inColumn(state, sheet.spentTraits(character), column);
    const sides = spent.length;
    if (sides === 0) return refuse('not-spent', say('d0.column-unspent'));
    const roll = shown ?? actor.roll(sides);
    const trait = spent[roll - 1];
    if (!trait) return refuse('invalid', say('d0.bad-die', { sides }));
    return purchase(character, trait, numbersOf(column).cost, { sides, roll });
  });

/** The ways worth offering to buy back in a column: never a d1, nor a dearer way to the same trait. */
export function waysToBuy(
  state: D0State,
  character: Character,
  column: Column,
): { chosen: number; random: number | null } {
  const [chosen, { cost }] = [costOf(state, column), numbersOf(column)];
  if (chosen <= cost) return { chosen, random: null };
  const isAlone = sheet.inColumn(state, sheet.spentTraits(character), column).length === 1;
  return isAlone ? { chosen: cost, random: null } : { chosen, random: cost };
}

/** That trait, by the cheapest way that is sure to bring it. */
export const buyCheapest = (id: Id, traitId: Id): Action<D0State> =>
  sheet.withCharacter(id, (character) => (state, ...rest) => {
    const trait = sheet.traitOf(character, traitId);
    if (!sheet.isSpent(trait)) return sheet.NOT_SPENT;
    const column = columnOf(state, trait.value.column);
    const isCheaper = waysToBuy(state, character, column).chosen < costOf(state, column);
    return (isCheaper ? buyAtRandom(id, column.id, 1) : buyTrait(id, traitId))(state, ...rest);
  });

export const adjustPoints = (character: Id, by: number): Action<D0State> =>
  sheet.withCharacter(character, () => () => [PointsAdjusted.create({ character, by })]);
