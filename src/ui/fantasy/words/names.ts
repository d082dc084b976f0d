import { called, type FantasyState, playerCalled } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../log/ids.ts';
import { format } from '../../../words/t.ts';

export const nameOf = (state: FantasyState, character: Id): string => format(called(state, character));

export const playerOf = (state: FantasyState, character: Id): string => format(playerCalled(state, character));
