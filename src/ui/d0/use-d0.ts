import { type Signal, signal } from '@preact/signals';
import { clockOf, storytellerOf } from '../../games/d0/clock.ts';
import type { Character, D0State } from '../../games/d0/state.ts';
import type { Id } from '../../log/ids.ts';
import { type AtTable, useTable } from '../context/use-table.ts';

/** Anyone can take the ST's controls: a flat battery must not stop play. */
export const standingIn: Signal<boolean> = signal(false);

/** The character whose traits are under the thumb. */
export const picked: Signal<Id | null> = signal(null);

export interface AtD0 extends AtTable<D0State> {
  clock: Id;
  isStoryteller: boolean;
  /** The ST, or someone standing in. */
  runs: boolean;
  /** Played from this seat. */
  isMine(character: Character): boolean;
}

export function useD0(): AtD0 {
  const at = useTable<D0State>();
  const { state, seat, table } = at;
  const isStoryteller = storytellerOf(state, seat) === seat;
  const runs = isStoryteller || standingIn.value;
  return {
    ...at,
    clock: clockOf(state, seat, table.id),
    isStoryteller,
    runs,
    isMine: (character) => character.seat === seat || (character.seat === null && runs),
  };
}
