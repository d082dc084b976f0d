/** A List entry, as the rules see it. */
export interface ListLine {
  character: string;
  /** Null for a character that is retired or left to the world, whose entries count for neither top nor bottom. */
  player: string | null;
  crossed: boolean;
  /** Left to the world. */
  left?: boolean;
}

export type Place = 'top' | 'middle' | 'bottom';

export const PLACE_DICE: Record<Place, number> = { top: 3, middle: 2, bottom: 1 };

/** The place of each entry that counts now, by its index: uncrossed, and of someone present. */
export function placesOf(lines: readonly ListLine[], present: readonly string[]): Map<number, Place> {
  const counted = lines.flatMap(({ player, crossed }, at) =>
    !crossed && player !== null && present.includes(player) ? [at] : [],
  );
  const placeAt = (rank: number): Place => (rank === 0 ? 'top' : rank === counted.length - 1 ? 'bottom' : 'middle');
  return new Map(counted.map((at, rank) => [at, placeAt(rank)]));
}

export interface Crossing {
  /** The indexes that it crosses off. */
  lines: number[];
  /** Nothing where it is not allowed. */
  dice: number;
}

/** Crossing off one of a character's entries, or all of them at a die each. */
export function crossing(
  lines: readonly ListLine[],
  present: readonly string[],
  character: string,
  which: number | 'all',
  worth: Record<Place, number> = PLACE_DICE,
): Crossing {
  const own = [...placesOf(lines, present)].filter(([at]) => lines[at]?.character === character);
  if (which === 'all') return { lines: own.map(([at]) => at), dice: own.length };
  const place = new Map(own).get(which);
  return place ? { lines: [which], dice: worth[place] } : { lines: [], dice: 0 };
}
