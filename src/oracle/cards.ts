export const SUITS = [
  { sign: '♠', name: 'spades' },
  { sign: '♥', name: 'hearts' },
  { sign: '♦', name: 'diamonds' },
  { sign: '♣', name: 'clubs' },
] as const;

export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const;

export const DECK_SIZE = SUITS.length * RANKS.length;

/** A card's place in the pack, from 0: the row that it stands for in a built-in deck. */
export const cardIndex = (suit: number, rank: number): number => suit * RANKS.length + rank;

/** Such as "Q♥". */
export const cardLabel = (index: number): string =>
  `${RANKS[index % RANKS.length]}${SUITS[Math.floor(index / RANKS.length)]?.sign}`;
