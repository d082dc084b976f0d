import { called, type FantasyState, playerCalled } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../table/ids.ts';
import { word } from '../../../words/t.ts';

export const nameOf = (state: FantasyState, character: Id): string => word(called(state, character));

export const playerOf = (state: FantasyState, character: Id): string => word(playerCalled(state, character));
