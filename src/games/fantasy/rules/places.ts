// How many characters the List brings back.

export const SHARES = ['third', 'half', 'half-up', 'all'] as const;

/** A share of those present, or a fixed number. The game's own is half. */
export type Returning = (typeof SHARES)[number] | number;

/** The GM is among those present. Nobody gets more than one character. */
export function placesFor(present: readonly string[], returning: Returning = 'half'): number {
  const people = new Set(present).size;
  if (typeof returning === 'number') return Math.min(returning, people);
  const shares = { third: people / 3, half: people / 2, 'half-up': (people + 1) / 2, all: people };
  return Math.floor(shares[returning]);
}
