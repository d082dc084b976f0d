import { loreBy } from '../../../games/fantasy/lore.ts';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import type { Lore } from '../../../table/world/lore.ts';
import { nameOf } from './names.ts';

export const fantasyLore: Lore<FantasyState> = loreBy(nameOf);
