import { stored } from '../../log/message.ts';
import type { RandomTable } from '../random-table.ts';

/** A draw records this English and each phone translates it, so a reworded card is English where it was drawn before. */
export type DeckEntry = [text: string, ...characters: string[]];

export interface Deck {
  /** Stored in tables, so it never changes. */
  id: string;
  name: string;
  mood: string;
  /** The cards run in the order of `cardIndex`. */
  load(): Promise<{ cards: DeckEntry[] }>;
}

export const DECKS: readonly Deck[] = [
  {
    id: 'deck:hearth',
    name: stored('Hearth and Hedge'),
    mood: stored('Villages and old bargains'),
    load: () => import('./hearth.ts'),
  },
  {
    id: 'deck:lanterns',
    name: stored('Lanterns and Ledgers'),
    mood: stored('A city of schemes and debts'),
    load: () => import('./lanterns.ts'),
  },
  {
    id: 'deck:salt',
    name: stored('Salt and Starlight'),
    mood: stored('Voyages and far marvels'),
    load: () => import('./salt.ts'),
  },
  {
    id: 'deck:ashes',
    name: stored('Ashes and Oaths'),
    mood: stored('The winter after the war'),
    load: () => import('./ashes.ts'),
  },
];

export const isDeck = (id: string): boolean => DECKS.some((deck) => deck.id === id);

export async function loadDeck({ id, name, load }: Deck): Promise<RandomTable> {
  return { id, name, rows: (await load()).cards.map(([text, ...characters]) => ({ weight: 1, text, characters })) };
}
