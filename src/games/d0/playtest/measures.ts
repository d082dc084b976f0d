// The designer's measures of a refresh model. Real play and the simulation are both taken with these.
import type { TableEvent } from '../../../table/event.ts';
import type { Id } from '../../../table/ids.ts';
import { howMany, sum } from '../../../table/playtest/figures.ts';
import { TraitBought } from '../points.ts';
import { RefreshRolled } from '../rolls.ts';
import { isAvailable, stillSpent, traitsOf } from '../sheet.ts';
import { CostRolled, PointsStaked } from '../stakes.ts';
import type { Character } from '../state.ts';

export interface Effort {
  dice: number;
  taps: number;
}

/** One character's frame, with the refresh that followed it. */
export interface Turn extends Effort {
  traits: number;
  available: number;
}

/** At the end of a frame. What was `bid` in it was there to be bid. */
export function turnOf(character: Character, bid: ReadonlySet<Id>): Turn {
  const traits = traitsOf(character).filter(({ lost, id }) => !lost || bid.has(id));
  const available = howMany(traits, (trait) => isAvailable(trait) || bid.has(trait.id));
  return { traits: traits.length, available, dice: 0, taps: 0 };
}

/** What a refresh event takes, given the sheet just before it. What another phone has settled already takes nothing. */
export function effortOf(character: Character, event: TableEvent): Effort {
  const rolling = (dice: number): Effort => ({ dice, taps: Math.min(dice, 1) });
  if (RefreshRolled.is(event)) {
    return rolling(
      sum(event.body.rolls, ({ trait, saw, from, to }) => {
        const rolled = stillSpent(character, trait, saw)?.spent.rolled ?? to;
        return Math.max(0, to - Math.max(from, rolled));
      }),
    );
  }
  if (CostRolled.is(event)) {
    return rolling(howMany(event.body.rolls, ({ stake }) => character.stakes.some(({ id }) => id === stake)));
  }
  // A tap for each point, and one to bid them.
  if (PointsStaked.is(event)) return { dice: 0, taps: sum(event.body.stakes, ({ bid }) => bid) + 1 };
  if (TraitBought.is(event) && stillSpent(character, event.body.trait, event.body.saw)) {
    return { dice: (event.body.die?.sides ?? 1) > 1 ? 1 : 0, taps: 1 };
  }
  return { dice: 0, taps: 0 };
}

export function addEffort(to: Effort, { dice, taps }: Effort): void {
  to.dice += dice;
  to.taps += taps;
}

/** Of those that are worth the same, the first. */
export const bestOf = (traits: readonly { trait: Id; doublings: number }[]): Id | undefined =>
  traits.toSorted((a, b) => b.doublings - a.doublings)[0]?.trait;

/** The sums over many turns and bids. */
export interface Measures extends Turn {
  turns: number;
  /** Turns with nothing to bid. */
  empty: number;
  /** Bids that followed another, and those of them that held its best trait again. */
  followed: number;
  repeated: number;
}

/** `repeats` has one for each bid that followed another. */
export const measuresOf = (turns: readonly Turn[], repeats: readonly boolean[]): Measures => ({
  turns: turns.length,
  traits: sum(turns, ({ traits }) => traits),
  available: sum(turns, ({ available }) => available),
  empty: howMany(turns, ({ available }) => available === 0),
  dice: sum(turns, ({ dice }) => dice),
  taps: sum(turns, ({ taps }) => taps),
  followed: repeats.length,
  repeated: howMany(repeats, Boolean),
});
