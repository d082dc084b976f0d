import { type Score, successesOver } from './pools.ts';

export interface Spent {
  target: string;
  successes: number;
}

/** The characters that a winner can spend on. */
export function targetsOf<Side>(scores: readonly Score<Side>[], by: string): string[] {
  const winner = scores.find(({ character }) => character === by);
  return scores.filter(({ side }) => winner && successesOver(winner, side) > 0).map(({ character }) => character);
}

/** Whether each success can be a die of its own that beats its target's side. */
export function canSpend<Side>(scores: readonly Score<Side>[], by: string, spent: readonly Spent[]): boolean {
  const winner = scores.find(({ character }) => character === by);
  if (!winner || spent.some(({ successes }) => !Number.isInteger(successes) || successes < 0)) return false;
  const demands = spent.map(({ target, successes }) => {
    const beaten = scores.find(({ character }) => character === target);
    return { successes, dice: beaten ? successesOver(winner, beaten.side) : 0 };
  });
  // A die that beats a strong side beats every weaker one, so serve the side that the fewest dice beat first.
  let used = 0;
  return demands
    .sort((a, b) => a.dice - b.dice)
    .every(({ successes, dice }) => {
      used += successes;
      return used <= dice;
    });
}
