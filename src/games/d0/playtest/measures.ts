// The designer's measures of a refresh model. Real play and the simulation are both taken with these.
import type { TableEvent } from '../../../log/event.ts';
import type { Id } from '../../../log/ids.ts';
import { howMany, sum } from '../../../table/playtest/figures.ts';
import { TraitBought } from '../points.ts';
import { RefreshRolled } from '../rolls.ts';
import { isAvailable, isSpent, stillSpent } from '../sheet.ts';
import { CostRolled, PointsStaked } from '../stakes.ts';
import type { Character } from '../state.ts';

interface Effort {
  dice: number;
  taps: number;
}

/** Sums over many turns. A turn is one character's frame, with the refresh that followed it. */
export interface Measures extends Effort {
  turns: number;
  traits: number;
  available: number;
  /** Turns with nothing to bid. */
  empty: number;
  /** Bids that followed another, and those of them that held its best trait again. */
  followed: number;
  repeated: number;
}

export function totalOf(parts: readonly Measures[]): Measures {
  const total = { turns: 0, traits: 0, available: 0, empty: 0, dice: 0, taps: 0, followed: 0, repeated: 0 };
  for (const key of Object.keys(total) as (keyof Measures)[]) total[key] = sum(parts, (part) => part[key]);
  return total;
}

/** What was `bid` in the frame is spent by now, but was there to be bid. */
export function countTurn(measures: Measures, character: Character, bid: readonly Id[] = []): void {
  const before = measures.available;
  for (const trait of character.traits) {
    const wasThere = isAvailable(trait) || bid.includes(trait.id);
    if (wasThere) measures.available++;
    if (wasThere || isSpent(trait)) measures.traits++;
  }
  measures.turns++;
  if (measures.available === before) measures.empty++;
}

/** Gives whether a bid holds the best trait of the last one, or null if either is empty. */
export function countBid(
  measures: Measures,
  traits: readonly { trait: Id }[],
  lastBest: Id | undefined,
): boolean | null {
  if (!lastBest || traits.length === 0) return null;
  const repeats = traits.some(({ trait }) => trait === lastBest);
  measures.followed++;
  if (repeats) measures.repeated++;
  return repeats;
}

/** What a refresh event takes, given the sheet just before it. What another phone has settled already takes nothing. */
function effortOf(character: Character, event: TableEvent): Effort {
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

export function countEffort(measures: Measures, character: Character, event: TableEvent): void {
  const { dice, taps } = effortOf(character, event);
  measures.dice += dice;
  measures.taps += taps;
}

/** Of those that are worth the same, the first. */
export const bestOf = (traits: readonly { trait: Id; doublings: number }[]): Id | undefined =>
  traits.toSorted((a, b) => b.doublings - a.doublings)[0]?.trait;
