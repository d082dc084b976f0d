import { doubledIf, traitDice } from '../../src/games/fantasy/rules/claiming.ts';
import { crossing } from '../../src/games/fantasy/rules/crossing.ts';
import { listing } from '../../src/games/fantasy/rules/listing.ts';
import { compare, losersOf } from '../../src/games/fantasy/rules/pools.ts';
import { canSpend } from '../../src/games/fantasy/rules/spending.ts';

const compared = (participants) => compare(participants.map(({ id, side, dice }) => ({ character: id, side, dice })));

export const fantasyAnswers = {
  resolve({ participants }) {
    const pools = compared(participants);
    const byCharacter = (read) => Object.fromEntries(pools.map((pool) => [pool.character, read(pool)]));
    return {
      remaining: byCharacter(({ remaining }) => remaining),
      successes: byCharacter(({ successes }) => Object.fromEntries(successes.map(({ over, count }) => [over, count]))),
      losers: losersOf(pools).sort(),
    };
  },

  spend: ({ participants, by, on }) =>
    canSpend(
      compared(participants),
      by,
      Object.entries(on).map(([target, successes]) => ({ target, successes })),
    ),

  claim: ({ value, fit, harm, doubled, rounding }) => doubledIf(doubled, traitDice(value, fit, harm, rounding)),

  cross: ({ entries, present, character, entry }) => crossing(entries, present, character, entry).dice,

  listing: ({ condition, losers }) =>
    listing(
      condition,
      losers.map(({ id, named, suggestions }) => ({
        id,
        named,
        suggestions: suggestions.map(({ successes, answer }) => ({ successes, reply: answer })),
      })),
    ).map(({ id }) => id),
};
