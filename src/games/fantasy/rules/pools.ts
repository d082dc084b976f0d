export const FACES = [6, 5, 4, 3, 2, 1] as const;

/** One character's dice in a conflict. Allies share a side, never a pool. */
export interface Pool<Side = number> {
  character: string;
  side: Side;
  dice: readonly number[];
}

export interface Successes<Side = number> {
  over: Side;
  count: number;
}

/** How a character stands against each opposing side. */
export interface Score<Side = number> {
  character: string;
  side: Side;
  successes: Successes<Side>[];
}

export interface Compared<Side = number> extends Score<Side> {
  /** High to low. */
  remaining: number[];
}

const countOf = (dice: readonly number[], face: number): number => dice.reduce((n, die) => n + +(die === face), 0);

/** Of each face, a character keeps what it has beyond the most that any one opponent rolled. */
function remainingOf<Side>(pool: Pool<Side>, pools: readonly Pool<Side>[]): number[] {
  const remaining: number[] = [];
  for (const face of FACES) {
    const setAside = pools.reduce(
      (most, { side, dice }) => (side === pool.side ? most : Math.max(most, countOf(dice, face))),
      0,
    );
    for (let left = countOf(pool.dice, face); left > setAside; left--) remaining.push(face);
  }
  return remaining;
}

export function compare<Side>(pools: readonly Pool<Side>[]): Compared<Side>[] {
  const kept = pools.map((pool) => ({
    character: pool.character,
    side: pool.side,
    remaining: remainingOf(pool, pools),
  }));
  const highest = new Map<Side, number>();
  for (const { side, remaining } of kept) highest.set(side, Math.max(highest.get(side) ?? 0, remaining[0] ?? 0));
  return kept.map(({ character, side, remaining }) => ({
    character,
    side,
    remaining,
    successes: [...highest]
      .filter(([over]) => over !== side)
      .map(([over, high]) => ({ over, count: remaining.filter((die) => die > high).length })),
  }));
}

export const successesOver = <Side>(score: Score<Side>, side: Side): number =>
  score.successes.find(({ over }) => over === side)?.count ?? 0;

/** How many of its dice beat anyone at all. */
export const successesOf = <Side>(score: Score<Side>): number =>
  Math.max(0, ...score.successes.map(({ count }) => count));

/** Every member of a side that another side has a success over, in the order given. */
export const losersOf = <Side>(scores: readonly Score<Side>[]): string[] =>
  scores.filter(({ side }) => scores.some((score) => successesOver(score, side) > 0)).map(({ character }) => character);

/** Those with successes whose side nobody beats. Empty on a tie. */
export function leadersOf(scores: readonly Score[]): Score[] {
  const losers = losersOf(scores);
  return scores.filter((score) => successesOf(score) > 0 && !losers.includes(score.character));
}

/** Equal for two results in which everyone beats the same sides by as much. */
export const verdictOf = <Side>(scores: readonly Score<Side>[]): string =>
  scores
    .flatMap(({ character, successes }) =>
      successes.filter(({ count }) => count > 0).map(({ over, count }) => `${character} ${over} ${count}`),
    )
    .sort()
    .join();
