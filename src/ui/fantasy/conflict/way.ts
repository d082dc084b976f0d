import type { Signal } from '@preact/signals';
import type { FantasyState } from '../../../games/fantasy/state.ts';
import type { Id } from '../../../log/ids.ts';
import type { AtTable } from '../../context/use-table.ts';
import { preference } from '../../kit/remembered.ts';

/** The conflict for which this phone is recording just the result. */
export const byHand: Signal<Id | null> = preference<Id | null>('by hand', null);

/** Whether this phone acts for a character: its own seat's, or that of someone with no phone. */
export function playsHere({ state, seat }: AtTable<FantasyState>, character: Id): boolean {
  const player = state.characters[character]?.seat ?? '';
  return player === seat || !Object.values(state.phones).includes(player);
}
