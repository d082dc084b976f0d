import { heritageOf } from '../../games/fantasy/heirs/heritage.ts';
import { leftToWorld } from '../../games/fantasy/heirs/leaving.ts';
import type { FantasyState } from '../../games/fantasy/state.ts';
import { fantasyCards, looseCard } from '../../games/fantasy/visit/cards.ts';
import type { Keepsakes } from '../context/keepsakes.ts';
import { fantasyLore } from './words/lore.ts';

export const keepsakes: Keepsakes<FantasyState> = {
  cards: fantasyCards,
  looseCard,
  lore: fantasyLore,
  heritage: heritageOf,
  bequests: leftToWorld,
};
