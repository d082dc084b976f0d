import { d0Cards } from '../../games/d0/cards.ts';
import { heritageOf } from '../../games/d0/heritage.ts';
import { d0Lore } from '../../games/d0/lore.ts';
import type { D0State } from '../../games/d0/state.ts';
import type { Keepsakes } from '../context/keepsakes.ts';

export const keepsakes: Keepsakes<D0State> = { cards: d0Cards, lore: d0Lore, heritage: heritageOf };
