import { type OracleRow, type RandomTable, splitCharacters } from '../random-table.ts';

export interface Deck {
  /** Stored in tables, so it never changes. */
  id: string;
  name: string;
  mood: string;
  load(): Promise<{ cards: string }>;
}

export const DECKS: readonly Deck[] = [
  {
    id: 'deck:hearth',
    name: 'Hearth and Hedge',
    mood: 'Villages and old bargains',
    load: () => import('./hearth.ts'),
  },
  {
    id: 'deck:lanterns',
    name: 'Lanterns and Ledgers',
    mood: 'A city of schemes and debts',
    load: () => import('./lanterns.ts'),
  },
  {
    id: 'deck:salt',
    name: 'Salt and Starlight',
    mood: 'Voyages and far marvels',
    load: () => import('./salt.ts'),
  },
  {
    id: 'deck:ashes',
    name: 'Ashes and Oaths',
    mood: 'The winter after the war',
    load: () => import('./ashes.ts'),
  },
];

export const isDeck = (id: string): boolean => DECKS.some((deck) => deck.id === id);

/** A card is two lines, its text and its characters, and the cards run in the order of `cardIndex`. */
function rowsOf(cards: string): OracleRow[] {
  return [...cards.matchAll(/^(\S.*)\n {2}(.*)$/gm)].map(([, text = '', characters = '']) => ({
    weight: 1,
    text,
    characters: splitCharacters(characters),
  }));
}

export async function loadDeck({ id, name, load }: Deck): Promise<RandomTable> {
  return { id, name, rows: rowsOf((await load()).cards) };
}
