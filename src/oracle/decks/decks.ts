import { stored } from '../../log/message.ts';
import { type RandomTable, withCast } from '../random-table.ts';

/** A draw records this English and each phone translates it, so a reworded card is English where it was drawn before. */
export type DeckEntry = [text: string, ...characters: string[]];

/** A kind of story. */
export type Genre = 'fantasy' | 'stars' | 'today';

export interface Deck {
  /** Stored in tables, so it never changes. */
  id: string;
  name: string;
  mood: string;
  genre: Genre;
}

/** The one whose cards come with play, so that a GM who has just joined can draw. */
export const FIRST_DECK: Deck = {
  id: 'deck:hearth',
  name: stored('Hearth and Hedge'),
  mood: stored('Villages and old bargains'),
  genre: 'fantasy',
};

// biome-ignore format: a line for each deck
export const DECKS: readonly Deck[] = [
  FIRST_DECK,
  { id: 'deck:lanterns', name: stored('Lanterns and Ledgers'), mood: stored('A city of schemes and debts'), genre: 'fantasy' },
  { id: 'deck:salt', name: stored('Salt and Starlight'), mood: stored('Voyages and far marvels'), genre: 'fantasy' },
  { id: 'deck:ashes', name: stored('Ashes and Oaths'), mood: stored('The winter after the war'), genre: 'fantasy' },
  { id: 'deck:rust', name: stored('Rust and Radio'), mood: stored('Old ships and far colonies'), genre: 'stars' },
  { id: 'deck:sirens', name: stored('Sirens and Cellars'), mood: stored('Crime and horror, close to home'), genre: 'today' },
];

export const isDeck = (id: string): boolean => DECKS.some((deck) => deck.id === id);

/** Each list has a line for each card, in the order of `cardIndex`. */
export type DeckLines = [cards: DeckEntry[], casts?: string[], emblems?: string[]];

export const withCards = ({ id, name }: Deck, ...[cards, casts, emblems]: DeckLines): RandomTable => ({
  id,
  name,
  rows: cards.map(([text, ...characters], at) => ({
    weight: 1,
    text,
    characters: withCast(characters, casts?.[at]),
    ...(emblems && { emblems: emblems[at]?.split(' ') }),
  })),
});
