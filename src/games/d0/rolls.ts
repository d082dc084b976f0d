// Approximate expiration: a d100 for each spent trait and each frame.

import * as v from 'valibot';
import * as field from '../../log/fields.ts';
import { type Action, type Actor, refuse } from '../../log/gate.ts';
import type { Id } from '../../log/ids.ts';
import { type BodyOf, defineKind, need } from '../../log/kind.ts';
import { say } from '../../log/message.ts';
import { notify } from '../../log/notices.ts';
import { called } from '../../table/character/record.ts';
import * as own from './fields.ts';
import { bringBack } from './frames.ts';
import { PERCENTILE, rollReturns } from './models.ts';
import { columnOf, numbersOf } from './options.ts';
import { type SpentTrait, spendingOf, spentTraits, stillSpent, withCharacter } from './sheet.ts';
import type { Character, D0State } from './state.ts';

export const rollsOwed = ({ spent }: SpentTrait): number => Math.max(0, spent.earned - spent.rolled);

export const owedTraits = (character: Character): SpentTrait[] =>
  spentTraits(character).filter((trait) => rollsOwed(trait) > 0);

export function noteRolledTwice(state: D0State, character: Character, event: Id): void {
  notify(state, {
    key: `rolled ${event}`,
    text: say('notice.d0.rolled-twice', { name: called(state, character.id), merged: String(character.merged) }),
    page: `character/${character.id}`,
  });
}

export const RefreshRolled = defineKind({
  type: 'refresh.roll',
  label: say('kind.d0.refresh.roll'),
  schema: v.object({
    character: field.id,
    rolls: field.list(
      v.object({
        ...own.spending,
        // It settles the trait's rolls after `from`, up to `to`. There are no dice if only the result was told.
        from: own.tally,
        to: own.tally,
        dice: field.list(field.whole(1, PERCENTILE), field.LIMITS.dice),
        back: v.boolean(),
      }),
    ),
  }),
  scope: ({ character }) => character,
  follows: true,
  holds: ({ characters }: D0State, { character, rolls }) =>
    rolls.every(({ trait, saw, from, to }) => {
      const spent = characters[character] && stillSpent(characters[character], trait, saw)?.spent;
      return spent?.rolled === from && to <= spent.earned;
    }),
  apply(state: D0State, body, { id }): void {
    const character = need(state.characters[body.character]);
    for (const { trait, saw, from, to, back } of body.rolls) {
      const spent = stillSpent(character, trait, saw)?.spent;
      if (spent ? from < spent.rolled : !back) noteRolledTwice(state, character, id);
      if (!spent || to <= spent.rolled) continue;
      spent.rolled = to;
      if (back) bringBack(character, trait, saw);
    }
  },
});

type Result = Pick<BodyOf<typeof RefreshRolled>['rolls'][number], 'to' | 'dice' | 'back'>;

const settle = (
  id: Id,
  only: Id | undefined,
  resultOf: (trait: SpentTrait, under: number, actor: Actor) => Result,
): Action<D0State> =>
  withCharacter(id, (character) => (state, actor) => {
    const rolls = owedTraits(character)
      .filter((trait) => only === undefined || trait.id === only)
      .map((trait) => {
        const { under } = numbersOf(columnOf(state, trait.value.column));
        return { ...spendingOf(trait), from: trait.spent.rolled, ...resultOf(trait, under, actor) };
      });
    return rolls.length > 0 ? [RefreshRolled.create({ character: id, rolls })] : refuse('not-owed', say('d0.not-owed'));
  });

/** Rolls all that a sheet is owed, or one trait of it. A trait stops rolling once it is back. */
export const rollOwed = (character: Id, only?: Id): Action<D0State> =>
  settle(character, only, (trait, under, actor) => {
    const dice: number[] = [];
    let back = false;
    while (!back && dice.length < Math.min(rollsOwed(trait), field.LIMITS.dice)) {
      const roll = actor.roll(PERCENTILE);
      dice.push(roll);
      back = rollReturns(under, roll);
    }
    return { to: trait.spent.rolled + dice.length, dice, back };
  });

/** One real d100, on which 00 is 100. */
export const enterRoll = (character: Id, trait: Id, shown: number): Action<D0State> =>
  settle(character, trait, ({ spent }, under) => {
    const roll = shown === 0 ? PERCENTILE : shown;
    return { to: spent.rolled + 1, dice: [roll], back: rollReturns(under, roll) };
  });

/** For real dice: says how all the owed rolls came out, for one trait or for every one still owed. */
export const tellRolls = (character: Id, back: boolean, only?: Id): Action<D0State> =>
  settle(character, only, ({ spent }) => ({ to: spent.earned, dice: [], back }));
