// The odds before any roll: who is on which side, and what each means to claim.

import type { Id } from '../../../log/ids.ts';
import { traitsOf } from '../../../table/character/record.ts';
import type { Member } from '../conflict/state.ts';
import { harmOf } from '../harm.ts';
import { traitDice } from '../rules/claiming.ts';
import type { FantasyState, Trait } from '../state.ts';
import type { Pool } from './odds.ts';

const SOME_DICE = 3;

/** Its dice are those of the ticked traits, and any on top. With no character, it is just a handful of dice. */
export interface Contender extends Member {
  ticked: Id[];
  extra: number;
}

export function contenderFor(state: FantasyState, id: Id | undefined, side: number): Contender {
  const sheet = Object.values(state.characters).find((held) => held.id === id);
  const [best] = traitsOf(sheet).sort((a, b) => b.value.value - a.value.value);
  return { character: sheet?.id ?? '', side, ticked: best ? [best.id] : [], extra: best ? 0 : SOME_DICE };
}

/** Each of `sides` is characters' ids with dots between. There are two sides at least. */
export const readLineUp = (state: FantasyState, sides: readonly string[]): Contender[] =>
  Array.from({ length: Math.max(2, sides.length) }, (_, side) =>
    (sides[side] ?? '').split('.').map((id) => contenderFor(state, id, side)),
  ).flat();

/** Its own traits and its opponents', less those that harm bars or that an ally has ticked. */
export function claimsOf(
  state: FantasyState,
  session: Id | undefined,
  lineUp: readonly Contender[],
  one: Contender,
): { owner: Id; trait: Trait; dice: number }[] {
  const harm = harmOf(state, session, one.character);
  const opponents = lineUp.filter(({ side }) => side !== one.side);
  const taken = lineUp.flatMap((ally) => (ally !== one && ally.side === one.side ? ally.ticked : []));
  return [...new Set([one, ...opponents].map(({ character }) => character))]
    .flatMap((owner) =>
      traitsOf(state.characters[owner]).map((trait) => ({
        owner,
        trait,
        dice: traitDice(trait.value.value, 'full', harm, state.options.rounding),
      })),
    )
    .filter(({ trait, dice }) => dice > 0 && !taken.includes(trait.id));
}

/** One for each contender, since allies never pool their dice. */
export const poolsIn = (state: FantasyState, session: Id | undefined, lineUp: readonly Contender[]): Pool[] =>
  lineUp.map((one) => {
    const ticked = claimsOf(state, session, lineUp, one).filter(({ trait }) => one.ticked.includes(trait.id));
    return {
      side: one.side,
      dice: [],
      unrolled: Math.max(
        0,
        ticked.reduce((sum, { dice }) => sum + dice, one.extra),
      ),
    };
  });
