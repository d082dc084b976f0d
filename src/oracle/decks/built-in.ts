import type { RandomTable } from '../random-table.ts';
import { cards as ashes } from './ashes.ts';
import { ashesCast } from './ashes-cast.ts';
import { DECKS, type DeckLines, withCards } from './decks.ts';
import { cards as hearth } from './hearth.ts';
import { hearthCast } from './hearth-cast.ts';
import { cards as lanterns } from './lanterns.ts';
import { lanternsCast } from './lanterns-cast.ts';
import { cards as rust } from './rust.ts';
import { rustCast, rustEmblems } from './rust-cast.ts';
import { cards as salt } from './salt.ts';
import { saltCast } from './salt-cast.ts';
import { cards as sirens } from './sirens.ts';
import { sirensCast, sirensEmblems } from './sirens-cast.ts';

const LINES: Record<string, DeckLines> = {
  'deck:hearth': [hearth, hearthCast],
  'deck:lanterns': [lanterns, lanternsCast],
  'deck:salt': [salt, saltCast],
  'deck:ashes': [ashes, ashesCast],
  'deck:rust': [rust, rustCast, rustEmblems],
  'deck:sirens': [sirens, sirensCast, sirensEmblems],
};

export const builtInDecks: RandomTable[] = DECKS.map((deck) => withCards(deck, ...(LINES[deck.id] as DeckLines)));
